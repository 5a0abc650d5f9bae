-- What a device downloads, by its account's role.

-- The site's documents, or none while `known` is still their "<epoch>:<revision>".
--
-- The team and the secret key get every document. A copy that lacks anything is half a revision behind
-- the whole site. So an action that was merged with it is stale, and cannot delete what the copy lacks.
-- `slots` says how many of each slot's places are taken. It is no part of the revision, so a booking
-- makes no device download the documents again.
create function public.pull_site(known text default '') returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  is_visitor boolean := public.my_role() is null and auth.jwt() ->> 'role' is distinct from 'service_role';
  site_epoch uuid;
  revision numeric;
  documents jsonb;
  published jsonb;
begin
  select epoch, site_revision into site_epoch, revision from public.sync_state;
  if is_visitor and known = site_epoch || ':' || revision - 0.5 then
    revision := revision - 0.5;
  elsif known is distinct from site_epoch || ':' || revision then
    select coalesce(jsonb_object_agg(key, value), '{}') into documents from private.documents;
    if is_visitor then
      published := private.published_documents();
      if published <> documents then
        documents := published;
        revision := revision - 0.5;
      end if;
    end if;
  end if;
  return jsonb_build_object(
    'epoch', site_epoch,
    'revision', revision,
    'now', private.iso(now()),
    'documents', documents,
    'slots', (select coalesce(jsonb_object_agg(slot, taken), '{}') from (
      select slot, least(count(*), min(capacity)) as taken
      from private.capacities join public.form_submissions using (event_id)
      where slot is not null group by slot order by taken desc limit 500
    ) as counted)
  );
end;
$$;
revoke all on function public.pull_site from public;
grant execute on function public.pull_site to anon, authenticated, service_role;

-- A lead as devices get it.
create function private.lead_json(lead public.form_submissions) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return to_jsonb(lead) - '{phone_key, email_key, name_key, source, first_contact_at}'::text[] || jsonb_build_object(
    'captured_at', private.iso(lead.captured_at), 'created_at', private.iso(lead.created_at), 'deleted_at', private.iso(lead.deleted_at)
  );
end;
$$;

-- A person as devices get them: their leads, the first of which holds the `activities`, oldest first.
create function private.person_json(person public.form_submissions) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  first_lead jsonb := private.lead_json(person);
  first_id uuid := person.id;
begin
  return jsonb_build_array(first_lead || jsonb_build_object('activities', array(
    select jsonb_build_object(
      'id', id, 'lead_id', lead_id, 'kind', kind, 'author_id', author_id, 'author', author, 'at', private.iso(at), 'data', data
    )
    from public.activities where person_id = first_id order by at, position
  ))) || to_jsonb(array(
    select private.lead_json(later) from public.form_submissions as later where person_id = first_id order by created_at, captured_at, id
  ));
end;
$$;

-- What takes a person off the device of someone who may not see them.
create function private.removals_json(person public.form_submissions) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  return (select jsonb_agg(jsonb_build_object('id', id, 'revision', person.revision)) from private.leads_of(person.id));
end;
$$;

-- An admin's tombstones have their `people`, so that an import's preview is right offline too.
create function private.tombstone_json(erased public.erased_submissions, viewer_role text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  return to_jsonb(erased) || jsonb_strip_nulls(jsonb_build_object('people', (
    select jsonb_agg(hash) from private.erased_people where viewer_role = 'admin' and lead_id = erased.id
  )));
end;
$$;

-- The changes after a revision, in one stream. A person comes whole, at the revision of their first lead. A page ends at
-- 500 rows or at `max_bytes`, but always holds one change, so that a reader never gets stuck. Being stable,
-- the function reads it all in one snapshot.
--
-- A seller is told the leads of each person who changed outside their scope, so that their device drops
-- them. That starts at `removed_after`, where their download began: they cannot hold what left before.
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
  held integer := 0;
  lists jsonb[] := '{}';
begin
  for change in
    select case kind
      when 'person' then (
        select case when public.may_see(viewer_role, viewer, work, context)
          then jsonb_build_array('leads', private.person_json(person))
          else jsonb_build_array('removed', private.removals_json(person))
        end
        from public.form_submissions as person where revision = upcoming.revision
      )
      when 'tombstone' then (
        select jsonb_build_array('tombstones', jsonb_build_array(private.tombstone_json(erased, viewer_role)))
        from public.erased_submissions as erased where revision = upcoming.revision
      )
      else (
        select jsonb_build_array('versions', jsonb_build_array(private.version_json(version)))
        from public.document_versions as version where revision = upcoming.revision
      )
    end as entry
    from (
      (select 'person' as kind, revision from public.form_submissions
       where revision > any_lead_after and person_id is null order by revision limit 500)
      union
      (select 'person', revision from unnest(array['', viewer::text]) as owner, lateral (
         select revision from public.form_submissions
         where person_id is null and coalesce(work ->> 'owner_id', '') = owner and revision > after_revision
           and public.may_see(viewer_role, viewer, work, context) order by revision limit 500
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
    held := held + jsonb_array_length(change.entry -> 1);
    exit when (bytes > max_bytes or held > 500) and cardinality(lists) > 0;
    lists := lists || change.entry;
  end loop;

  return (
    select jsonb_object_agg(list, (
      select coalesce(jsonb_agg(item), '[]') from unnest(lists) as entry, jsonb_array_elements(entry -> 1) as item where entry ->> 0 = list
    ))
    from unnest(array['leads', 'removed', 'tombstones', 'versions']) as list
  ) || jsonb_build_object(
    'epoch', (select epoch from public.sync_state),
    'head', (select last_value from private.revisions),
    -- `head` counts writes that have yet to commit. This does not, so every later change is above it.
    'last_lead', (select coalesce(max(revision), 0) from public.form_submissions)
  );
end;
$$;

-- The reply is one JSON value, which the API's cap on rows cannot cut short.
create function public.pull_changes(
  after_revision bigint, removed_after bigint, max_bytes integer default null, known_team text default null
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  viewer_role text := private.require_role('admin', 'marketing', 'sales');
  page jsonb := private.changes_page(viewer_role, after_revision, removed_after, least(max_bytes, 524288));
  team jsonb := private.team_overview(viewer_role, known_team);
begin
  -- The upkeep comes after the reading, so that nobody waits for that. A device pulls until a page is empty,
  -- so giving it what the upkeep has just changed also keeps it coming back until the job is done.
  if private.keep_up() and not page @? '$.*[*].revision' then
    page := private.changes_page(viewer_role, after_revision, removed_after, least(max_bytes, 524288));
  end if;
  return page || jsonb_build_object('role', viewer_role, 'team', team);
end;
$$;
revoke all on function public.pull_changes from public, anon;
grant execute on function public.pull_changes to authenticated;
