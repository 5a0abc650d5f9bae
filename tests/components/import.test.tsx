import { fireEvent, screen } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { readSheets } from '../../src/domain/import/read-sheets';
import { addNote } from '../../src/domain/pipeline/gestures';
import * as plans from '../../src/features/import/use-plan';
import { deviceStore } from '../../src/store/database';
import { act } from '../../src/store/leads/act';
import { readPeople } from '../../src/store/leads/people';
import { setMeta } from '../../src/store/meta';
import * as syncStatus from '../../src/store/sync-status';
import { test } from '../support/connected';
import { lead, storedNotes, storeLeads } from '../support/leads';
import { renderApp, setOnline } from '../support/render';
import {
  expectIn,
  expectSync,
  expectText,
  fill,
  find,
  labelled,
  openAdmin,
  press,
  pressInDialog,
  select,
  syncNow,
} from '../support/screens';
import { storedLeads } from '../support/submissions';

const IMPORT = '/admin/leads/importar';

/** happy-dom has no workers, so the rows are read in the page. */
class SheetsWorker {
  postMessage = async (source) =>
    this.onmessage({ data: JSON.stringify(await readSheets(source)) });
  terminate() {}
}

test('no plan is offered until the device knows whether it holds every lead', async ({
  backend,
}) => {
  vi.stubGlobal('Worker', SheetsWorker);
  const useDownloaded = vi.spyOn(syncStatus, 'useDownloaded').mockReturnValue(undefined);
  const planning = vi.spyOn(plans, 'usePlan');
  await openAdmin(backend, IMPORT);
  await fill(labelled(/cole as linhas/), 'Segunda\t(11) 98765-0002');
  await expect.poll(() => planning.mock.results.at(-1)?.value.plan).toBeDefined();
  expect(screen.queryByText(/Importar 1 lead|ainda não baixou/)).toBeNull();

  useDownloaded.mockReturnValue('part');
  await select(labelled('Feira'), 'ABF Expo 2025');
  await expectText(/ainda não baixou/);
  await find('button', 'Importar 1 lead');
});

test('an import that still waits on the device is not repeated, and can be undone once sent', async ({
  backend,
}) => {
  vi.stubGlobal('Worker', SheetsWorker);
  await openAdmin(backend, IMPORT);
  await expectSync('Sincronizado');
  setOnline(false);
  await fill(labelled(/cole as linhas/), 'Nome\tCelular\nSegunda Visitante\t11987650002');
  await press('Importar 1 lead');
  await expectText(/1 lead salvo neste aparelho/);

  await renderApp(IMPORT);
  await fill(labelled(/cole as linhas/), 'Segunda\t(11) 98765-0002');
  await expectText(/já estava nos leads/);
  expect(await find('button', 'Importar 0 leads')).toBeDisabled();
  await fill(labelled(/cole as linhas/), '');
  setOnline(true);
  await expect.poll(() => storedLeads(backend)).toHaveLength(1);

  const [{ context }] = await storedLeads(backend);
  const begun = { id: context.import_id, file: context.import_file, total: 3, left: 2 };
  await setMeta(deviceStore, 'unfinishedImports', [begun]);
  await expectText(/Não terminou: ficaram gravados 1 de 3/);

  await press(/^Desfazer: /);
  await pressInDialog('Desfazer');
  await expect.poll(() => storedLeads(backend)).toEqual([]);
});

test('the preview lists the rows left out, and undoing says how many go and stay', async ({
  backend,
}) => {
  vi.stubGlobal('Worker', SheetsWorker);
  await storeLeads(backend, [lead({ name: 'Maria Teste', phone: '11987650001' })]);
  await openAdmin(backend, IMPORT);
  await expectSync('Sincronizado');
  const rows = [
    'Nome\tCelular',
    'Maria\t11987650001',
    'Sem Contato\t',
    'Ana Teste\t11987650002',
    'Bia Teste\t11987650003',
    'Caio Teste\t11987650004',
  ];
  await fill(labelled(/cole as linhas/), rows.join('\n'));
  await expectIn(
    'region',
    'Prévia',
    'Linha 3: Não tem telefone nem e-mail.Linha 2: Já está nos leads, como “Maria Teste”.',
  );
  await press('Importar 3 leads');
  await expect.poll(() => storedLeads(backend)).toHaveLength(4);

  const { id } = (await storedLeads(backend)).find(({ data }) => data.name === 'Bia Teste');
  await act(await readPeople([id]), addNote('Quer uma reunião'));
  await press(/^Desfazer: /);
  await expectIn('dialog', undefined, '2 leads saem. 1 fica, porque alguém já o trabalhou.');
  await pressInDialog('Desfazer');
  await expect
    .poll(async () => (await storedLeads(backend)).map(({ data }) => data.name))
    .toEqual(['Maria Teste', 'Bia Teste']);
});

