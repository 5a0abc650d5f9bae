-- Totals with no personal data, for marketing, whose devices hold no leads. An admin's device counts
-- the same way, in src/domain/results/totals.ts and results.ts.

create function private.source_of(context jsonb) returns text
language plpgsql immutable set search_path = '' as $$
begin
  return case
    when context ->> 'device_id' <> '' then '(stand)'
    when context ->> 'manual_source' <> '' then '(' || left(context ->> 'manual_source', 200) || ')'
    when btrim(context ->> 'utm_source') <> '' then lower(left(btrim(context ->> 'utm_source'), 200))
    when context ->> 'gclid' <> '' then '(gclid)'
    when context ->> 'fbclid' <> '' then '(fbclid)'
    else lower(left(substring(context ->> 'referrer' from '^[^:]+://(?:www\.)?([^/:]+)'), 200))
  end;
end;
$$;

-- Null if it cannot be read: a script may have written anything.
create function private.instant_in(written text) returns timestamptz
language plpgsql stable set search_path = '' as $$
begin
  return case when written like '2___-%' then written::timestamptz end;
exception when data_exception then
  return null;
end;
$$;

-- Everyone but the trash, tests and spam, as their first lead has them. `reached` is their stage, or the one that they were lost from.
create view private.counted_people as
  select id, source, first_contact_at, context, work, model_id, event_id, data, least(captured_at, created_at) as filled_in_at,
    coalesce(nullif(left(work ->> 'stage', 200), ''), 'new') as stage,
    case
      when work ->> 'stage' in ('contacted', 'meeting', 'cof', 'contract') then work ->> 'stage'
      when work ->> 'stage' is distinct from 'lost' then 'new'
      when work ->> 'lostFrom' in ('contacted', 'meeting', 'cof', 'contract') then work ->> 'lostFrom'
      when work ->> 'cofDate' <> '' then 'cof'
      else 'new'
    end as reached
  from public.form_submissions as person
  where person_id is null and deleted_at is null and context -> 'test' is distinct from 'true'
    and (not private.is_spam(person) or not private.is_only_spam(person));

-- Those people's leads, with each person's `work`. Only a first lead has what they `reached`, so that it is credited once.
create view private.counted_leads as
  select id as person, source, context, model_id, event_id, filled_in_at, work, reached, first_contact_at from private.counted_people
  union all
  select person.id, later.source, later.context, later.model_id, later.event_id, least(captured_at, created_at), person.work, null, null
  from public.form_submissions as later join private.counted_people as person on person.id = later.person_id
  where later.person_id is not null and not private.is_spam(later);

-- How many people there are by each of the dashboard's measures. Someone whose record has no state counts where their next lead says.
create function private.lead_totals() returns jsonb
language sql stable security definer set search_path = '' as $$
  with counts as (
    select measure, key, count(*) as total,
      row_number() over (partition by measure order by case measure when 'day' then key end desc, count(*) desc, key) as place
    from private.counted_people as person, lateral (values
      ('day', to_char(filled_in_at at time zone 'America/Sao_Paulo', 'YYYY-MM-DD')),
      ('stage', stage),
      ('reached', reached),
      ('state', coalesce(substring(upper(coalesce(nullif(btrim(coalesce(work ->> 'contact:state', data ->> 'state')), ''), (
        select btrim(later.data ->> 'state') from public.form_submissions as later
        where later.person_id = person.id and btrim(later.data ->> 'state') <> '' order by created_at, captured_at, id limit 1
      ))) from '^[A-Z]{2}$'), ''))
    ) as measures (measure, key)
    group by measure, key
  )
  select jsonb_object_agg(name, (
    select coalesce(jsonb_object_agg(key, total), '{}') from counts where measure = name and place <= 50
  ))
  from unnest(array['day', 'stage', 'reached', 'state']) as name;
$$;

-- The results table for the São Paulo days from `first_day` to `last_day`, either of which may be null:
-- the 500 largest groups, and the total, whose key is null. A person counts once in each row that has a lead of theirs.
-- Owners are grouped by account: `key` is their name today, and `owner_id` their id.
create function public.read_results(group_by text, first_day text default null, last_day text default null) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  starts timestamptz := coalesce(first_day::date::timestamp at time zone 'America/Sao_Paulo', '-infinity');
  ends timestamptz := coalesce((last_day::date + 1)::timestamp at time zone 'America/Sao_Paulo', 'infinity');
begin
  perform private.require_role('admin', 'marketing');
  if coalesce(group_by, '') not in ('source', 'campaign', 'event', 'model', 'owner') then
    raise sqlstate 'PT400' using message = 'group_by must be source, campaign, event, model or owner';
  end if;
  return (
    with leads as materialized (
      select person, reached, case group_by when 'owner' then work ->> 'owner' end as owner,
        coalesce(case group_by
          when 'source' then source
          when 'campaign' then case
            when btrim(context ->> 'utm_campaign') <> '' then lower(left(btrim(context ->> 'utm_campaign'), 200))
            when context ->> 'gclid' <> '' then '(gclid)'
          end
          when 'event' then coalesce(event_id, '/' || left(nullif(context ->> 'event', ''), 200))
          when 'model' then model_id
          else coalesce(nullif(work ->> 'owner_id', ''), work ->> 'owner')
        end, '') collate "C" as key,
        date_part('epoch', first_contact_at - filled_in_at) / 60 as wait
      from private.counted_leads where filled_in_at >= starts and filled_in_at < ends
    )
    select jsonb_agg((to_jsonb(line) - 'owner') || case when key <> '' and key <> coalesce(owner, '') and group_by = 'owner' then jsonb_build_object(
      'owner_id', key, 'key', coalesce((select name from private.members where id::text = key), owner, key)
    ) else '{}' end) from (
      select key, max(owner collate "C") as owner, count(distinct person) as leads,
        count(*) filter (where reached in ('meeting', 'cof', 'contract')) as meeting,
        count(*) filter (where reached in ('cof', 'contract')) as cof,
        count(*) filter (where reached = 'contract') as contract,
        round((percentile_cont(0.5) within group (order by greatest(wait, 0)) filter (where wait is not null))::numeric) as minutes
      from leads group by rollup (key) order by 3 desc, key nulls first limit 501
    ) as line
  );
end;
$$;
revoke all on function public.read_results from public, anon;
grant execute on function public.read_results to authenticated;
