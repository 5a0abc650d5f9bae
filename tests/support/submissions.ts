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

export const storedLeads = (backend) =>
  backend.query('select * from public.form_submissions order by revision');