test('a plain list is asked nothing, and one with no name column is warned about', async ({
  backend,
}) => {
  vi.stubGlobal('Worker', SheetsWorker);
  await openAdmin(backend, IMPORT);
  await fill(labelled(/cole as linhas/), 'Celular\tE-mail\n11987650002\tum@example.com');
  await find('button', 'Importar 1 lead');
  await expectText('A lista não tem coluna de nome');
  expect(
    screen.queryByText(/etapas? da lista|por etapa|responsáveis da lista|Que dia é/),
  ).toBeNull();
});

test('a pipeline waits for its unknown stage and its doubtful owner, and asks about its dates once', async ({
  backend,
}) => {
  vi.stubGlobal('Worker', SheetsWorker);
  const hire = (fullName, email) => backend.createUser({ email, fullName, role: 'sales' });
  await hire('Ana Exemplo', 'ana@example.com');
  const other = await hire('Ana Teste', 'outra@example.com');
  await openAdmin(backend, IMPORT);
  await expectSync('Sincronizado');
  const rows = [
    'Nome\tCelular\tEtapa\tResponsável\tData',
    'Um\t11987650001\tProposta\tAna\t06/01/2025',
    'Dois\t11987650002\tproposta\tAna\t07/01/2025',
    'Três\t11987650003\tGanho\tAna Teste\t08/01/2025',
  ];
  await fill(labelled(/cole as linhas/), rows.join('\n'));
  await select(labelled('Proposta'), 'COF entregue');
  expect((await labelled('Proposta')).closest('details')).toBeNull();
  expect((await labelled('Ganho')).closest('details').open).toBe(false);
  await expectText(/escolha acima o que falta/);
  expect(await find('button', 'Importar 3 leads')).toBeDisabled();
  await select(labelled('Ana'), 'Ana Teste');
  await select(labelled('Que dia é “06/01/2025”?'), '1 de junho de 2025');
  await expectIn('region', 'Prévia', 'COF entregue: 2Contrato: 1');
  await press('Importar 3 leads');
  await expect.poll(() => storedLeads(backend)).toHaveLength(3);
  expect((await storedLeads(backend)).find(({ data }) => data.name === 'Dois')).toMatchObject({
    captured_at: '2025-07-01T03:00:00.000Z',
    work: { stage: 'cof', owner_id: other.id },
  });
});

test('deals with no date wait for the day of their arrival, and a note says which list left it', async ({
  backend,
}) => {
  vi.stubGlobal('Worker', SheetsWorker);
  await storeLeads(backend, [lead({ name: 'Maria Teste', phone: '11987650001' })]);
  await openAdmin(backend, IMPORT);
  await expectSync('Sincronizado');
  const rows = [
    'Nome\tCelular\tEtapa',
    'Maria\t11987650001\tContrato',
    'Dois\t11987650002\tContrato',
    'Três\t11987650003\tNovo',
    'Três\t11987650003\tNovo',
  ];
  await fill(labelled(/cole as linhas/), rows.join('\n'));
  await expectIn('region', 'Prévia', '1 repetido na lista Junto com a linha anterior');
  await expectText('1 lead está em outra etapa na lista');
  const run = await find('button', 'Importar 2 leads');
  expect(run).toBeDisabled();
  const day = await labelled(/^Quando chegou o lead/);
  await fill(day, '2090-01-01');
  fireEvent.blur(day);
  await expectText('Escolha um dia até hoje.');
  expect(run).toBeDisabled();
  await fill(day, '2025-03-10');
  fireEvent.blur(day);
  await press('Importar 2 leads');
  await expect.poll(() => storedLeads(backend)).toHaveLength(3);
  const dated = (await storedLeads(backend)).filter(
    ({ captured_at }) => captured_at === '2025-03-10T03:00:00.000Z',
  );
  expect(dated.map(({ data }) => data.name)).toEqual(['Dois']);
  expect(await storedNotes(backend)).toEqual([
    'Maria Teste: De uma lista importada (Linhas coladas):\nEtapa: Contrato',
  ]);
  await press(/^Desfazer: /);
  await expectIn('dialog', undefined, 'em quem já estava nos leads, isso fica');
});

test("the team's rule is offered only while it is on", async ({ backend }) => {
  vi.stubGlobal('Worker', SheetsWorker);
  await openAdmin(backend, IMPORT);
  await expectSync('Sincronizado');
  await fill(labelled(/cole as linhas/), 'Segunda\t(11) 98765-0002');
  await find('button', 'Importar 1 lead');
  expect(screen.queryByText('Pela regra da equipe')).toBeNull();

  await backend.query(`update sync_state set assignment = 'turn'`);
  syncNow();
  await expectText('Pela regra da equipe');
  await select(labelled('Responsável'), 'Pela regra da equipe');
  await expectText(/Cada vendedor recebe um aviso/);

  await backend.query(`update sync_state set assignment = 'off'`);
  syncNow();
  await expectText(/não envia avisos/);
});
