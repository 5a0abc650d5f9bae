import { randomUUID } from 'node:crypto';
import { LEAD } from './answers';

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

/** A submission with every answer and mark that a stand's tablet sends. */
export function standLead() {
  const data = {
    ...LEAD,
    phone: '11987654321',
    phone_e164: '+5511987654321',
  };
  const context = {
    page_url: 'https://example.com/estande',
    notice_version: '0a1b2c3d',
    marketing_opt_in: true,
    event: 'expo-abf-2025',
    device_id: '6f1f0c1e-3b7a-4d52-9c11-2a4e5d6f7a80',
    device_name: 'Balcão',
    device_number: 1,
  };
  return submission(data, { context });
}

/** Every row of `form_submissions`, oldest change first, with ISO times. */
export async function storedLeads(backend) {
  const rows = await backend.query(
    `select lead from public.form_submissions as person, jsonb_array_elements(private.person_json(person)) as lead
     where person_id is null order by lead -> 'revision'`,
  );
  return rows.map(({ lead }) => lead);
}
