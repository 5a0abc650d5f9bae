import { screen } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { readSheets } from '../../src/domain/import/read-sheets';
import * as plans from '../../src/features/import/use-plan';
import * as syncStatus from '../../src/store/sync-status';
import { test } from '../support/connected';
import { renderApp, setOnline } from '../support/render';
import {
  expectSync,
  expectText,
  fill,
  find,
  labelled,
  openAdmin,
  press,
  pressInDialog,
  select,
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

  await press(/^Desfazer: /);
  await pressInDialog('Desfazer');
  await expect.poll(() => storedLeads(backend)).toEqual([]);
});
