import { randomUUID } from 'node:crypto';
import { summarize } from '../../src/domain/people/summary';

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

/** The person of a first lead and of any later ones, as a device reads them. */
export const personOf = (first, ...later) => ({
  ...first,
  later: later.map((other) => ({ ...other, person_id: first.id })),
  activities: first.activities ?? [],
});

/** What a list holds of a person who has only this lead. */
export const summaryOf = (only) => summarize(personOf(only));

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

/** The notes on the server, each as `<its person's name>: <text>`, oldest first. */
export async function storedNotes(backend) {
  const rows = await backend.query(
    `select concat(person.data ->> 'name', ': ', note.data ->> 'text') as line
     from public.activities as note join public.form_submissions as person on person.id = note.person_id
     where kind = 'note' order by at, position`,
  );
  return rows.map(({ line }) => line);
}
