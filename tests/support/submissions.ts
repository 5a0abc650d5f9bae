import { randomUUID } from 'node:crypto';

/** A submission as a device queues it. */
export function submission(data = {}, rest = {}) {
  return {
    id: randomUUID(),
    form_id: 'contact',
    data: { name: 'Visitante Teste', phone: '11987654321', ...data },
    context: {},
    captured_at: new Date().toISOString(),
    ...rest,
  };
}

/** Every row of `form_submissions`, oldest change first, with ISO times. */
export async function storedLeads(backend) {
  const rows = await backend.query(
    'select private.lead_json(leads) as lead from public.form_submissions leads order by revision',
  );
  return rows.map(({ lead }) => lead);
}
