import { cleanup, fireEvent, screen } from '@testing-library/react';
import { expect } from 'vitest';
import { addDays, dayOf, formatDay } from '../../src/domain/formats/time';
import { addBusinessDays } from '../../src/domain/pipeline/business-days';
import { events } from '../../src/domain/site/content/events';
import { test } from '../support/connected';
import { comingFair } from '../support/fairs';
import {
  detail,
  dial,
  expectDetail,
  expectRows,
  openInbox,
  openLead,
  openView,
} from '../support/inbox-screen';
import { booking, lead, storedNotes } from '../support/leads';
import { renderApp, setOnline } from '../support/render';
import {
  choose,
  downloaded,
  expectIn,
  expectSync,
  expectText,
  fill,
  find,
  labelled,
  press,
  pressInDialog,
  region,
  select,
} from '../support/screens';
import { publish } from '../support/site-documents';
import { storedLeads } from '../support/submissions';

const today = () => dayOf(Date.now());
const inDays = (days) => addDays(today(), days);
const FIRST = { name: 'Primeiro Teste', phone: '11987654321' };
const firstStored = async (backend) =>
  (await storedLeads(backend)).find(({ data }) => data.name === FIRST.name);
const expectWork = (backend, work) =>
  expect.poll(async () => (await firstStored(backend)).work).toMatchObject(work);
const expectTimeline = (text) => expectIn('region', 'Histórico', text);
const messageIn = (link) => new URL(link).searchParams.get('text');

/** Opens the first of two people. */
async function openFirst(backend, rest = {}, data = {}) {
  const first = lead({ ...FIRST, ...data }, { captured_at: '2025-06-26T15:00:00Z', ...rest });
  const app = await openInbox(backend, [first, lead({ name: 'Segundo Teste' })]);
  await openLead(FIRST.name);
  return { ...app, id: first.id };
}

async function addActivities(backend, id, activities) {
  for (const [kind, data, daysAgo = 0] of activities) {
    await backend.query(
      `insert into activities (person_id, kind, data, at) values ($1, $2, $3, now() - $4 * interval '1 day')`,
      [id, kind, data, daysAgo],
    );
  }
  window.dispatchEvent(new Event('online'));
}

test('an unanswered call opens the next lead, and its undo gives the note back', async ({
  backend,
}) => {
  await openFirst(backend);
  await dial();
  await press('Não atendeu');
  await fill(labelled('Nova nota'), 'Caixa postal');
  await press('Registrar');
  await find('heading', 'Segundo Teste', await detail());
  await expectWork(backend, { nextAction: addBusinessDays(today(), 1) });
  await expect.poll(() => storedNotes(backend)).toEqual(['Primeiro Teste: Caixa postal']);

  await press('Desfazer');
  await find('heading', FIRST.name, await detail());
  await expect.poll(() => labelled('Nova nota')).toHaveValue('Caixa postal');
  await expect
    .poll(async () => Object.values((await firstStored(backend)).work).filter(Boolean))
    .toEqual([]);
});

test("an unanswered call goes on to the cadence's message, and both count as one attempt", async ({
  backend,
}) => {
  await openFirst(backend, { model_id: 'prime' });
  const chat = async () => messageIn((await find('link', 'WhatsApp', await detail())).href);
  expect(await chat()).toMatch(/^Olá, Primeiro! .* Prime\./);
  await dial();
  await press('Não atendeu');
  expect(messageIn(await dial('Registrar e abrir WhatsApp'))).toMatch(/Tentei falar com você/);
  await expectIn(
    'region',
    'Como foi no WhatsApp?',
    'Tentativa 1 de 5 · as de hoje contam como uma',
  );
  await press('Enviei, aguardando');
  await press('Registrar');
  await find('heading', 'Segundo Teste', await detail());
  await openLead(FIRST.name);
  await expectTimeline(/WhatsApp: Enviei, aguardando.*Ligação: Não atendeu/);
  expect(await chat()).toMatch(/Posso tirar suas dúvidas/);
});

