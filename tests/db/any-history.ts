// People with any history: mistakes, moves back, second leads, joins and what a script might write.
import fc from 'fast-check';
import { addDays } from '../../src/domain/formats/time';
import { REASON_TEXTS } from '../../src/domain/pipeline/loss-reasons';

const FIRST_DAY = '2025-05-24';
export const FAIRS = ['feira-a', 'feira-b'];

const { constantFrom: oneOf, record } = fc;
const sometimes = (value, freq = 3) => fc.option(value, { nil: undefined, freq });
const rarely = (value) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 12 }, { arbitrary: value, weight: 1 });

const day = fc.nat(44).map((days) => addDays(FIRST_DAY, days));
const anyDay = fc.oneof({ arbitrary: day, weight: 8 }, oneOf('2025-06-31', '2025-06-1x', 7, null));
/** Two of these times lie on either side of São Paulo's midnight. */
const instant = fc
  .tuple(day, oneOf('02:59:59.999', '03:00:00.000', '15:30:00.000'))
  .map(([date, time]) => `${date}T${time}Z`);

const anyLead = record({
  form_id: oneOf('contact', 'contact', 'scheduling'),
  captured_at: instant,
  state: sometimes(oneOf('SP', ' pr', 'Bahia', '')),
  suspected_spam: rarely(oneOf(true)),
  booking: oneOf('confirmed', 'attended', 'noShow', 'requested'),
  context: record({
    event_id: sometimes(oneOf(...FAIRS), 2),
    event: rarely(oneOf('antiga')),
    date: sometimes(day, 8),
    model: sometimes(oneOf('office', 'store')),
    utm_source: sometimes(oneOf(' Google ', 'google.com.br', 'a_b.c', '-'), 2),
    utm_campaign: sometimes(oneOf('VERÃO', 'verão', 'owner.x'), 2),
    gclid: rarely(oneOf('a')),
    manual_source: rarely(oneOf('referral')),
    test: rarely(oneOf(true)),
  }),
});

const often = (arbitrary, weight) => ({ arbitrary, weight });
const anyChange = (owners) =>
  fc.oneof(
    often(record({ stage: oneOf('new', 'contacted', 'meeting', 'meeting', 'paused') }), 4),
    often(record({ stage: oneOf('cof'), cofDate: sometimes(anyDay) }), 2),
    often(
      record({
        stage: oneOf('contract'),
        contractDate: sometimes(anyDay),
        dealValue: oneOf(14_997, 0.1, 19_997.9, '9', null),
      }),
      2,
    ),
    often(
      record({
        stage: oneOf('lost'),
        lostFrom: oneOf('new', 'contacted', 'meeting', 'cof', 'contract', null),
        lostReason: oneOf(...REASON_TEXTS.keys(), 'Teste Sigiloso mudou', null),
      }),
      2,
    ),
    often(
      record({
        meeting: oneOf('scheduled', 'attended', 'attended', 'noShow', 'cancelled', null),
        meetingDate: sometimes(anyDay),
      }),
      4,
    ),
    often(
      oneOf(...owners.map((owner_id) => ({ owner_id })), { owner_id: null, owner: 'Externo' }),
      3,
    ),
    record({ nextAction: day, firstContactAt: fc.oneof(instant, oneOf('2025-13-45')) }),
    oneOf({ model: 'prime' }, { bookingDate: '2025-06-10' }, { spam: true }, { trashed: true }),
  );

const anyStep = (owners) =>
  fc.oneof(
    often(record({ at: instant, work: anyChange(owners) }), 24),
    often(record({ at: instant, call: oneOf('stands', 'stands', 'taken back') }), 8),
    record({ at: instant, join: oneOf(true) }),
  );

export const anyPerson = (owners) =>
  record({
    leads: fc.array(anyLead, { minLength: 1, maxLength: 3 }),
    steps: fc.array(anyStep(owners), { maxLength: 9, size: 'max' }),
  });

/** The database's own triggers turn each change into its activities, dated as a device's would be. */
const liveThrough = (steps) => `
  do $$
  declare
    step jsonb;
    person public.form_submissions;
    other public.form_submissions;
    call uuid;
  begin
    for step in select jsonb_array_elements($json$${JSON.stringify(steps)}$json$) loop
      perform set_config('vitrine.made_at', step ->> 'at', true);
      person := private.person_named((step ->> 'lead')::uuid);
      other := private.person_named((step ->> 'other')::uuid);
      call := gen_random_uuid();
      if step ? 'work' then
        update public.form_submissions set work = work || (step -> 'work') where id = person.id;
      elsif step ? 'call' then
        perform private.append(person, 'call', '{"channel": "phone", "outcome": "noAnswer"}', call);
        perform private.take_back('admin', call, gen_random_uuid()) where step ->> 'call' = 'taken back';
      elsif person.id <> other.id and not (person.context || other.context) ? 'test' then
        perform private.join_people(person, other, call);
      end if;
    end loop;
  end;
  $$`;

export async function storeHistories(backend, people) {
  const idOf = (person, lead = 0) =>
    `00000000-0000-4000-8000-${String(person * 10 + lead).padStart(12, '0')}`;
  const leads = people.flatMap((person, number) =>
    person.leads.map(({ state, booking, suspected_spam = false, ...lead }, at) => ({
      ...lead,
      id: idOf(number, at),
      data: { name: 'Teste Sigiloso', email: `teste${number}@example.com`, state },
      work: lead.form_id === 'scheduling' ? { booking } : {},
      suspected_spam,
    })),
  );
  const columns = 'id, form_id, data, context, work, suspected_spam, captured_at';
  await backend.query(
    `insert into public.form_submissions (${columns}, created_at)
     select ${columns}, now() - interval '1 hour' + ordinality * interval '1 second'
     from jsonb_populate_recordset(null::public.form_submissions, $1::text::jsonb) with ordinality`,
    [JSON.stringify(leads)],
  );
  const steps = people.flatMap((person, number) =>
    person.steps.map((step) => ({ ...step, lead: idOf(number), other: idOf(number + 1) })),
  );
  await backend.query(liveThrough(steps));
}
