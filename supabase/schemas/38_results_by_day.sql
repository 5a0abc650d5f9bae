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
    select case when not data ? 'undated' then at end as at, private.place_of(data ->> 'stage') as place,
      lag(private.place_of(data ->> 'stage'), 1, 0) over (order by activities.at, position) as before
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
          where person_id = candidate.id and kind = 'stage' and data ->> 'stage' = 'lost' and not data ? 'undated' order by at desc limit 1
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