test("the cadence's last attempt proposes the loss", async ({ backend }) => {
  const { id } = await openFirst(backend);
  const missed = { channel: 'phone', outcome: 'noAnswer' };
  await addActivities(
    backend,
    id,
    [12, 11, 9, 6].map((daysAgo) => ['call', missed, daysAgo]),
  );
  await choose('Mais ações', 'Registrar ligação', await detail());
  await expectDetail('Tentativa 5 de 5');
  await press('Não atendeu');
  await expectText('Perdido: sem resposta');
  await press('Registrar');
  await expectWork(backend, { stage: 'lost', lostReason: 'Sem resposta' });
});

test('an appointment is shown and kept, and a conversation stays on its lead', async ({
  backend,
}) => {
  const work = { nextAction: inDays(7), nextActionTime: '16:30' };
  await openFirst(backend, { work });
  await dial();
  await press('Falei');
  await expectDetail(/Mantém: Retornar · [^:]*16:30/);
  await press('Retornar');
  await expectDetail(/Substitui: Retornar · [^:]*16:30/);
  await fill(labelled('Dia'), inDays(-1));
  await press('Registrar');
  await expectText('Escolha hoje ou um dia futuro.');
  await press('Manter');
  await press('Registrar');
  await expectText('Conversa registrada');
  await find('heading', FIRST.name, await detail());
  await expectWork(backend, { ...work, stage: 'contacted' });
});

test('a meeting is asked for, invited to, moved and cancelled by a loss, and told whole each time', async ({
  backend,
}) => {
  const shown = (days) => formatDay(inDays(days), 'pt');
  await openFirst(backend);
  setOnline(false);
  await select(labelled('Etapa', await detail()), 'Reunião');
  await pressInDialog('Salvar');
  await expectText('Escolha o horário.');
  await fill(labelled('Dia'), inDays(7));
  await press('14h');
  await fill(labelled('Local ou link'), 'javascript:alert(1)');
  await pressInDialog('Salvar');
  expect(messageIn(await dial('Convite pelo WhatsApp'))).toMatch(/às 14:00 .* Local: javascript/);
  expect(screen.queryByRole('link', { name: /javascript/ })).toBeNull();

  await press('Remarcar');
  await press('15h');
  await pressInDialog('Salvar');
  const moved = `Reunião remarcada de ${shown(7)}, 14:00 para ${shown(7)}, 15:00`;
  await expectTimeline(moved);
  await select(labelled('Etapa', await detail()), 'Perdido');
  await expectIn('dialog', undefined, /15:00\) será cancelada/);
  await pressInDialog('Desistiu');
  setOnline(true);
  await expectSync('Sincronizado');
  const told = await backend.query(
    `select data from activities where kind = 'meeting' order by position`,
  );
  const whole = { meetingDate: inDays(7), meetingPlace: 'javascript:alert(1)' };
  expect(told.map(({ data }) => data)).toMatchObject([
    { ...whole, meeting: 'scheduled', meetingTime: '14:00' },
    { ...whole, meeting: 'scheduled', meetingTime: '15:00' },
    { ...whole, meeting: 'cancelled', meetingTime: '15:00' },
  ]);
  await expectTimeline(moved);
});

test("a meeting arranged offline conflicts with a colleague's loss, and stays in the agenda", async ({
  backend,
}) => {
  const { id } = await openFirst(backend);
  setOnline(false);
  await dial();
  for (const choice of ['Falei', 'Reunião', '14h', 'Registrar'])
    await press(choice, await detail());
  await expectText('Conversa registrada');
  await backend.query(`update form_submissions set work = '{"stage": "lost"}' where id = $1`, [id]);
  setOnline(true);
  await expectDetail('Uma alteração sua ainda não vale');
  await openView('Agenda');
  await expectRows([/1 reunião/, /Primeiro Teste.*14:00/]);
});

test('what was chosen after a call, and a typed value, outlast closing the lead', async ({
  backend,
}) => {
  const { router } = await openFirst(backend);
  await dial();
  for (const choice of ['Falei', 'Reunião', '14h']) await press(choice, await detail());
  await fill(labelled('Valor do negócio'), '45 mil');
  router.history.back();
  await expectWork(backend, { dealValue: 45_000 });

  await openLead(FIRST.name);
  await press('Registrar');
  await expectWork(backend, { stage: 'meeting', meetingTime: '14:00' });
  await find('link', 'Ligar', await detail());
  await fill(labelled('Capital'), 'uns 50 mil');
  router.history.back();
  await expectText('Capital: “uns 50 mil” não foi salvo');
});

