import { openSection, syncNow } from '../support/admin';
import { ADMIN } from '../support/backend';
import { box, openTab, published, save, section } from '../support/editor';
import { expect, test } from '../support/fixtures';
import { fillBooking, submitForm } from '../support/forms';
import { expectAccessible, signIn, visit } from '../support/page';
import { publish } from '../support/site-documents';

test.use({ serviceWorkers: 'block' });

const HERO = 'content/home/hero';
const MARKUP = '<img src=x onerror=alert(1)> </script><b>Franquia</b>';

test('edits reach the site and other devices, leave typing alone, and can be undone', async ({
  page,
  backend,
  newVisitor,
  errors,
}) => {
  await signIn(page);
  await openSection(page, 'conteúdo');
  const hero = section(page, 'Principal: abertura');
  const [title, subtitle] = [box(hero, 'Título'), box(hero, 'Subtítulo')];
  const original = await title.inputValue();
  const fromElsewhere = async (values) =>
    publish(backend, HERO, { ...(await published(backend, HERO)), ...values });

  await test.step('A10 a pull changes other fields, never the one being typed', async () => {
    await title.fill('Meio digitado ');
    await fromElsewhere({ subtitle: 'Subtítulo de outra pessoa' });
    await syncNow(page);
    await expect(subtitle).toHaveValue('Subtítulo de outra pessoa');
    await page.keyboard.type('até o fim');
    await expect(title).toHaveValue('Meio digitado até o fim');
  });

  await test.step('leaving asks first, and other tabs keep the draft', async () => {
    await openSection(page, 'Mídia');
    await page.getByRole('button', { name: 'Continuar editando' }).click();
    await openTab(page, 'Office');
    await expect(page.getByRole('tab', { name: 'Principal não salvo' })).toBeVisible();
    await openTab(page, 'Principal');
    await expect(title).toHaveValue('Meio digitado até o fim');
  });

  await test.step('an edit reaches a page that is already open, and markup stays text', async () => {
    const visitor = await newVisitor();
    await visit(visitor, '/');
    await title.fill(MARKUP);
    await save(page);
    await expect
      .poll(() => published(backend, HERO))
      .toEqual({ title: MARKUP, subtitle: 'Subtítulo de outra pessoa' });
    await syncNow(visitor);
    await expect(visitor.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
    await visitor.close();
  });

  await test.step('the history says who changed what, and restores it', async () => {
    await hero.getByRole('button', { name: 'Histórico' }).click();
    const versions = page.getByRole('dialog').getByRole('listitem');
    await expect(versions).toHaveText([
      new RegExp(`^\\d\\d/\\d\\d/\\d{4}.*${ADMIN.email}Igual à atual`),
      /Alteração por script/,
      /Versão original/,
    ]);
    await versions.nth(1).getByText('1 diferença em relação à atual').click();
    await expect(versions.nth(1).getByText(original)).toBeVisible();
    await expectAccessible(page);
    await versions.nth(1).getByRole('button', { name: 'Restaurar' }).click();
    await expect(title).toHaveValue(original);
    await expect
      .poll(() => published(backend, HERO))
      .toEqual({ title: original, subtitle: 'Subtítulo de outra pessoa' });
  });

  await test.step('A10 a change to the same field is announced, and is not overwritten', async () => {
    await title.fill('Meu título');
    await fromElsewhere({ title: 'Título de outra pessoa' });
    await syncNow(page);
    await expect(hero.getByText('Outra pessoa alterou isto')).toBeVisible();
    await expect(title).toHaveValue('Meu título');
    await save(page);
    await expect(page.getByRole('button', { name: /conflito/i }).first()).toBeVisible();
    expect((await published(backend, HERO)).title).toBe('Título de outra pessoa');
  });

  expect(errors).toEqual([]);
});

test('offline on a tablet, input is taken as typed or refused where it stands', async ({
  page,
  context,
  backend,
  webhooks,
}) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await signIn(page);
  await visit(page, '/admin/content?doc=content/home/faq');
  const faq = section(page, 'Perguntas frequentes');
  await expect(faq).toBeInViewport();
  await context.setOffline(true);

  await test.step('a list is added to, reordered and removed from', async () => {
    await faq
      .getByRole('button', { name: /^Remover/ })
      .first()
      .click();
    await faq.getByRole('button', { name: /^Adicionar item/ }).click();
    await page.keyboard.type('Posso vender de outro estado?');
    await box(faq, 'Resposta').fill('Pode.');
    await faq.getByRole('button', { name: 'Mover para cima: Posso vender' }).click();
    await openTab(page, 'Parceiros e prêmios');
    await section(page, 'Parceiros').getByRole('button', { name: 'Remover os exemplos' }).click();
  });

  await test.step('the search finds a field inside a closed item of another tab', async () => {
    await page.getByRole('searchbox').fill('44.997');
    await page.getByRole('button', { name: 'Loja › Investimento inicial' }).click();
    const price = box(page, 'Investimento inicial');
    await expect(price).toBeFocused();
    await price.fill('a combinar');
    await page.getByRole('button', { name: /^Loja/ }).click();
    await expect(page.getByRole('button', { name: /^Loja.*Corrigir/ })).toBeVisible();
  });

  await test.step('a refused save leads to each problem in turn', async () => {
    await openTab(page, 'Configurações do site');
    await box(page, 'Instagram').fill('javascript:alert(1)');
    await page.getByRole('button', { name: 'Salvar todas as alterações' }).click();
    await expect(page.getByText('Nada foi salvo. Corrija 2 campos.')).toBeVisible();
    await expect(page.getByRole('tab', { name: 'com erro' })).toHaveCount(2);
    await expect(page.locator(':focus')).toHaveAccessibleDescription(/Informe um valor como/);
    await expect(page.locator(':focus')).toBeInViewport();
    await expectAccessible(page, [360, 820]);

    await box(page, 'Investimento inicial').fill('R$ 45.500,00');
    await page.keyboard.press('Enter');
    await expect(box(page, 'Instagram')).toBeFocused();
    await expect(box(page, 'Instagram')).toHaveAccessibleDescription(/comece com https:/);
    await box(page, 'Instagram').fill('instagram.com/exemplo');
  });

  await test.step('the next fair gets an address of its own and sound hours', async () => {
    await openTab(page, 'Feiras');
    await page.getByRole('button', { name: 'Adicionar item: Eventos' }).click();
    await page.keyboard.type('Feira de São João');
    const slug = box(page, 'Endereço da página');
    await slug.fill('Expo ABF 2025');
    await expect(slug).toHaveAccessibleDescription('Outro evento já usa este endereço.');
    await slug.fill('São João 2027');
    await page.getByRole('button', { name: 'Adicionar item: Dias e horários' }).click();
    await page.getByLabel('Data', { exact: true }).fill('2027-06-23');
    await page.getByLabel('Abre às').fill('14:00');
    await page.getByLabel('Fecha às').fill('09:00');
    await expect(page.getByLabel('Fecha às')).toHaveAccessibleDescription(/depois da abertura/);
    await page.getByLabel('Fecha às').fill('18:00');
    await page.getByRole('switch', { name: 'Agendamentos abertos' }).check();
    await box(page, 'Webhook dos agendamentos').fill(webhooks.url('feira'));
    await save(page);
  });

  await test.step('back online, the server gets all of it', async () => {
    expect(await published(backend, 'settings/events')).toBeUndefined();
    await context.setOffline(false);
    await expect
      .poll(async () => (await published(backend, 'settings/events'))?.items[1])
      .toMatchObject({ slug: 'sao-joao-2027', days: [{ date: '2027-06-23', closes: '18:00' }] });
    expect((await published(backend, 'content/models/list')).items[2].investment).toBe(45_500);
    expect(await published(backend, 'settings/socialLinks')).toEqual({
      instagram: 'https://instagram.com/exemplo',
    });
    expect(await published(backend, 'content/home/partners')).toEqual({ items: [] });
    const { items } = await published(backend, 'content/home/faq');
    expect(items.at(-2).question).toBe('Posso vender de outro estado?');
    expect(items.map(({ id }) => id)).not.toContain('1');
  });

  await test.step('the new fair has a page, and its bookings go to its webhook', async () => {
    await page.getByRole('button', { name: 'Testar webhook' }).click();
    await expect
      .poll(() => webhooks.received('feira'))
      .toMatchObject([{ source: 'Agendamento na feira', preferred_time: '13h-15h', test: true }]);
    await visit(page, '/sao-joao-2027');
    await fillBooking(page, { preferred_day: 'quarta-23', preferred_time: '16h-18h' });
    await submitForm(page);
    await expect
      .poll(() => webhooks.received('feira')[1])
      .toMatchObject({ preferred_day: 'quarta-23' });
  });
});
