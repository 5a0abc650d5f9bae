-- Results by the day things happened, at a cost that follows the period. Marketing's pull no longer counts the leads.

-- The team, its playbook and how the destinations fare. Null while `known` is still its version.
create or replace function private.team_overview(viewer_role text, known text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  overview jsonb := jsonb_build_object(
    'members', (select jsonb_agg(jsonb_build_object('id', id, 'name', name, 'role', role, 'away', away) order by lower(name), id)
                from private.members),
    'whatsapp_template', (select whatsapp_template from public.sync_state),
    'playbook', (select playbook from public.sync_state),
    -- A destination that only rebuilds the site gets no leads.
    'has_destinations', exists (select from private.destinations where kind = 'webhook' and events <> '{site.published}'),
    'troubles', (select coalesce(jsonb_agg(jsonb_build_object('name', name, 'health', health) order by name), '[]')
                 from private.webhook_health where viewer_role = 'admin' and health <> 'working')
  ) || jsonb_strip_nulls(jsonb_build_object(
    'on_hold', (select jsonb_agg(id order by id) from private.places where viewer_role = 'admin' and on_hold),
    'destinations', (select jsonb_agg(id order by id) from private.destinations where viewer_role = 'admin' and kind = 'webhook')
  ));
  version text := md5(overview::text);
begin
  return case when version is distinct from known then overview || jsonb_build_object(
    'version', version, 'read_at', case viewer_role when 'admin' then private.iso(now()) end,
    -- A device that is still on release 2 refuses a team without this key.
    'totals', null
  ) end;
end;
$$;

drop function private.lead_totals();
drop view private.counted_leads;
drop view private.counted_people;

-- Null if it is not a `YYYY-MM-DD` day.
create function private.day_in(written text) returns date
language plpgsql stable strict set search_path = '' as $$
begin
  return case when written ~ '^[1-9]\d{3}-\d\d-\d\d$' then written::date end;
exception when data_exception then
  return null;
end;
$$;

-- São Paulo has had no summer time since 2019, and an offset is quicker than a zone's name.
create function private.day_of(instant timestamptz) returns date
language sql immutable as $$
  select (instant at time zone interval '-03:00')::date;
$$;

-- The instant at which a caller's day starts, or one that many days later.
create function private.start_of(day text, days_later integer default 0) returns timestamptz
language plpgsql stable strict set search_path = '' as $$
begin
  if private.day_in(day) is null then
    raise sqlstate 'PT400' using message = 'first_day and last_day must be days, as YYYY-MM-DD';
  end if;
  return (day::date + days_later)::timestamp at time zone 'America/Sao_Paulo';
end;
$$;

-- A stage's place on the way to a contract. Null for `lost`, and for a stage that is not known.
create function private.place_of(stage text) returns integer
language sql immutable as $$
  select case stage when 'new' then 0 when 'contacted' then 1 when 'meeting' then 2 when 'cof' then 3 when 'contract' then 4 end;
$$;

create index leads_by_arrival on public.form_submissions (least(captured_at, created_at));
-- For counting everyone without reading them.
create index people_to_count on public.form_submissions (suspected_spam) where person_id is null and deleted_at is null and context -> 'test' is distinct from 'true';

-- Everyone but the trash, tests and spam, as their first lead has them. `reached` is the place of their stage, or of the one
-- that they were lost from. A contract that was then lost does not stand. The device has the same rule, as `furthestStage`.
create view private.counted_people as
  select id, source, first_contact_at, context, work, model_id, event_id, data, least(captured_at, created_at) as filled_in_at,
    case work ->> 'stage'
      when 'lost' then case work ->> 'lostFrom'
        when 'contacted' then 1 when 'meeting' then 2 when 'cof' then 3 else case when work ->> 'cofDate' <> '' then 3 else 0 end
      end
      else coalesce(private.place_of(work ->> 'stage'), 0)
    end as reached
  from public.form_submissions as person
  where person_id is null and deleted_at is null and context -> 'test' is distinct from 'true'
    and (not private.is_spam(person) or not private.is_only_spam(person));

-- How many people an admin's full list has: everyone but the trash and tests. Suspected spam is in it, since it may be a person.
create function public.count_people() returns integer
language plpgsql stable security definer set search_path = '' set jit = off as $$
begin
  perform private.require_role('admin', 'marketing');
  return (
    select count(*) from public.form_submissions where person_id is null and deleted_at is null and context -> 'test' is distinct from 'true'
  );
end;
$$;
revoke all on function public.count_people from public, anon;
grant execute on function public.count_people to authenticated;

-- The row of a lead whose person has this `work`. The device has the same rule, as `rowOf`.
create function private.row_of(group_by text, work jsonb, source text, context jsonb, event_id text, model_id text) returns text
language sql immutable as $$
  select coalesce(case group_by
    when 'source' then source
    when 'campaign' then coalesce(
      nullif(lower(left(btrim(context ->> 'utm_campaign'), 200)), ''), case when context ->> 'gclid' <> '' then '(gclid)' end
    )
    when 'event' then coalesce(event_id, '/' || left(nullif(context ->> 'event', ''), 200))
    when 'model' then coalesce(nullif(work ->> 'model', ''), model_id)
    else coalesce(nullif(work ->> 'owner_id', ''), work ->> 'owner')
  end, '');
$$;

-- The table by origin, for those who arrived on the São Paulo days from `first_day` to `last_day`, either of which may be null:
-- the 500 largest groups, and the total, whose key is null. A person counts once in each row that has a lead of theirs.
-- Owners are grouped by account: `key` is their name today, and `owner_id` their id.
create or replace function public.read_results(group_by text, first_day text default null, last_day text default null) returns jsonb
language plpgsql stable security definer
set search_path = '' set jit = off set plan_cache_mode = force_custom_plan set work_mem = '32MB' as $$
declare
  starts timestamptz;
  ends timestamptz;
begin
  perform private.require_role('admin', 'marketing');
  if coalesce(group_by, '') not in ('source', 'campaign', 'event', 'model', 'owner') then
    raise sqlstate 'PT400' using message = 'group_by must be source, campaign, event, model or owner';
  end if;
  starts := coalesce(private.start_of(first_day), '-infinity');
  ends := coalesce(private.start_of(last_day, 1), 'infinity');
  return (
    -- Most people have one lead, so only the later ones are checked for someone who is counted already.
    with returned as (
      select person.id, private.row_of(group_by, person.work, later.source, later.context, later.event_id, later.model_id) as key,
        person.work ->> 'owner' as owner, case when person.filled_in_at >= starts and person.filled_in_at < ends
          then private.row_of(group_by, person.work, person.source, person.context, person.event_id, person.model_id)
        end as first_key
      from public.form_submissions as later, lateral (select * from private.counted_people where id = later.person_id offset 0) as person
      where later.person_id is not null and not private.is_spam(later)
        and least(captured_at, created_at) >= starts and least(captured_at, created_at) < ends
    ), leads as materialized (
      select private.row_of(group_by, work, source, context, event_id, model_id) collate "C" as key,
        case group_by when 'owner' then work ->> 'owner' end as owner, true as in_total, reached,
        date_part('epoch', first_contact_at - filled_in_at) / 60 as wait
      from private.counted_people where filled_in_at >= starts and filled_in_at < ends
      union all
      select key, max(owner), first_key is null and row_number() over (partition by id) = 1, 0, null
      from returned where key is distinct from first_key group by id, key, first_key
    )
    select jsonb_agg((to_jsonb(line) - 'owner') || case when key <> '' and key <> coalesce(owner, '') and group_by = 'owner' then jsonb_build_object(
      'owner_id', key, 'key', coalesce((select name from private.members where id::text = key), owner, key)
    ) else '{}' end) from (
      select key, max(owner collate "C") as owner, case when key is null then count(*) filter (where in_total) else count(*) end as leads,
        count(*) filter (where reached >= 2) as meeting, count(*) filter (where reached >= 3) as cof, count(*) filter (where reached = 4) as contract,
        round((percentile_cont(0.5) within group (order by greatest(wait, 0)) filter (where wait is not null))::numeric) as minutes
      from leads group by rollup (key) order by 3 desc, key nulls first limit 501
    ) as line
  );
end;
$$;
revoke all on function public.read_results from public, anon;
grant execute on function public.read_results to authenticated;

create index leads_by_fair on public.form_submissions (event_id) where event_id is not null;

-- How many people have a lead from one fair, booked and came, and how far those got whose first lead it was.
create function public.read_fair(fair text) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
begin
  perform private.require_role('admin', 'marketing');
  return (
    select jsonb_build_object(
      'leads', count(distinct person.id),
      'bookings', count(distinct person.id) filter (where form_id = 'scheduling'),
      'attended', count(distinct person.id) filter (where form_id = 'scheduling' and work ->> 'booking' = 'attended'),
      'reached-meeting', count(*) filter (where person_id is null and reached >= 2),
      'reached-cof', count(*) filter (where person_id is null and reached >= 3),
      'reached-contract', count(*) filter (where person_id is null and reached = 4)
    )
    from public.form_submissions as lead,
      lateral (select id, reached from private.counted_people where id = coalesce(lead.person_id, lead.id) offset 0) as person
    where event_id = fair and (person_id is null or not private.is_spam(lead))
  );
end;
$$;
revoke all on function public.read_fair from public, anon;
grant execute on function public.read_fair to authenticated;

-- What happened in a period, by the day that it happened. src/domain/results/measures.ts has the same rules, and says why.

create index calls_and_moves_by_time on public.activities (kind, at) include (person_id, id) where kind in ('call', 'stage');
create index activities_taken_back on public.activities ((data ->> 'activity')) where kind = 'take_back';
create index meeting_activities_by_day on public.activities ((data ->> 'meetingDate')) where kind = 'meeting';
create index people_by_meeting_day on public.form_submissions ((work ->> 'meetingDate')) where work ->> 'meetingDate' is not null;
create index people_by_cof_day on public.form_submissions ((work ->> 'cofDate')) where work ->> 'cofDate' is not null;
create index people_by_contract_day on public.form_submissions ((work ->> 'contractDate')) where work ->> 'contractDate' is not null;
create index bookings_by_day on public.form_submissions (coalesce(work ->> 'bookingDate', context ->> 'date')) where form_id = 'scheduling';

-- What someone typed may name a person, so it is only `other`. The texts are those of src/domain/pipeline/loss-reasons.ts.
create function private.loss_reason(written text) returns text
language sql immutable as $$
  select case
    when coalesce(written, '') = '' then ''
    when written in ('Sem resposta', 'Não respondeu', 'No reply') then 'silent'
    when written in ('Sem capital no momento', 'No funds for now') then 'funds'
    when written in ('Escolheu outra rede', 'Chose another network') then 'rival'
    when written in ('Desistiu', 'Gave up') then 'gaveUp'
    when written in ('Número errado', 'Wrong number') then 'wrongNumber'
    else 'other'
  end;
$$;

-- The meetings on record for these days: the latest arranged one, earlier ones that the person came to, and bookings at a fair.
create function private.meetings_between(first_day text, last_day text) returns table (person uuid, day text, attended boolean)
language sql stable as $$
  select id, work ->> 'meetingDate', work @> '{"meeting": "attended"}' from public.form_submissions
  where work ->> 'meetingDate' between first_day and last_day and coalesce(work ->> 'meeting', '') in ('', 'scheduled', 'attended')
  union all
  select person_id, data ->> 'meetingDate', true from public.activities as told
  where kind = 'meeting' and data ->> 'meetingDate' between first_day and last_day and data ->> 'meeting' = 'attended'
    and data ->> 'meetingDate' is distinct from (select work ->> 'meetingDate' from public.form_submissions where id = told.person_id)
    and not exists (
      select from public.activities as later where person_id = told.person_id and kind = 'meeting'
        and data -> 'meetingDate' = told.data -> 'meetingDate' and (at, position) > (told.at, told.position) offset 0
    )
  union all
  select coalesce(person_id, id), coalesce(work ->> 'bookingDate', context ->> 'date'), work ->> 'booking' = 'attended'
  from public.form_submissions as booking
  where form_id = 'scheduling' and coalesce(work ->> 'bookingDate', context ->> 'date') between first_day and last_day
    and work ->> 'booking' in ('confirmed', 'attended') and not private.is_spam(booking);
$$;

-- The days on which a person last crossed into each stage or past it, and first came to two of them.
create function private.moves_of(person uuid)
returns table (contacted date, meeting date, cof date, contract date, first_meeting date, first_cof date)
language sql stable as $$
  select
    private.day_of(max(at) filter (where place >= 1 and before < 1)), private.day_of(max(at) filter (where place >= 2 and before < 2)),
    private.day_of(max(at) filter (where place >= 3 and before < 3)), private.day_of(max(at) filter (where place >= 4 and before < 4)),
    private.day_of(min(at) filter (where place = 2)), private.day_of(min(at) filter (where place = 3))
  from (
    select at, private.place_of(data ->> 'stage') as place, lag(private.place_of(data ->> 'stage'), 1, 0) over (order by at, position) as before
    from public.activities where person_id = person and kind = 'stage' and private.place_of(data ->> 'stage') is not null
  ) as moves;
$$;

-- One line for each figure that counts anyone: a measure's total, whose `by` is empty, and its parts. docs/database.md lists them.
create function public.read_period(first_day text, last_day text) returns jsonb
language plpgsql stable security definer
set search_path = '' set jit = off set plan_cache_mode = force_custom_plan set work_mem = '32MB' as $$
declare
  starts timestamptz;
  ends timestamptz;
  days daterange;
begin
  perform private.require_role('admin', 'marketing');
  starts := private.start_of(coalesce(first_day, ''));
  ends := private.start_of(coalesce(last_day, ''), 1);
  if ends <= starts or last_day::date - first_day::date > 365 then
    raise sqlstate 'PT400' using message = 'last_day must be first_day, or at most 365 days after it';
  end if;
  days := daterange(first_day::date, last_day::date, '[]');
  return (
    with calls as materialized (
      select person_id as id, array_agg(distinct private.day_of(at)) as called_on, count(*) as attempts from public.activities as call
      where kind = 'call' and at >= starts and at < ends and not exists (
        select from public.activities where kind = 'take_back' and data ->> 'activity' = call.id::text and person_id = call.person_id
      )
      group by person_id
    ), meetings as materialized (
      select person as id, private.day_in(day) as day, attended from private.meetings_between(first_day, last_day)
    ), moved as materialized (
      select id, owner, name, reached, value, has_date, reason, private.day_of(filled_in_at) as arrived,
        moves.contacted,
        case when reached >= 2 then moves.meeting end as meeting,
        case when reached >= 3 then coalesce(cof_date, moves.cof) end as cof,
        case when reached = 4 then coalesce(contract_date, moves.contract) end as contract,
        case when reached >= 2 then moves.first_meeting end as first_meeting,
        case when reached >= 3 then coalesce(cof_date, moves.first_cof) end as delivered,
        case when is_lost then (
          select private.day_of(at) from public.activities
          where person_id = candidate.id and kind = 'stage' and data ->> 'stage' = 'lost' order by at desc limit 1
        ) end as lost
      from (
        select person_id as id from public.activities where kind = 'stage' and at >= starts and at < ends
        union select id from public.form_submissions where work ->> 'cofDate' between first_day and last_day
        union select id from public.form_submissions where work ->> 'contractDate' between first_day and last_day
        union select id from meetings
      ) as candidate, lateral (
        select private.row_of('owner', work, null, null, null, null) as owner, work ->> 'owner' as name, reached, filled_in_at,
          work ->> 'stage' = 'lost' as is_lost, work ->> 'lostReason' as reason,
          case jsonb_typeof(work -> 'dealValue') when 'number' then (work -> 'dealValue')::numeric end as value,
          private.day_in(work ->> 'meetingDate') is not null as has_date,
          private.day_in(work ->> 'cofDate') as cof_date, private.day_in(work ->> 'contractDate') as contract_date
        from private.counted_people where id = candidate.id offset 0
      ) as person left join lateral (select * from private.moves_of(candidate.id) where reached > 0 offset 0) as moves on true
    ), met as (
      select id, owner, name, day from meetings join moved using (id) where day is not null and (attended or day <= coalesce(lost, day))
      union
      select id, owner, name, first_meeting from moved where first_meeting <@ days and not has_date and not exists (
        select from private.leads_of(moved.id) as booking
        where form_id = 'scheduling' and work ->> 'booking' in ('confirmed', 'attended') and not private.is_spam(booking) offset 0
      )
    ),
    -- One row for each person and measure. `parts` has pairs of a part and its key.
    facts (measure, owner, name, on_days, amount, parts) as materialized (
      select 'new', private.row_of('owner', work, null, null, null, null), work ->> 'owner', array[private.day_of(filled_in_at)], null::numeric,
        array['state', coalesce(substring(upper(coalesce(nullif(btrim(coalesce(work ->> 'contact:state', data ->> 'state')), ''), (
          select btrim(later.data ->> 'state') from public.form_submissions as later
          where later.person_id = person.id and btrim(later.data ->> 'state') <> '' order by created_at, captured_at, id limit 1
        ))) from '^[A-Z]{2}$'), '')]
      from private.counted_people as person where filled_in_at >= starts and filled_in_at < ends
      union all
      select 'attempts', private.row_of('owner', work, null, null, null, null), work ->> 'owner', called_on, attempts, '{}'
      from calls, lateral (select work from private.counted_people where id = calls.id offset 0) as person
      union all
      select 'meetings', owner, name, array_agg(day), null, '{}' from met group by id, owner, name
      union all
      select 'cofs', owner, name, array[delivered], null, '{}' from moved where delivered <@ days
      union all
      select 'contracts', owner, name, array[contract], coalesce(value, 0), array['value', case when value is null then '' else 'set' end]
      from moved where contract <@ days
      union all
      select 'lost', owner, name, array[lost], null,
        array['reason', private.loss_reason(reason), 'stage', ('{new, contacted, meeting, cof}'::text[])[reached + 1]]
      from moved where lost <@ days
    ), sums as materialized (
      select measure, owner, parts, max(name collate "C") as name, count(*) as people, sum(amount) as amount from facts group by 1, 2, 3
    ), lines (measure, by, key, name, people, amount) as (
      select measure, part.by, part.key, nullif(max(name) filter (where part.by = 'owner' and part.key <> ''), ''), sum(people), round(sum(amount), 2)
      from sums, lateral (values ('', ''), ('owner', owner), (parts[1], parts[2]), (parts[3], parts[4])) as part (by, key)
      where part.by is not null group by 1, 2, 3
      union all
      select measure, 'day', to_char(day, 'YYYY-MM-DD'), null, count(*), null
      from (select measure, unnest(on_days) as day from facts) as daily group by measure, day
      union all
      select measure, '', '', null, count(*),
        round((percentile_cont(0.5) within group (order by greatest(went - came, 0)) filter (where came is not null))::numeric)
      from moved, lateral (values
        ('past-new', arrived, contacted), ('past-contacted', contacted, meeting), ('past-meeting', meeting, cof), ('past-cof', cof, contract)
      ) as step (measure, came, went)
      where went <@ days group by measure
    )
    select coalesce(jsonb_agg(jsonb_strip_nulls(to_jsonb(lines))), '[]') from lines
  );
end;
$$;
revoke all on function public.read_period from public, anon;
grant execute on function public.read_period to authenticated;

revoke all on all functions in schema private from public, anon, authenticated;
