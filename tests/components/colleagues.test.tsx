import { expect } from 'vitest';
import { addNote } from '../../src/domain/pipeline/gestures';
import { erasePeople } from '../../src/store/lead-removal';
import { test } from '../support/connected';
import { engineDevice } from '../support/engine';
import { expectDetail, openInbox, openLead } from '../support/inbox-screen';
import { lead } from '../support/leads';
import { setOnline } from '../support/render';
import {
  deviceContents,
  expectItems,
  expectSync,
  expectText,
  fill,
  labelled,
  muteConsole,
  openSyncPanel,
  press,
} from '../support/screens';
import { storedLeads } from '../support/submissions';

// The page is one admin, who writes a note offline. The colleague has no screen.

async function noteOffline(backend, text) {
  const theLead = lead({ name: 'Teste Titular' });
  await openInbox(backend, [theLead]);
  const colleague = await engineDevice(backend).signInAs(
    await backend.createUser({
      email: 'dois@example.com',
      fullName: 'Consultor Dois',
      admin: true,
    }),
  );
  await colleague.sync();
  await openLead('Teste Titular');
  setOnline(false);
  await fill(labelled('Nova nota'), text);
  await press('Adicionar nota');
  await expectSync('Offline · 1 pendente');
  return { colleague, id: theLead.id };
}

test("two admins' notes both survive, and so does what one is still typing", async ({
  backend,
}) => {
  const { colleague, id } = await noteOffline(backend, 'Tem sócio');
  await fill(labelled('Nova nota'), 'Ainda escrevendo');
  await colleague.act(id, addNote('Pediu retorno'));
  await colleague.settle();
  setOnline(true);
  await expectItems('region', 'Histórico', [
    /^Pediu retornoConsultor Dois/,
    /^Tem sócioadmin@example.com/,
    /^Lead recebido/,
  ]);
  await expectSync('Sincronizado');
  expect(await labelled('Nova nota')).toHaveValue('Ainda escrevendo');
});

test('a note does not bring back a lead that was erased meanwhile, and its author is told', async ({
  backend,
}) => {
  const { colleague, id } = await noteOffline(backend, 'O titular pediu retorno');
  await fill(labelled('Nova nota'), 'O titular ainda pediu');
  await erasePeople([await colleague.person(id)], 'erase', colleague.db);
  muteConsole();
  await colleague.settle();
  setOnline(true);
  await expectSync('Precisa de atenção');
  const panel = await openSyncPanel();
  await expectText(/esta alteração foi junto/, panel);
  await press(/^Dispensar/, panel);
  await press('Fechar', panel);
  await expectDetail('Este lead não está neste aparelho');
  await expectSync('Sincronizado');
  expect(await deviceContents()).not.toMatch(/titular/i);
  expect(await storedLeads(backend)).toEqual([]);
});
