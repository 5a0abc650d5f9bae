-- The changes after a revision: leads, tombstones and document versions, in one stream. A page ends
-- at 500 of them or at `max_bytes`, but always holds one, so that a reader never gets stuck.
-- Being stable, the function reads it all in one snapshot.
create function private.changes_page(after_revision bigint, max_bytes integer) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  change record;
  bytes integer := 0;
  leads jsonb[] := '{}';
  tombstones jsonb[] := '{}';
  versions jsonb[] := '{}';
begin
  for change in
    select kind, case kind
      when 'lead' then (
        select private.lead_json(lead) from public.form_submissions as lead where revision = upcoming.revision
      )
      when 'tombstone' then (
        select to_jsonb(erased) from public.erased_submissions as erased where revision = upcoming.revision
      )
      else (
        select to_jsonb(version) || jsonb_build_object('created_at', private.iso(created_at))
        from public.document_versions as version where revision = upcoming.revision
      )
    end as value
    from (
      select kind, revision from (
        select 'lead' as kind, revision from public.form_submissions
        union all select 'tombstone', revision from public.erased_submissions
        union all select 'version', revision from public.document_versions
      ) as stream
      where revision > after_revision order by revision limit 500
    ) as upcoming
    order by revision
  loop
    bytes := bytes + octet_length(change.value::text);
    exit when bytes > max_bytes and cardinality(leads) + cardinality(tombstones) + cardinality(versions) > 0;
    case change.kind
      when 'lead' then leads := leads || change.value;
      when 'tombstone' then tombstones := tombstones || change.value;
      else versions := versions || change.value;
    end case;
  end loop;

  return jsonb_build_object(
    'epoch', (select epoch from public.sync_state),
    'head', (select last_value from private.revisions),
    'leads', leads,
    'tombstones', tombstones,
    'versions', versions
  );
end;
$$;

-- The reply is one JSON value, which the API's cap on rows cannot cut short.
drop function public.pull_changes;
create function public.pull_changes(after_revision bigint, max_bytes integer default null) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  perform private.erase_expired(200);
  return private.changes_page(after_revision, least(max_bytes, 524288));
end;
$$;
drop function private.empty_old_trash;

revoke all on all functions in schema private from public, anon, authenticated;
revoke all on function public.pull_changes from public, anon;
grant execute on function public.pull_changes to authenticated;
