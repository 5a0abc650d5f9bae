-- What a device downloads, by its account's role.

-- The changes after a revision, in one stream. A page ends at 500 of them or at `max_bytes`, but always
-- holds one, so that a reader never gets stuck. Being stable, the function reads it all in one snapshot.
--
-- A seller is told the id of each lead that changed outside their scope, so that their device drops
-- it. That starts at `removed_after`, where their download began: they cannot hold what left before.
create function private.changes_page(viewer_role text, after_revision bigint, removed_after bigint, max_bytes integer)
returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  viewer uuid := auth.uid();
  any_lead_after bigint := case viewer_role
    when 'admin' then after_revision
    when 'sales' then greatest(after_revision, removed_after)
  end;
  change record;
  bytes integer := 0;
  lists jsonb[] := '{}';
begin
  for change in
    select case kind
      when 'lead' then (
        select case when public.may_see(viewer_role, viewer, work)
          then jsonb_build_array('leads', private.lead_json(lead))
          else jsonb_build_array('removed', jsonb_build_object('id', id, 'revision', revision))
        end
        from public.form_submissions as lead where revision = upcoming.revision
      )
      when 'tombstone' then (
        select jsonb_build_array('tombstones', erased)
        from public.erased_submissions as erased where revision = upcoming.revision
      )
      else (
        select jsonb_build_array('versions', private.version_json(version))
        from public.document_versions as version where revision = upcoming.revision
      )
    end as entry
    from (
      (select 'lead' as kind, revision from public.form_submissions
       where revision > any_lead_after order by revision limit 500)
      union
      (select 'lead', revision from unnest(array['', viewer::text]) as owner, lateral (
         select revision from public.form_submissions
         where coalesce(work ->> 'owner_id', '') = owner and revision > after_revision order by revision limit 500
       ) as owned where viewer_role = 'sales')
      union all
      (select 'tombstone', revision from public.erased_submissions
       where revision > any_lead_after order by revision limit 500)
      union all
      (select 'version', revision from public.document_versions
       where viewer_role <> 'sales' and revision > after_revision order by revision limit 500)
      order by revision limit 500
    ) as upcoming
    order by revision
  loop
    bytes := bytes + octet_length(change.entry::text);
    exit when bytes > max_bytes and cardinality(lists) > 0;
    lists := lists || change.entry;
  end loop;

  return (
    select jsonb_object_agg(list, (select coalesce(jsonb_agg(entry -> 1), '[]') from unnest(lists) as entry where entry ->> 0 = list))
    from unnest(array['leads', 'removed', 'tombstones', 'versions']) as list
  ) || jsonb_build_object(
    'epoch', (select epoch from public.sync_state),
    'head', (select last_value from private.revisions),
    -- `head` counts writes that have yet to commit. This does not, so every later change is above it.
    'last_lead', (select coalesce(max(revision), 0) from public.form_submissions)
  );
end;
$$;

-- How many leads there are by each of the dashboard's measures, as src/domain/leads/totals.ts counts them.
create function private.lead_totals() returns jsonb
language sql stable security definer set search_path = '' as $$
  with counts as (
    select measure, key, count(*) as total,
      row_number() over (partition by measure order by case measure when 'day' then key end desc, count(*) desc, key) as place
    from public.form_submissions,
      lateral (select case when work ->> 'stage' in ('contacted', 'meeting', 'cof', 'contract', 'lost')
        then work ->> 'stage' else 'new' end as stage) as current,
      lateral (values
        ('day', to_char(least(captured_at, created_at) at time zone 'America/Sao_Paulo', 'YYYY-MM-DD')),
        ('stage', stage),
        ('reached', case when stage <> 'lost' then stage
          when work ->> 'lostFrom' in ('contacted', 'meeting', 'cof', 'contract') then work ->> 'lostFrom'
          when work ->> 'cofDate' <> '' then 'cof' else 'new' end),
        ('source', case when context ->> 'device_id' <> '' then '(stand)' else coalesce(
          '(' || left(context ->> 'manual_source', 40) || ')', lower(left(btrim(context ->> 'utm_source'), 200)), '') end),
        ('state', coalesce(substring(upper(btrim(coalesce(work ->> 'contact:state', data ->> 'state'))) from '^[A-Z]{2}$'), '')),
        ('model', coalesce(model_id, ''))
      ) as measures (measure, key)
    where deleted_at is null and context -> 'test' is distinct from 'true'
      and case jsonb_typeof(work -> 'spam') when 'boolean' then work -> 'spam' = 'false' else not suspected_spam end
    group by measure, key
  )
  select jsonb_object_agg(name, (
    select coalesce(jsonb_object_agg(key, total), '{}') from counts where measure = name and place <= 50
  ))
  from unnest(array['day', 'stage', 'reached', 'source', 'state', 'model']) as name;
$$;

-- The team, and for marketing the totals. Null while `known` is still its version.
create function private.team_overview(viewer_role text, known text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  overview jsonb := jsonb_build_object(
    'members', (select jsonb_agg(jsonb_build_object('id', id, 'name', name, 'role', role, 'away', away) order by lower(name), id)
                from private.members),
    'whatsapp_template', (select whatsapp_template from public.sync_state)
  );
  version text := md5(concat(overview, case viewer_role when 'marketing' then concat_ws(':',
    (select max(revision) from public.form_submissions), (select max(revision) from public.erased_submissions)
  ) end));
begin
  return case when version is distinct from known then overview || jsonb_build_object(
    'version', version, 'totals', case viewer_role when 'marketing' then private.lead_totals() end
  ) end;
end;
$$;

-- The reply is one JSON value, which the API's cap on rows cannot cut short. A caller that gives no
-- `removed_after` would keep the leads that leave its scope, as release 1 does, so it must be an admin.
drop function public.pull_changes;
create function public.pull_changes(
  after_revision bigint, max_bytes integer default null, removed_after bigint default null, known_team text default null
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  viewer_role text := case when removed_after is null
    then private.require_role('admin') else private.require_role('admin', 'marketing', 'sales') end;
begin
  perform private.erase_expired(200);
  return private.changes_page(viewer_role, after_revision, removed_after, least(max_bytes, 524288))
    || jsonb_build_object('role', viewer_role, 'team', private.team_overview(viewer_role, known_team));
end;
$$;
drop function private.empty_old_trash;

revoke all on all functions in schema private from public, anon, authenticated;
revoke all on function public.pull_changes from public, anon;
grant execute on function public.pull_changes to authenticated;
