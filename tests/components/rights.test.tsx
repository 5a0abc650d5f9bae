import { act, screen } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { DataCard } from '../../src/features/candidate/data/data-card';
import { UnsubscribeCard } from '../../src/features/candidate/data/unsubscribe-card';
import { syncNow } from '../../src/store/sync-status';
import { ConfirmHost } from '../../src/ui/confirm';
import { test } from '../support/connected';
import {
  detail,
  dial,
  expectDetail,
  expectRows,
  openInbox,
  openLead,
} from '../support/inbox-screen';
import { lead, storeLeads } from '../support/leads';
import { renderComponent, setOnline } from '../support/render';
import {
  choose,
  click,
  expectIn,
  expectSync,
  expectText,
  find,
  inEnglish,
  labelled,
  openAdmin,
  press,
  pressInDialog,
  region,
  select,
} from '../support/screens';
import { storedLeads } from '../support/submissions';

const RUI = { name: 'Rui Teste', phone: '11987654321', email: 'rui@example.com' };

const expectWork = (backend, work) =>
  expect.poll(async () => (await storedLeads(backend))[0].work).toMatchObject(work);

async function openRui(backend, work = {}) {
  await openInbox(backend, [lead(RUI, { work })]);
  await openLead(RUI.name);
}

test('a recorded opt-out shows in the list and the timeline, and its undo gives the next action back', async ({
  backend,
}) => {
  await openRui(backend, {
    nextAction: '2999-01-01',
    meeting: 'scheduled',
    meetingDate: '2999-01-02',
  });
  await choose('Mais ações', 'Não quer mais contato', await detail());
  await expectWork(backend, { optedOutAt: expect.any(String), nextAction: null });
  await expectRows([/Não quer contato/]);
  await expectDetail('A reunião marcada continua na agenda');
  await expectIn('region', 'Histórico', 'Registrado o pedido de não receber mais contato');
  await press('Desfazer', await detail());
  await expectWork(backend, { optedOutAt: null, nextAction: '2999-01-01' });
});

test('an opt-out heard in a call plans nothing, warns before the next, and is lifted only with a yes', async ({
  backend,
}) => {
  const open = vi.spyOn(window, 'open').mockReturnValue(null);
  await openRui(backend);
  await dial();
  await press('Falei');
  await click('checkbox', 'Não quer mais contato');
  await press('Registrar');
  await expectWork(backend, { optedOutAt: expect.any(String), stage: 'contacted' });
  expect((await storedLeads(backend))[0].work.nextAction).toBeFalsy();

  await press('Ligar', await detail());
  await pressInDialog('Cancelar', 'Este lead não quer mais contato');
  expect(open).not.toHaveBeenCalled();
  await press('WhatsApp', await detail());
  await pressInDialog('Continuar mesmo assim');
  await expect.poll(() => open.mock.calls[0]?.[0]).toMatch('https://wa.me/5511987654321');
  await press('Não registrar');

  await press('Retomar o contato');
  await pressInDialog('Sim, o lead pediu');
  await expectWork(backend, { optedOutAt: null });
});

test('a lifting made offline gives way to a request that the person repeated meanwhile', async ({
  backend,
}) => {
  await openRui(backend);
  const ask = () =>
    backend.query(`select private.opt_out(lead, 'page') from form_submissions as lead`);
  await ask();
  await syncNow();
  await press('Retomar o contato');
  setOnline(false);
  await pressInDialog('Sim, o lead pediu');
  await expectDetail('O contato foi retomado');
  await ask();
  setOnline(true);
  await syncNow();
  await expectDetail('Não ligue nem escreva');
  await expectWork(backend, { optedOutAt: expect.any(String) });
});

test('a dialog over a lead stays on top when the window narrows', async ({ backend }) => {
  await openRui(backend, { optedOutAt: '2026-01-01T12:00:00.000Z' });
  await press('Retomar o contato');
  act(() => window.happyDOM.setViewport({ width: 820 }));
  await pressInDialog('Cancelar', 'O lead pediu para retomar o contato?');
  await find('dialog', RUI.name);
});

