import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { describe, expect } from 'vitest';
import { contactForm } from '../../src/domain/site/content/contact-form';
import { events } from '../../src/domain/site/content/events';
import { AT_STAND, BOOKING } from '../support/answers';
import { test } from '../support/connected';
import { comingFair } from '../support/fairs';
import { expectRows, expectTotal, openLead } from '../support/inbox-screen';
import { booking, storeLeads } from '../support/leads';
import { renderApp } from '../support/render';
import {
  click,
  expectIn,
  expectItems,
  expectPath,
  expectSync,
  expectText,
  fill,
  find,
  labelled,
  muteConsole,
  openAdmin,
  press,
  pressInDialog,
  save,
  select,
  syncNow,
  textsOf,
} from '../support/screens';
import { publish, published } from '../support/site-documents';
import { storedLeads } from '../support/submissions';
import { control, fillNamed, send, sendBooking } from '../support/visitor';

const NAME = 'Feira de Exemplo 2098';
const WEBHOOK = 'https://crm.example.com/feira';
const EDITOR = '/admin/stand?fair=next&tab=settings';

const field = async (label) => (await screen.findAllByLabelText(label)).at(-1);
const nextFair = async (backend) => (await published(backend, events.key))?.items[1];
const options = async (name) =>
  [...(await control(name)).options]
    .filter(({ disabled, value }) => value && !disabled)
    .map(({ value }) => value);

test('the editor gives the next fair an address of its own, sound hours and a webhook', async ({
  backend,
  network,
}) => {
  await openAdmin(backend, '/admin/stand');
  await press('Nova feira');
  await userEvent.paste('Feira de São João');
  const slug = await field('Endereço da página');
  await fill(slug, 'Expo ABF 2025');
  await press('Salvar todas as alterações');
  await expectText(/Nada foi salvo/);
  expect(slug).toHaveAccessibleDescription('Outra página já usa este endereço.');

  await press('Adicionar item: Dias e horários');
  await fill(field('Data'), '2100-06-23');
  await fill(field('Abre às'), '14:00');
  await fill(field('Fecha às'), '09:00');
  await expect.poll(() => field('Fecha às')).toHaveAccessibleDescription(/depois da abertura/);
  await fill(field('Fecha às'), '18:00');
  expect(await find('switch', 'Agendamentos abertos')).toBeChecked();
  await fill(field('Estande'), 'B12');
  await fill(field('Faixa no topo do site'), 'Até a feira');
  await fill(field('Oferta para visitantes'), 'Brinde');
  await fill(field('Webhook dos agendamentos'), WEBHOOK);
  await fill(field('Endereço da página'), 'São João 2100');
  await save();
  await expect
    .poll(() => nextFair(backend))
    .toMatchObject({
      name: 'Feira de São João',
      slug: 'sao-joao-2100',
      days: [{ date: '2100-06-23', opens: '14:00', closes: '18:00' }],
      stand: 'B12',
      bannerText: 'Até a feira',
      offer: 'Brinde',
    });

  await press('Testar webhook');
  await expect
    .poll(() => network.received(WEBHOOK))
    .toMatchObject([{ source: 'Agendamento na feira', preferred_time: '13h-15h', test: true }]);
  await renderApp('/sao-joao-2100');
  await sendBooking({ preferred_day: 'quarta-23', preferred_time: '16h-18h' });
  await expect
    .poll(() => network.received(WEBHOOK)[1])
    .toMatchObject({ preferred_day: 'quarta-23' });
});

test("marketing edits the stand's form on the fair's page only, and is shown nobody", async ({
  backend,
}) => {
  await storeLeads(backend, [booking('Visitante Um', 'sexta-26', '15h-17h')]);
  const user = await backend.createUser({ email: 'marketing@example.com', role: 'marketing' });
  await openAdmin(backend, '/admin/stand', user);
  await expectSync('Sincronizado');
  await find('tab', 'Resumo');
  expect(await find('main')).not.toHaveTextContent(/Visitante Um|Tablets|resgate/);

  await click('tab', 'Formulários');
  await select(find('combobox', 'Telefone com DDD'), 'Opcional');
  await click('tab', 'Ajustes');
  await press('Salvar todas as alterações');
  await expectText(/No estande, deixe obrigatório o e-mail ou o telefone/);
  await select(find('combobox', 'E-mail'), 'Obrigatório');
  await press('Salvar rascunho');
  await press('Sair do rascunho');

  await renderApp('/admin/forms');
  await press(/^E-mail/);
  expect(screen.queryByText(/^(Abrir|No estande)$/)).toBeNull();
  await renderApp('/admin/stand');
  await press(/^Abrir: /);
  await press('Publicar rascunho');
  await expect
    .poll(async () => (await published(backend, contactForm.key))?.fields.slice(1, 3))
    .toMatchObject([{ stand: 'required' }, { stand: 'optional' }]);
});

