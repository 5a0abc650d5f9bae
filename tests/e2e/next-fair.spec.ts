import { expect, test } from '../support/fixtures';
import { captureForm, fillBooking, received, submitForm } from '../support/forms';
import { rows } from '../support/inbox';
import { signIn, visit } from '../support/page';
import { attract, button, lock, setUp, TABLET, takeBooking } from '../support/stand';

test.use({ serviceWorkers: 'block' });

const options = (page, name) =>
  captureForm(page)
    .locator(`[name=${name}] option:enabled`)
    .evaluateAll((all) => all.map(({ value }) => value).filter(Boolean));

test('an admin creates the next fair, and the first one keeps working', async ({
  page,
  newVisitor,
  backend,
  webhooks,
}) => {
  const field = (name) => page.getByRole('textbox', { name, exact: true }).last();
  const save = button(page, 'Salvar todas as alterações');
  const published = async () =>
    JSON.stringify(await backend.query(`select settings from site_settings`));

  await test.step('the editor takes its facts, and refuses an address in use', async () => {
    await signIn(page);
    await visit(page, '/admin/stand');
    await page.getByRole('link', { name: 'Editar eventos' }).click();
    await button(page, 'Adicionar item: Eventos').click();
    await field('Nome').fill('Feira de Exemplo 2031');
    await field('Endereço da página').fill('expo-abf-2025');
    for (const [date, opens, closes] of [
      ['2031-03-14', '10:00', '15:00'],
      ['2031-03-15', '10:00', '12:00'],
    ]) {
      await button(page, 'Adicionar item: Dias e horários').last().click();
      await field('Data').fill(date);
      await field('Abre às').fill(opens);
      await field('Fecha às').fill(closes);
    }
    await expect(page.getByRole('switch', { name: 'Agendamentos abertos' }).last()).toBeChecked();
    await field('Estande').fill('B12');
    await field('Faixa no topo do site').fill('Até a Feira de Exemplo');
    await field('Oferta para visitantes').fill('Brinde de exemplo');
    await field('Webhook dos agendamentos').fill(webhooks.url('feira'));
    await save.click();
    await expect(page.getByText('Outro evento já usa este endereço').first()).toBeVisible();
    await field('Endereço da página').fill('feira-2031');
    await save.click();
    await expect.poll(published).toContain('feira-2031');
  });

  const visitor = await newVisitor(TABLET);
  await test.step('its page has days and slots from its dates and hours', async () => {
    await expect.poll(async () => (await visitor.request.get('/feira-2031')).status()).toBe(200);
    await visit(visitor, '/');
    await visitor.getByRole('link', { name: 'Até a Feira de Exemplo' }).click();
    await expect(visitor.getByRole('heading', { level: 1 })).toContainText('Feira de Exemplo 2031');
    expect(await options(visitor, 'preferred_day')).toEqual(['sexta-14', 'sabado-15']);
    await fillBooking(visitor, { preferred_day: 'sabado-15', preferred_time: '10h-12h' });
    expect(await options(visitor, 'preferred_time')).toEqual(['10h-12h']);
    await fillBooking(visitor, { preferred_day: 'sexta-14', preferred_time: '14h-15h' });
    await submitForm(visitor);
    await expect(received(visitor)).toBeVisible();
  });

  await test.step('the first fair has its own values still', async () => {
    await visit(visitor, '/expo-abf-2025');
    const [days, times] = await Promise.all(
      ['preferred_day', 'preferred_time'].map((name) => options(visitor, name)),
    );
    expect(days).toEqual(['quinta-25', 'sexta-26', 'sabado-27', 'domingo-28']);
    expect(times).toEqual(['13h-15h', '15h-17h', '17h-19h', '19h-21h']);
  });

  await test.step('a tablet works the new fair, until its bookings are closed', async () => {
    await visit(visitor, '/estande');
    await setUp(visitor, 'Balcão 1', 'Feira de Exemplo 2031');
    await lock(visitor);
    await expect(visitor.getByRole('main')).toContainText(/Estande B12.*Brinde de exemplo/);
    await takeBooking(visitor, { preferred_day: 'sabado-15', preferred_time: '10h-12h' });
    await expect
      .poll(() => webhooks.received('feira').map(({ preferred_day }) => preferred_day))
      .toEqual(['sexta-14', 'sabado-15']);
    await expect
      .poll(() => backend.query(`select context ->> 'event' as event from form_submissions`))
      .toEqual([{ event: 'feira-2031' }, { event: 'feira-2031' }]);

    await page.getByRole('switch', { name: 'Agendamentos abertos' }).last().uncheck();
    await save.click();
    await expect.poll(published).toContain('"bookingsOpen":false');
    await visit(visitor, '/estande');
    await attract(visitor).click();
    await expect(visitor.getByRole('navigation').getByRole('button')).toHaveText([
      'Modelos',
      'Deixar contato',
    ]);
  });

  await test.step('a new address detaches no tablet, link or lead', async () => {
    await field('Endereço da página').fill('feira-exemplo');
    await field('Estande').fill('C34');
    await save.click();
    await expect.poll(published).toContain('feira-exemplo');
    await visit(visitor, '/estande');
    await expect(visitor.getByRole('main')).toContainText('Estande C34');
    await visit(visitor, '/feira-2031');
    await expect(visitor.getByRole('heading', { level: 1 })).toContainText('Feira de Exemplo 2031');
    await visit(page, '/admin/leads?event=feira-exemplo');
    await expect(rows(page)).toHaveCount(2);
  });
});
