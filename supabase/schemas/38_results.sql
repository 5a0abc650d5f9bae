-- Results with no personal data, for marketing, whose devices hold no leads. An admin's device counts
-- the same way, in src/domain/results. Each call reads only its period's rows, through the indexes below.

-- Null if it cannot be read: a script may have written anything.
create function private.instant_in(written text) returns timestamptz
language plpgsql stable set search_path = '' as $$
begin
  return case when written like '2___-%' then written::timestamptz end;
exception when data_exception then
  return null;
end;
$$;

-- The same for a `YYYY-MM-DD` day.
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

-- The row of a lead whose person has this `work`, as `rowOf` on the device. By source or campaign, it is only what the row follows from.
create function private.row_of(group_by text, work jsonb, source text, context jsonb, event_id text, model_id text) returns text
language sql stable as $$
  select coalesce(case group_by
    when 'source' then private.source_clues(source, context)::text
    when 'campaign' then private.campaign_of(context)
    when 'event' then coalesce(event_id, '/' || left(nullif(context ->> 'event', ''), 200))
    when 'model' then coalesce(nullif(work ->> 'model', ''), model_id)
    else coalesce(nullif(work ->> 'owner_id', ''), work ->> 'owner')
  end, '');
$$;

-- The table by origin, for those who arrived on the São Paulo days from `first_day` to `last_day`, either of which may be null:
-- the 500 largest groups, and the total, whose key is null. A person counts once in each row that has a lead of theirs.
-- Owners are grouped by account: `key` is their name today, and `owner_id` their id. A campaign that was written with capitals has a `name`.
create function public.read_results(group_by text, first_day text default null, last_day text default null) returns jsonb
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
    with first_leads as materialized (
      select private.row_of(group_by, work, source, context, event_id, model_id) collate "C" as clue,
        case group_by when 'owner' then work ->> 'owner' end as owner, reached, date_part('epoch', first_contact_at - filled_in_at) / 60 as wait
      from private.counted_people where filled_in_at >= starts and filled_in_at < ends
    ), later_leads as materialized (
      select person.id, private.row_of(group_by, person.work, later.source, later.context, later.event_id, later.model_id) collate "C" as clue,
        person.work ->> 'owner' as owner, case when person.filled_in_at >= starts and person.filled_in_at < ends
          then private.row_of(group_by, person.work, person.source, person.context, person.event_id, person.model_id) collate "C"
        end as first_clue
      from public.form_submissions as later, lateral (select * from private.counted_people where id = later.person_id offset 0) as person
      where later.person_id is not null and not private.is_spam(later)
        and least(captured_at, created_at) >= starts and least(captured_at, created_at) < ends
    ), keys as materialized (
      -- Of a source's spellings, the key is the name that an admin gave it, or else the first, which has the capitals.
      select clue, first_value(spelling) over (
        partition by case group_by when 'source' then private.folded_source(spelling collate "default") else spelling collate "default" end
        order by case group_by when 'source' then (clue::text[])[6] end nulls last, spelling
      ) as key
      from (
        select clue, case group_by when 'source' then private.source_row(clue::text[]) when 'campaign' then lower(clue collate "default") else clue collate "default" end collate "C" as spelling
        from (select clue from first_leads union select clue from later_leads) as clues offset 0
      ) as spelt
    ), lookup as (
      select jsonb_object_agg(clue, key) as key_of from keys
    ), leads as (
      select ((select key_of from lookup) ->> clue) collate "C" as key, owner, true as in_total, reached, wait from first_leads
      union all
      -- Most people have one lead, so only the later ones are checked for someone who is counted already.
      select key, max(owner), first_key is null and row_number() over (partition by id) = 1, 0, null from (
        select id, owner, (select key_of from lookup) ->> clue as key, (select key_of from lookup) ->> first_clue as first_key from later_leads
      ) as returned
      where key is distinct from first_key group by id, key, first_key
    )
    select jsonb_agg((to_jsonb(line) - 'owner') || case when key <> '' and key <> coalesce(owner, '') and group_by = 'owner' then jsonb_build_object(
      'owner_id', key, 'key', coalesce((select name from private.members where id::text = key), owner, key)
    ) when group_by = 'campaign' then jsonb_strip_nulls(jsonb_build_object(
      'name', (select min(clue) from keys where keys.key = line.key and clue <> keys.key)
    )) else '{}' end) from (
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
