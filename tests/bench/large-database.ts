// Three years of a busy team, for the benchmarks that run on PostgreSQL. The rows are written with the
// triggers off, so this file also fills the columns that the triggers would have kept.
import { connectAs } from '../support/postgres';

const SELLERS = 15;
const account = (number, role, name) => ({
  id: `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`,
  email: `${role}${number}@example.com`,
  role,
  name,
});

/** The first seller never closes anyone, so one lead in fifteen is an open person of theirs. */
export const TEAM = {
  sellers: Array.from({ length: SELLERS }, (_, at) =>
    account(at + 1, 'sales', `Vendedor ${at + 1}`),
  ),
  admin: account(101, 'admin', 'Gerente'),
  marketing: account(102, 'marketing', 'Analista'),
};

/** A connection on which every call is made by one of `TEAM`. */
export const connectAsMember = (connect, { id, email }) =>
  connectAs(connect, 'authenticated', { sub: id, email });

const HELPERS = `
  create function pg_temp.pick(options text[], chance float8) returns text language sql immutable
    as 'select options[1 + floor(chance * cardinality(options))::integer]';
  create function pg_temp.iso(instant timestamptz) returns text language sql stable
    as $$ select to_char(instant at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') $$;
  create function pg_temp.day(instant timestamptz) returns text language sql stable
    as $$ select to_char(instant at time zone interval '-03:00', 'YYYY-MM-DD') $$;
  create function pg_temp.past(instant timestamptz) returns timestamptz language sql stable
    as 'select case when instant < now() then instant end';`;

// Every tenth lead is by someone who has written before. A step that has not happened has no time.
const stories = (leads) => `
  create temporary table stories as
  with drawn as materialized (
    select n, case when n % 10 = 7 then n - 1 - 10 * floor(random() * least(n / 10, ${leads} / 300))::integer else n end as who,
      date_trunc('milliseconds', now() - interval '1095 days' * (${leads} + 1 - n) / ${leads}) as at,
      random() as depth, random() as fate, random() as origin, random() as taste, 0.3 + random() * 1.4 as pace,
      case when n % ${SELLERS} = 0 then 1 else 2 + floor(random() * ${SELLERS - 1})::integer end as seller
    from generate_series(1, ${leads}) as n
  ), dated as (
    select *, pg_temp.past(at + pace * interval '5 hours') as called_at,
      pg_temp.past(case when depth < 0.45 then at + pace * interval '2 days' end) as contacted_at,
      pg_temp.past(case when depth < 0.14 then at + pace * interval '5 days' end) as arranged_at,
      at + pace * interval '10 days' as meets_at,
      pg_temp.past(case when depth < 0.05 then at + pace * interval '16 days' end) as cof_at,
      pg_temp.past(case when depth < 0.02 and seller > 1 then at + pace * interval '16 days' + interval '12 days' end) as signed_at,
      pg_temp.past(case when depth >= 0.02 and seller > 1 and fate < 0.8 then at + pace * interval '25 days' end) as lost_at
    from drawn
  )
  select dated.*, md5('lead ' || n)::uuid as id, md5('lead ' || who)::uuid as person, members.id as owner_id, members.name as owner,
    members.email as owner_email, case
      when signed_at is not null then 'contract' when cof_at is not null then 'cof' when arranged_at is not null then 'meeting'
      when contacted_at is not null then 'contacted' else 'new'
    end as reached,
    case when meets_at > now() then 'scheduled' when depth < 0.11 then 'attended' else 'noShow' end as meeting,
    pg_temp.pick('{Sem resposta, Sem resposta, Sem capital, Desistiu, Escolheu outra franquia}', fate / 0.8) as reason,
    pg_temp.pick('{14997, 19997, 49997, 99997}', taste)::integer as price
  from dated join private.members on members.name = 'Vendedor ' || seller`;

