import { readFile } from 'node:fs/promises';
import { addDays, dayOf, formatDay } from '../../src/domain/formats/time';
import { press } from '../support/admin';
import { ADMIN } from '../support/backend';
import { addCof, CPF, sha256 } from '../support/cof';
import { expect, test } from '../support/fixtures';
import { lead, storeLeads } from '../support/leads';
import { startMailbox } from '../support/mailbox';
import { DIALOG, expectAccessible, openAsAdmin } from '../support/page';
import { testSender } from '../support/sender';

test.use({ serviceWorkers: 'block' });

const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const EMAIL = 'candidata@example.com';

let mailbox;
test.beforeAll(async () => {
  mailbox = await startMailbox();
});
test.afterAll(() => mailbox.close());

test('a seller sends the COF, the candidate confirms it on a phone, and the seller sees the first signing day', async ({
  page,
  backend,
  server,
  newVisitor,
}) => {
  await mailbox.setUp(backend.query, server.url);
  const send = testSender(backend.query);
  const mailed = async (pattern) => {
    await send();
    return pattern.exec(mailbox.to(EMAIL).at(-1).text)[0];
  };
  await addCof((await backend.signIn(ADMIN)).client);
  const seller = await backend.createUser({ email: 'vendas@example.com', role: 'sales' });
  const person = lead(
    { name: 'Candidata Teste', email: EMAIL, phone: '11987654321' },
    { work: { stage: 'meeting', owner_id: seller.id } },
  );
  await storeLeads(backend, [person]);

  await openAsAdmin(page, backend, `/admin/leads?lead=${person.id}`, seller);
  const section = page.getByRole('region', { name: 'COF' });
  await press(section, 'Enviar a COF');
  await press(page.getByRole('dialog', { name: 'Enviar a COF' }), 'Enviar');
  await expect(section).toContainText('Liberada');
  await send();
  await expect(section).toContainText('Enviada');

  const phone = await newVisitor({ ...PHONE, serviceWorkers: 'block' });
  await phone.goto(await mailed(/http\S+\/candidato#(?!sair)\S+/));
  await press(phone, 'Receber código');
  const code = phone.getByLabel('Código de 6 dígitos');
  await expect(code).toBeVisible();
  await code.fill(await mailed(/^\d{6}$/m));
  await press(phone, 'Confirmar código');
  const [download] = await Promise.all([
    phone.waitForEvent('download'),
    press(phone, 'Baixar a COF'),
  ]);
  await phone.getByLabel('Nome completo').fill('Candidata Teste');
  await phone.getByLabel('CPF', { exact: true }).fill(CPF);
  await phone.getByRole('checkbox').check();
  await expectAccessible(phone);
  await press(phone, 'Confirmar recebimento');
  await press(phone, 'Ver comprovante');
  const hash = sha256(await readFile(await download.path()));
  await expect(phone.locator(DIALOG)).toContainText(hash);

  await page.reload();
  const [{ at }] = await backend.query(
    'select private.iso(confirmed_at) as at from private.cof_receipts',
  );
  await expect(section).toContainText(`a partir de ${formatDay(addDays(dayOf(at), 10), 'pt')}`);
  await press(section, 'Ver comprovante');
  await expect(page.getByRole('dialog', { name: /^Comprovante/ })).toContainText(hash);
});
