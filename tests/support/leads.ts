import { randomUUID } from 'node:crypto';

/** A lead as the server hands it to an admin. */
export function lead(data = {}, rest = {}) {
  const captured_at = rest.captured_at ?? '2025-06-25T15:00:00.000Z';
  return {
    id: randomUUID(),
    form_id: 'contact',
    data: { name: 'Visitante Teste', ...data },
    context: {},
    rating: null,
    work: {},
    suspected_spam: false,
    captured_at,
    created_at: captured_at,
    deleted_at: null,
    revision: 1,
    ...rest,
  };
}

export const booking = (name, preferred_day, preferred_time, rest = {}) =>
  lead(
    { name, preferred_day, preferred_time },
    {
      form_id: 'scheduling',
      context: { event: 'expo-abf-2025' },
      event_id: 'expo-abf-2025',
      ...rest,
    },
  );

/** Stores leads under their own ids, as a script with the secret key would. */
export async function storeLeads(backend, leads) {
  const { error } = await backend
    .client(backend.keys.secret)
    .from('form_submissions')
    .insert(leads);
  if (error) throw error;
}

/** Inserts leads named 'Visitante Teste 1' and so on, as a script with the secret key would. */
export const insertLeads = (backend, count, first = 1) =>
  backend.query(
    `insert into public.form_submissions (form_id, data, created_at)
     select 'contact', jsonb_build_object('name', 'Visitante Teste ' || n, 'phone', '11987654321'), now()
     from generate_series($1::int, $2::int) as n returning id`,
    [first, first + count - 1],
  );