const leadRows = (leads) => `
  insert into public.form_submissions (
    id, person_id, form_id, came_by, data, context, work, work_changes, suspected_spam, captured_at, created_at, revision,
    model_id, event_id, slot, phone_key, email_key, name_key, alerted_at, source, first_contact_at
  )
  select id, nullif(person, id), case when books then 'scheduling' else 'contact' end, case when origin < 0.1 then 'stand' else 'form' end,
    jsonb_build_object(
      'name', name, 'email', email, 'phone', phone, 'phone_e164', '+55' || phone, 'city', 'Cidade ' || who % 400,
      'state', pg_temp.pick('{SP, SP, SP, RJ, MG, PR, RS, SC, BA, PE, GO, CE, DF}', who % 13 / 13.0), 'investmentAmount', price::text
    ) || case when books then '{"preferred_day": "quinta-25", "preferred_time": "13h-15h"}' else '{}' end::jsonb,
    jsonb_strip_nulls(jsonb_build_object(
      'page_url', 'https://franquia.example.com/', 'notice_version', '1', 'marketing_opt_in', taste < 0.4, 'model', model,
      'event_id', fair, 'device_id', case when origin < 0.1 then 'tablet-' || n % 4 end,
      'utm_source', source, 'utm_campaign', source || '-' || to_char(at, 'YYYY-MM')
    )),
    case when who <> n then '{}' else jsonb_strip_nulls(jsonb_build_object(
      'owner_id', owner_id, 'owner', owner, 'firstContactAt', pg_temp.iso(called_at),
      'stage', case when lost_at is null then nullif(reached, 'new') else 'lost' end,
      'nextAction', case when coalesce(lost_at, signed_at) is null and called_at is not null and taste < 0.5
        then pg_temp.day(least(at + interval '60 days', now() + (pace - 0.5) * interval '10 days')) end,
      'cofDate', pg_temp.day(cof_at), 'contractDate', pg_temp.day(signed_at), 'dealValue', case when cof_at is not null then price end
    ))
      || case when lost_at is null then '{}' else jsonb_build_object('lostReason', reason, 'lostFrom', reached) end
      || case when arranged_at is null then '{}' else jsonb_build_object('meeting', meeting, 'meetingDate', pg_temp.day(meets_at), 'meetingTime', '14:00') end
    end,
    case when who <> n or coalesce(lost_at, contacted_at) is null then '{}' else jsonb_build_object('stage', jsonb_build_object(
      'by', owner_email, 'at', pg_temp.iso(greatest(contacted_at, arranged_at, cof_at, signed_at, lost_at))
    )) end,
    n % 500 = 1, at, at, n + case when who = n then ${leads} else 0 end,
    model, fair, case when books then fair || ' quinta-25 13h-15h' end, phone, email, lower(name), case when who = n then at end,
    case when origin < 0.1 then '(stand)' else source end, case when who = n then date_trunc('milliseconds', called_at) end
  from (
    select *, pg_temp.pick('{Ana, Bruno, Carla, Davi, Elisa, Fabio, Gabi, Hugo, Iara, Joel, Lia}', who % 11 / 11.0) || ' Exemplo ' || who as name,
      'pessoa' || who || '@example.com' as email, '119' || 60000000 + who * 7 as phone, origin between 0.1 and 0.11 as books,
      pg_temp.pick('{home_franchise, office, store, prime}', taste) as model,
      case when origin <= 0.11 then 'feira-' || to_char(at, 'YYYY-Q') end as fair,
      case when origin > 0.25 then pg_temp.pick('{google, google, instagram, instagram, facebook, portal}', (origin - 0.25) / 0.75) end as source
    from stories order by n offset 0
  ) as story`;

const ACTIVITY_COLUMNS =
  'public.activities (person_id, lead_id, kind, author_id, author, at, data)';
const stage = (to, from) => `'{"stage": "${to}", "former": {"stage": "${from}"}}'`;

const STEPS = `
  insert into ${ACTIVITY_COLUMNS}
  select id, id, kind, case when kind <> 'owner' then owner_id end, case when kind <> 'owner' then owner end,
    date_trunc('milliseconds', step.at), data
  from stories, lateral (
    select 'owner', at, jsonb_build_object('owner_id', owner_id, 'owner', owner, 'former', '{"owner_id": null, "owner": null}'::jsonb)
    union all select 'call', called_at, '{"channel": "phone", "outcome": "noAnswer"}'
    union all select 'call', contacted_at, '{"channel": "phone", "outcome": "talked"}'
    union all select 'stage', contacted_at, '{"stage": "contacted", "former": {"stage": null}}'
    union all select 'stage', arranged_at, ${stage('meeting', 'contacted')}
    union all select 'meeting', arranged_at, jsonb_build_object(
      'meeting', 'scheduled', 'meetingDate', pg_temp.day(meets_at), 'meetingTime', '14:00',
      'former', '{"meeting": null, "meetingDate": null, "meetingTime": null}'::jsonb
    ) where arranged_at is not null
    union all select 'meeting', pg_temp.past(meets_at), jsonb_build_object(
      'meeting', meeting, 'meetingDate', pg_temp.day(meets_at), 'meetingTime', '14:00', 'former', '{"meeting": "scheduled"}'::jsonb
    ) where arranged_at is not null
    union all select 'stage', cof_at, ${stage('cof', 'meeting')}
    union all select 'stage', signed_at, ${stage('contract', 'cof')}
    union all select 'stage', lost_at, jsonb_build_object(
      'stage', 'lost', 'lostReason', reason, 'lostFrom', reached,
      'former', jsonb_build_object('stage', nullif(reached, 'new'), 'lostReason', null, 'lostFrom', null)
    ) where lost_at is not null
  ) as step (kind, at, data)
  where who = n and step.at is not null`;

