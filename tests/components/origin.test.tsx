import { test } from '../support/connected';
import { expectDetail, openLead } from '../support/inbox-screen';
import { lead, storeLeads } from '../support/leads';
import { expectItems, openAdmin } from '../support/screens';

test("a source's lead and its note are the source's, and a form cannot claim to be one", async ({
  backend,
}) => {
  const context = { source_id: 'a', source_name: 'Portal Exemplo', wbraid: 'clique-1' };
  const first = lead({ name: 'Teste Portal' }, { context, came_by: 'form' });
  const later = {
    context,
    came_by: 'source',
    person_id: first.id,
    captured_at: '2025-06-26T15:00:00Z',
  };
  const posted = lead({ name: 'Teste Portal' }, later);
  await storeLeads(backend, [first, posted]);
  await backend.query(
    `insert into public.activities (person_id, kind, data) values ($1, 'note', '{"text": "Capital: 50 mil", "imported": true}')`,
    [posted.id],
  );
  await openAdmin(backend, '/admin/leads');
  await openLead('Teste Portal');
  await expectItems('region', 'Histórico', [
    /^Capital: 50 milEnviado por Portal Exemplo/,
    /^Chegou por Portal Exemplo26\/06\/2025/,
    /^Lead recebido/,
  ]);
  await expectDetail('Clique do Google (wbraid)clique-1');
});