test('a meeting that has begun asks whether they came', async ({ backend }) => {
  await openFirst(backend, { work: { meeting: 'scheduled', meetingDate: inDays(-1) } });
  await press('Compareceu', await find('list', 'Reuniões'));
  await expectWork(backend, { meeting: 'attended', meetingDate: inDays(-1) });
  await expectDetail('Definir o próximo passo');
});

test("a fair's booking is a meeting too, and moves within its fair", async ({ backend }) => {
  await publish(backend, events.key, comingFair());
  const booked = booking(FIRST.name, 'sexta-26', '13h-15h', { work: { booking: 'confirmed' } });
  await openInbox(backend, [{ ...booked, data: { ...booked.data, ...FIRST } }]);
  await openLead(FIRST.name);
  await press('Remarcar');
  await select(labelled('Dia e horário da reunião'), 'Sexta, 26 · 15h-17h');
  await pressInDialog('Salvar');
  await expectWork(backend, { booking: 'confirmed', 'contact:preferred_time': '15h-17h' });
  expect(messageIn(await dial('Convite pelo WhatsApp'))).toMatch(/26 de junho, às 15:00.*Estande/);
  expect(await downloaded(() => press('Baixar para o calendário'))).toContain(
    'DTEND:20990626T200000Z',
  );
});

test('the model, amounts and answers are corrected beside what was sent', async ({ backend }) => {
  const sent = { investmentTime: 'Imediato', custom_a1: 'Não', custom_a1_label: 'Tem sócio?' };
  await openFirst(backend, { model_id: 'store' }, sent);
  await select(labelled('Modelo', await region('Negócio')), /Prime/);
  async function type(label, text) {
    await fill(labelled(label), text);
    fireEvent.blur(await labelled(label));
  }
  await type('Capital', 'bastante');
  await expectText(/^Escreva um valor em reais/);
  await type('Capital', '80 mil');
  await press('Corrigir dados');
  await select(labelled('Prazo para investir'), 'Em até 30 dias');
  await fill(labelled('Tem sócio?'), 'A irmã');
  await pressInDialog('Salvar');
  await expectIn('region', 'Dados', /Em até 30 dias.*Tem sócio\?A irmã/);
  await expectSync('Sincronizado');
  await expectTimeline(
    /Tem sócio\?: de “Não” para “A irmã”.*Capital: R\$\s80\.000.*Modelo: .*Prime/,
  );
  const { data, work } = await firstStored(backend);
  expect(data).toEqual({ ...FIRST, ...sent });
  expect(work).toEqual({
    model: 'prime',
    capital: 80_000,
    'contact:investmentTime': 'Em até 30 dias',
    'contact:custom_a1': 'A irmã',
  });
});

test("a colleague's proposed stage and temperature can each be used, once", async ({ backend }) => {
  const { id } = await openFirst(backend);
  await addActivities(backend, id, [
    ['proposal', { temperature: 'hot' }],
    ['proposal', { stage: 'contacted', lostReason: null, lostFrom: null }],
  ]);
  await press(/^Usar: .*Quente/);
  await press(/^Usar: .*Contatado/);
  await expectWork(backend, { temperature: 'hot', stage: 'contacted' });
  expect(screen.queryByRole('button', { name: /^Usar/ })).toBeNull();
});

test('a half-written note outlasts Escape and its tab', async ({ backend }) => {
  const { id, user } = await openFirst(backend);
  await fill(labelled('Nova nota'), 'Ainda escrevendo');
  await user.keyboard('{Escape}');
  await expect.poll(() => screen.queryByRole('region', { name: 'Lead aberto' })).toBeNull();
  expect(document.getElementById(`lead-${id}`)).toHaveFocus();
  cleanup();
  sessionStorage.clear();
  await renderApp(`/admin/leads?lead=${id}`);
  expect(await labelled('Nova nota')).toHaveValue('Ainda escrevendo');
});
