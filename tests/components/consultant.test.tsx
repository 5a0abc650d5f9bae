import { act, cleanup, screen, waitFor } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { events } from '../../src/domain/site/content/events';
import { packLead } from '../../src/domain/stand/hand-over';
import { deviceStore as db } from '../../src/store/database';
import * as camera from '../../src/ui/use-qr-camera';
import { test } from '../support/connected';
import { renderApp } from '../support/render';
import {
  click,
  expectSync,
  fill,
  find,
  labelled,
  openAdmin,
  press,
  select,
} from '../support/screens';
import { storedLeads, submission } from '../support/submissions';

const CONSULTANT_MODE = `/admin/leads?fair=${events.defaults.items[0].id}`;
const SELLER = { email: 'vendas@example.com', fullName: 'Maria Teste', role: 'sales' };

test('a number with no area code is doubted, and a half-typed visitor is kept in the tab until saved', async ({
  backend,
}) => {
  await openAdmin(backend, CONSULTANT_MODE, await backend.createUser(SELLER));
  await fill(labelled('Nome'), 'Visitante Teste');
  await fill(labelled('Telefone'), '98666-0002');
  await fill(labelled('Nota'), 'Volta amanhã');
  await screen.findByText(/parece incompleto/);
  expect(JSON.stringify({ ...sessionStorage })).toContain('Volta amanhã');

  cleanup();
  await renderApp(CONSULTANT_MODE);
  expect(await labelled('Nota')).toHaveValue('Volta amanhã');
  await fill(labelled('Telefone'), '(41) 98666-0002');
  await waitFor(() => expect(screen.queryByText(/parece incompleto/)).toBeNull());
  await press('Salvar e próximo');
  await expect
    .poll(() => storedLeads(backend))
    .toMatchObject([{ data: { name: 'Visitante Teste' } }]);
  expect(JSON.stringify({ ...sessionStorage })).not.toContain('Visitante Teste');
});

test('a code that is read again shows its rating, and a new one is no conflict', async ({
  backend,
}) => {
  const code = packLead(submission({}, { captured_at: new Date().toISOString() }));
  const useCamera = vi.spyOn(camera, 'useQrCamera').mockReturnValue(false);
  await openAdmin(backend, CONSULTANT_MODE, await backend.createUser(SELLER));
  async function scan() {
    await press('Ler código QR');
    await act(() => useCamera.mock.lastCall[2](code));
    await screen.findByText(/Lido do código/);
  }
  async function rate(label, temperature) {
    await press(label);
    await press('Salvar e próximo');
    await expect.poll(() => storedLeads(backend)).toMatchObject([{ work: { temperature } }]);
    await expect.poll(() => db.actions.count()).toBe(0);
  }

  await scan();
  await rate('Morno', 'warm');
  await scan();
  expect(await find('button', 'Morno')).toHaveAttribute('aria-pressed', 'true');
  await rate('Quente', 'hot');
});

test("an admin is shown a consultant's name that fitted nobody, and says whose the leads are", async ({
  backend,
}) => {
  const seller = await backend.createUser(SELLER);
  const leads = ['Marai', 'Marai', 'maria'].map((consultant, at) =>
    submission(
      { name: `Visitante ${at}`, phone: `1198765432${at}`, email: '' },
      { context: { device_id: 'a', device_name: 'Balcão 1', consultant } },
    ),
  );
  await backend.client().rpc('submit_forms', { batch: JSON.stringify(leads) });
  await openAdmin(backend, '/admin/stand');
  await find('option', 'Maria Teste');
  await select(labelled('Quem é “Marai”'), 'Maria Teste');
  expect(screen.getAllByText(/não reconhecido/)).toHaveLength(1);
  await click('button', 'Passar 2 leads');
  await waitFor(() => expect(screen.queryByText(/não reconhecido/)).toBeNull());
  await expectSync('Sincronizado');
  await expect
    .poll(async () => (await storedLeads(backend)).map(({ work }) => work.owner_id))
    .toEqual([seller.id, seller.id, seller.id]);
});