test('a contact that someone else opted out with warns before a call, and a stopped address can be reopened', async ({
  backend,
}) => {
  await backend.query(
    'insert into private.mailboxes (hash, stopped_at) values (private.mailbox_hash($1), now())',
    [RUI.email],
  );
  const work = { optedOutAt: '2026-01-01T12:00:00.000Z' };
  await openInbox(backend, [lead({ name: 'Eva Teste', phone: RUI.phone }, { work }), lead(RUI)]);
  await openLead(RUI.name);
  await press('Liberar o endereço');
  await pressInDialog('Sim, liberar');
  await expectIn('region', 'Histórico', 'rui@example.com voltou a receber e-mails');
  await press('Ligar', await detail());
  await pressInDialog('Cancelar', 'O telefone é de alguém que não quer contato');
});

test("an admin's copy is in Portuguese, with the notes and without the team's addresses or any id", async ({
  backend,
}) => {
  inEnglish();
  const rui = lead(RUI, {
    work: { stage: 'lost', lostReason: 'Sem capital', owner: 'antiga@example.com' },
  });
  await storeLeads(backend, [rui]);
  await backend.query(`insert into activities (person_id, kind, data) values ($1, 'note', $2)`, [
    rui.id,
    { text: 'Escreveu de outro@example.com para admin@example.com.' },
  ]);
  await openAdmin(backend, `/admin/leads?lead=${rui.id}`);
  await expectIn('region', 'Timeline', 'outro@example.com');
  await press('See a copy of the data');
  const { textContent } = await find('dialog', 'Cópia dos seus dados');
  expect(textContent).toMatch(/EtapaPerdido.*Sem capital.*de outro@example.com para \[equipe\]/);
  expect(textContent).not.toMatch(/admin@|antiga@|[\da-f]{8}-[\da-f]{4}/);
});

test('trashing and clearing someone with a contract say what goes', async ({ backend }) => {
  await openRui(backend, { stage: 'contract' });
  await choose('Mais ações', 'Mover para a lixeira', await detail());
  await expectIn('dialog', 'Mover 1 lead para a lixeira?', 'Este lead tem contrato');
  await pressInDialog('Mover para a lixeira');
  await expectDetail('Este lead tem contrato');
  await choose('Mais ações', 'Excluir definitivamente', await detail());
  await expectIn('dialog', 'Excluir 1 lead definitivamente?', 'Este lead tem contrato');
});

test('retention is on the checklist until it is chosen, and counts before it is saved', async ({
  backend,
}) => {
  await storeLeads(backend, [
    lead(RUI, { work: { stage: 'lost' }, captured_at: '2020-01-01T12:00:00Z' }),
  ]);
  await openAdmin(backend, '/admin');
  await expectSync('Sincronizado');
  const checklist = await region('Antes de publicar');
  expect(checklist).toHaveTextContent('Falta decidir por quanto tempo');
  await click('link', 'Retenção de dados', checklist);
  await select(labelled('Guardar leads perdidos'), 'Por 12 meses');
  await expectText('Com esse prazo, 1 lead vai para a lixeira agora.');
  await press('Salvar prazo');
  await pressInDialog('Ativar a retenção');
  await expectWork(backend, { trashed: true });
  await expect.poll(() => checklist.textContent).not.toMatch('Falta decidir por quanto tempo');
});

test('a candidate reads their copy and opts out on their page', async ({ backend }) => {
  await storeLeads(backend, [lead({ ...RUI, message: '<b>Olá</b>' })]);
  const [{ token }] = await backend.query(
    'select private.link_token(lead) as token from form_submissions as lead',
  );
  const candidate = { opted_out: false, meetings: [] };
  await renderComponent(
    <>
      <DataCard token={token} candidate={candidate} reload={async () => {}} />
      <ConfirmHost />
    </>,
  );
  await press('Ver cópia dos meus dados');
  await expectIn('dialog', 'Cópia dos seus dados', 'Mensagem<b>Olá</b>');
  await press('Fechar');
  await press('Não quero mais contato');
  await pressInDialog('Não quero mais contato');
  await expectText('Você pediu para não receber mais contato');
  await expectWork(backend, { optedOutAt: expect.any(String) });
  await press('Quero voltar a receber contato');
  await expectWork(backend, { optedOutAt: null });
});

test('unsubscribing waits for a press, and says so when its link is unknown', async ({
  backend: _connected,
}) => {
  const fetched = vi.spyOn(globalThis, 'fetch');
  await renderComponent(<UnsubscribeCard token="unknown" />);
  expect(fetched.mock.calls.join()).not.toMatch('unsubscribe');
  await press('Não quero mais contato');
  expect(await screen.findByRole('alert')).toHaveTextContent('Este link não vale mais');
});
