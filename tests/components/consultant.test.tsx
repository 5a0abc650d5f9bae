import { act, cleanup, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, vi } from 'vitest';
import { dayOf } from '../../src/domain/formats/time';
import { events } from '../../src/domain/site/content/events';
import { packLead } from '../../src/domain/stand/hand-over';
import { deviceStore as db } from '../../src/store/database';
import * as camera from '../../src/ui/use-qr-camera';
import { test } from '../support/connected';
import { comingFair } from '../support/fairs';
import { renderApp } from '../support/render';
import {
  click,
  expectSync,
  expectText,
  fill,
  find,
  labelled,
  openAdmin,
  press,
  select,
} from '../support/screens';
import { publish } from '../support/site-documents';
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
  await fill(labelled('E-mail'), 'visitante@example.com');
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
    .toMatchObject([{ data: { name: 'Visitante Teste', email: 'visitante@example.com' } }]);
  expect(JSON.stringify({ ...sessionStorage })).not.toContain('Visitante Teste');
  await expectText(/^1 lead salvo agora/);
  expect(await labelled('E-mail')).toHaveValue('');
  await userEvent.keyboard('{Escape}');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
});

test('the fair that is on is proposed, and another origin keeps all that was typed', async ({
  backend,
}) => {
  const days = [{ id: 1, date: dayOf(Date.now()), opens: '13:00', closes: '21:00' }];
  await publish(backend, events.key, comingFair({ days }));
  await openAdmin(backend, '/admin/leads', await backend.createUser(SELLER));
  await expectSync('Sincronizado');
  await press('Novo lead');
  await find('button', 'Ler código QR');
  const dialog = await find('dialog', 'Novo lead');
  await fill(labelled('Nome', dialog), 'Visitante Teste');
  await fill(labelled('Telefone', dialog), '(41) 98666-0002');
  await fill(labelled('E-mail', dialog), 'visitante@example.com');
  await press('Quente', dialog);
  await select(labelled('Origem', dialog), 'Indicação');
  await press('Salvar', dialog);

  await expect
    .poll(() => storedLeads(backend))
    .toMatchObject([
      {
        data: { name: 'Visitante Teste', email: 'visitante@example.com' },
        context: { manual_source: 'referral' },
        event_id: null,
        work: { temperature: 'hot' },
      },
    ]);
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
  await press('Salvar e próximo');
  await expectText('Informe o número, com o DDD.');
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
