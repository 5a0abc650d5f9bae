import { test } from '../support/connected';
import { detail, expectDetail, openInbox, openLead } from '../support/inbox-screen';
import { lead } from '../support/leads';
import { choose, expectText, failOnConsoleErrors } from '../support/screens';

test("the demonstration's lead is marked as an example, and has no webhook to be resent to", async ({
  backend,
}) => {
  failOnConsoleErrors();
  await openInbox(backend, [lead({ name: 'Pessoa Um' }, { context: { example: true } })]);
  await openLead('Pessoa Um');
  await expectDetail('Exemplo');
  await choose('Mais ações', 'Reenviar ao webhook', await detail());
  await expectText('Nenhum webhook configurado');
});
