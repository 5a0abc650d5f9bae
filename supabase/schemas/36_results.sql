-- Totals with no personal data, for marketing, whose devices hold no leads. An admin's device counts
-- the same way, in src/domain/results/totals.ts and results.ts.

-- Sets `source` and `first_contact_at`.
create function private.measure_submission() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  new.source := case
    when new.context ->> 'device_id' <> '' then '(stand)'
    when new.context ->> 'manual_source' <> '' then '(' || left(new.context ->> 'manual_source', 200) || ')'
    when btrim(new.context ->> 'utm_source') <> '' then lower(left(btrim(new.context ->> 'utm_source'), 200))
    when new.context ->> 'gclid' <> '' then '(gclid)'
    when new.context ->> 'fbclid' <> '' then '(fbclid)'
    else lower(left(substring(new.context ->> 'referrer' from '^[^:]+://(?:www\.)?([^/:]+)'), 200))
  end;
  new.first_contact_at := null;
  if new.work ->> 'firstContactAt' like '2___-%' then
    begin
      new.first_contact_at := new.work ->> 'firstContactAt';
    exception when data_exception then
      -- A script may have written anything there.
    end;
  end if;
  return new;
end;
$$;

-- Every lead but the trash, tests and spam. `reached` is its stage, or for a lost one, the stage that it was lost from.
create view private.counted_leads as
  select source, first_contact_at, context, work, model_id, event_id, data, least(captured_at, created_at) as filled_in_at,
    case when work ->> 'stage' in ('contacted', 'meeting', 'cof', 'contract', 'lost') then work ->> 'stage' else 'new' end as stage,
    case
      when work ->> 'stage' in ('contacted', 'meeting', 'cof', 'contract') then work ->> 'stage'
      when work ->> 'stage' is distinct from 'lost' then 'new'
      when work ->> 'lostFrom' in ('contacted', 'meeting', 'cof', 'contract') then work ->> 'lostFrom'
      when work ->> 'cofDate' <> '' then 'cof'
      else 'new'
    end as reached
  from public.form_submissions
  where deleted_at is null and context -> 'test' is distinct from 'true'
    and case jsonb_typeof(work -> 'spam') when 'boolean' then work -> 'spam' = 'false' else not suspected_spam end;

-- How many leads there are by each of the dashboard's measures.
create function private.lead_totals() returns jsonb
language sql stable security definer set search_path = '' as $$
  with counts as (
    select measure, key, count(*) as total,
      row_number() over (partition by measure order by case measure when 'day' then key end desc, count(*) desc, key) as place
    from private.counted_leads, lateral (values
      ('day', to_char(filled_in_at at time zone 'America/Sao_Paulo', 'YYYY-MM-DD')),
      ('stage', stage),
      ('reached', reached),
      ('state', coalesce(substring(upper(btrim(coalesce(work ->> 'contact:state', data ->> 'state'))) from '^[A-Z]{2}$'), ''))
    ) as measures (measure, key)
    group by measure, key
  )
  select jsonb_object_agg(name, (
    select coalesce(jsonb_object_agg(key, total), '{}') from counts where measure = name and place <= 50
  ))
  from unnest(array['day', 'stage', 'reached', 'state']) as name;
$$;

-- The results table for the São Paulo days from `first_day` to `last_day`, either of which may be null:
-- the 500 largest groups, and the total, whose key is null.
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
      select reached,
        coalesce(case group_by
          when 'source' then source
          when 'campaign' then case
            when btrim(context ->> 'utm_campaign') <> '' then lower(left(btrim(context ->> 'utm_campaign'), 200))
            when context ->> 'gclid' <> '' then '(gclid)'
          end
          when 'event' then coalesce(event_id, '/' || left(nullif(context ->> 'event', ''), 200))
          when 'model' then model_id
          else work ->> 'owner'
        end, '') collate "C" as key,
        date_part('epoch', first_contact_at - filled_in_at) / 60 as wait
      from private.counted_leads where filled_in_at >= starts and filled_in_at < ends
    )
    select jsonb_agg(line) from (
      select key, count(*) as leads,
        count(*) filter (where reached in ('meeting', 'cof', 'contract')) as meeting,
        count(*) filter (where reached in ('cof', 'contract')) as cof,
        count(*) filter (where reached = 'contract') as contract,
        round((percentile_cont(0.5) within group (order by greatest(wait, 0)) filter (where wait is not null))::numeric) as minutes
      from leads group by rollup (key) order by count(*) desc, key nulls first limit 501
    ) as line
  );
end;
$$;
revoke all on function public.read_results from public, anon;
grant execute on function public.read_results to authenticated;