describe('once a second fair is published', () => {
  async function publishFair(backend, id = 'next') {
    const fair = {
      id,
      name: NAME,
      slug: 'feira-2098',
      days: [
        { id: '1', date: '2098-03-14', opens: '10:00', closes: '15:00' },
        { id: '2', date: '2098-03-15', opens: '10:00', closes: '12:00' },
      ],
      bookingsOpen: true,
      stand: 'B12',
      bannerText: 'Até a Feira de Exemplo',
      offer: 'Brinde de exemplo',
      webhookUrl: WEBHOOK,
    };
    await publish(backend, events.key, { items: [...events.defaults.items, fair] });
    syncNow();
  }

  async function editFair(backend, edit) {
    await openAdmin(backend, EDITOR);
    await edit();
    await save();
  }

  test('its slots come from its hours, and the first fair keeps its own', async ({
    backend,
    network,
  }) => {
    await publishFair(backend);
    await renderApp('/termos');
    await click('link', 'Até a Feira de Exemplo');
    await find('heading', new RegExp(NAME));
    expect(await options('preferred_day')).toEqual(['sexta-14', 'sabado-15']);
    await fillNamed({ preferred_day: 'sabado-15' });
    expect(await options('preferred_time')).toEqual(['10h-12h']);
    await sendBooking({ preferred_day: 'sexta-14', preferred_time: '14h-15h' });
    await expect
      .poll(() => network.received(WEBHOOK))
      .toMatchObject([{ preferred_day: 'sexta-14' }]);
    expect(await backend.query('select context from form_submissions')).toMatchObject([
      { context: { event: 'feira-2098' } },
    ]);

    await renderApp('/expo-abf-2025');
    expect(await options('preferred_day')).toEqual([
      'quinta-25',
      'sexta-26',
      'sabado-27',
      'domingo-28',
    ]);
    expect(await options('preferred_time')).toEqual(['13h-15h', '15h-17h', '17h-19h', '19h-21h']);
  });

  test('a link to a field that Content used to hold opens its fair, and another fair keeps the typing', async ({
    backend,
  }) => {
    await publishFair(backend);
    await openAdmin(backend, '/admin');
    await expectSync('Sincronizado');
    await expectIn('main', undefined, 'Total de páginas14');
    const { router } = await renderApp(`/admin/content?doc=${events.key}&field=items.next.stand`);
    await expect.poll(() => document.activeElement).toHaveValue('B12');
    await expectPath(router, EDITOR);
    await fill(document.activeElement, 'C34');
    await select(find('combobox', 'Feira'), 'ABF Expo 2025');
    expect(await field('Estande')).toHaveValue('A137');
    await click('tab', 'Resumo');
    await press('Salvar todas as alterações');
    await expect.poll(() => nextFair(backend)).toMatchObject({ stand: 'C34' });
  });

  test('"Duplicar" makes the next year\'s, which has an address of its own and none of its leads', async ({
    backend,
  }) => {
    await publishFair(backend);
    await openAdmin(backend, EDITOR);
    await press(`Duplicar: ${NAME}`);
    await select(find('combobox', 'Feira'), NAME);
    await press(`Duplicar: ${NAME}`);
    await save();
    await expectSync('Sincronizado');
    const [, first, copy, second] = (await published(backend, events.key)).items;
    expect(copy).toMatchObject({
      name: 'Feira de Exemplo 2099',
      slug: 'feira-2099',
      days: [{ date: '2099-03-13', opens: '10:00' }, { date: '2099-03-14' }],
      stand: 'B12',
      webhookUrl: WEBHOOK,
    });
    expect(second.slug).toBe('feira-2099-2');
    expect(new Set([first.id, copy.id, second.id]).size).toBe(3);
  });

  test('a full slot is marked, still takes a booking, and the agenda moves it', async ({
    backend,
  }) => {
    const slot = { preferred_day: 'sexta-26', preferred_time: '15h-17h' };
    await publish(backend, events.key, comingFair({ slotCapacity: 1 }));
    await storeLeads(backend, [booking('Visitante Um', slot.preferred_day, slot.preferred_time)]);
    syncNow();
    await renderApp('/expo-abf-2025');
    await expectIn('main', undefined, 'junho de 2099');
    await fillNamed({ ...BOOKING, name: 'Visitante Dois' });
    await find('option', '15h às 17h (lotado: lista de espera)');
    await userEvent.click((await control('name')).form.querySelector('[type=submit]'));
    await find('heading', 'Na lista de espera');
    expect(document.body).not.toHaveTextContent(/com sucesso|minha agenda/);
    await renderApp('/expo-abf-2025');
    await expectText(/Este horário estava lotado quando seu pedido chegou/);

    await openAdmin(backend, '/admin/leads?view=agenda');
    await expectItems('list', 'Leads', [/1 agendamento · 1 na lista de espera/, /Um/, /Dois/]);
    await openLead('Visitante Dois');
    await press('Remarcar');
    await select(labelled('Dia e horário da reunião'), 'Sábado, 27 · 13h-15h');
    await pressInDialog('Salvar');
    await expectItems('list', 'Leads', [
      /Sexta, 26/,
      /Um/,
      /Sábado, 27\/06\/2099 · 13h-15h1 agendamento · ABF/,
      /Dois/,
    ]);
    await expect
      .poll(async () => (await storedLeads(backend))[1])
      .toMatchObject({
        data: slot,
        slot: 'expo-abf-2025 sabado-27 13h-15h',
        work: { booking: 'requested' },
      });
  });

  test('removing it warns of its bookings, which a new fair at its address does not get', async ({
    backend,
  }) => {
    await publishFair(backend);
    await renderApp('/feira-2098');
    await sendBooking({ preferred_day: 'sexta-14', preferred_time: '14h-15h' });
    await expect.poll(() => storedLeads(backend)).toMatchObject([{ event_id: 'next' }]);
    await openAdmin(backend, EDITOR);
    await expectSync('Sincronizado');
    await press(`Remover: ${NAME}`);
    await save(/Os leads e agendamentos ficam/);
    await expectSync('Sincronizado');

    await publishFair(backend, 'later');
    await renderApp('/admin/leads?event=later');
    await expectTotal(0);
    await renderApp('/admin/leads?event=next');
    await expectTotal(1);
  });

  test('a tablet works it, and a new address detaches no tablet, link or lead', async ({
    backend,
    network,
  }) => {
    await publishFair(backend);
    // The readiness checks log that there is no service worker.
    muteConsole();
    await renderApp('/estande');
    await fill(labelled('Nome do tablet'), 'Balcão 1');
    await find('option', NAME);
    await select(labelled('Evento'), NAME);
    await fill(labelled('PIN da equipe'), '2468');
    await fill(labelled('Repita o PIN'), '2468');
    await press('Ativar modo estande');
    await press('Abrir o estande');
    await expectIn('main', undefined, /Estande B12.*Brinde de exemplo/);
    await press('Toque para começar');
    await press('Agendar reunião', await find('navigation'));
    await send({ ...AT_STAND, preferred_day: 'sabado-15', preferred_time: '10h-12h' });
    await expect
      .poll(() => network.received(WEBHOOK))
      .toMatchObject([{ preferred_day: 'sabado-15' }]);
    expect(await backend.query('select context from form_submissions')).toMatchObject([
      { context: { event: 'feira-2098' } },
    ]);

    await editFair(backend, async () => {
      await click('switch', 'Agendamentos abertos');
      await fill(field('Endereço da página'), 'feira-exemplo');
      await fill(field('Estande'), 'C34');
    });
    await expect
      .poll(() => nextFair(backend))
      .toMatchObject({ slug: 'feira-exemplo', bookingsOpen: false });
    await renderApp('/admin/leads?event=feira-exemplo');
    await expectRows([/Visitante Teste/]);
    await renderApp('/feira-2098');
    await find('heading', new RegExp(NAME));
    await renderApp('/estande');
    await expectIn('main', undefined, 'Estande C34');
    await press('Toque para começar');
    expect(textsOf('button', await find('navigation'))).toEqual(['Modelos', 'Deixar contato']);
  });
});