// Further attempts and notes, spread evenly over the people who have been called, make up the number.
const filler = (missing) => `
  with called as (select *, row_number() over () as place, count(*) over () as people from stories where who = n and called_at is not null)
  insert into ${ACTIVITY_COLUMNS}
  select id, id, case when taste < 0.2 then 'note' else 'call' end, owner_id, owner,
    date_trunc('milliseconds', least(now(), called_at + nth * pace * interval '20 hours')), case
      when taste < 0.2 then '{"text": "Pediu a apresentação por e-mail, e vai conversar com a família."}'
      when taste < 0.6 then '{"channel": "whatsapp", "outcome": "sent"}' else '{"channel": "phone", "outcome": "noAnswer"}'
    end::jsonb
  from called, generate_series(1, (place * ${missing} / people - (place - 1) * ${missing} / people)::integer) as nth`;

// A CRM has been sent every lead, and one post in a thousand failed for good.
const DELIVERIES = `
  with crm as (
    insert into private.destinations (kind, name, url, events, secret, active_at)
    values ('webhook', 'CRM', 'https://crm.example.com/leads', '{lead.created, lead.updated, lead.erased}', private.new_secret(), now())
    returning id
  )
  insert into private.deliveries (destination_id, event, lead_id, queued_at, next_at, attempts, tried_at, status, error)
  select crm.id, 'lead.created', stories.id, at, null, 1, at, case when n % 1000 = 0 then 500 else 200 end, case when n % 1000 = 0 then 'status' end
  from stories, crm`;

/** Building an index once is several times quicker than keeping it through a load. */
async function withoutIndexes(client, load) {
  const { rows } = await client.query(`
    select coalesce('alter table ' || conrelid::regclass || ' drop constraint ' || conname, 'drop index ' || indexrelid::regclass) as drop,
      coalesce('alter table ' || conrelid::regclass || ' add constraint ' || conname || ' ' || pg_get_constraintdef(held.oid), pg_get_indexdef(indexrelid)) as make
    from pg_index left join pg_constraint as held on conindid = indexrelid
    where indrelid = any ('{public.form_submissions, public.activities, private.deliveries}'::regclass[])
    order by contype is distinct from 'f'`);
  for (const { drop } of rows) await client.query(drop);
  await load();
  for (const { make } of rows.toReversed()) await client.query(make);
}

/** Fills a migrated, empty database through a superuser's connection. A size always gives the same people, dated back from now. */
export async function fillLargeDatabase(client, { leads = 500_000, activities = leads * 4 } = {}) {
  for (const { id, email, role, name } of [...TEAM.sellers, TEAM.admin, TEAM.marketing]) {
    await client.query(
      'insert into auth.users (id, email, email_confirmed_at, raw_user_meta_data) values ($1, $2, now(), $3)',
      [id, email, { full_name: name }],
    );
    await client.query('insert into public.admins (email, role) values ($1, $2)', [email, role]);
  }
  await client.query(`
    update public.sync_state set assignment = 'turn', submission_limit = 1000000;
    set session_replication_role = replica; set jit = off; set work_mem = '256MB'; set maintenance_work_mem = '512MB';
    select setseed(0.27); ${HELPERS}`);
  await withoutIndexes(client, async () => {
    await client.query(stories(leads));
    await client.query(leadRows(leads));
    const { rowCount } = await client.query(STEPS);
    if (rowCount < activities) await client.query(filler(activities - rowCount));
    await client.query(DELIVERIES);
  });
  await client.query(`select setval('private.revisions', ${2 * leads})`);
  await client.query('discard all');
  await client.query('vacuum analyze');
}
