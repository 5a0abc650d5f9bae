import { expect } from 'vitest';
import { test } from '../support/connected';
import { detail, expectDetail, openInbox, openLead } from '../support/inbox-screen';
import { lead } from '../support/leads';
import { failOnConsoleErrors, find, press } from '../support/screens';

test("the demonstration's lead is marked as an example, and with no webhook, resending is not offered", async ({
  backend,
}) => {
  failOnConsoleErrors();
  await openInbox(backend, [lead({ name: 'Pessoa Um' }, { context: { example: true } })]);
  await openLead('Pessoa Um');
  await expectDetail('Exemplo');
  await press('Mais ações', await detail());
  expect(await find('menu')).not.toHaveTextContent('Reenviar');
});
