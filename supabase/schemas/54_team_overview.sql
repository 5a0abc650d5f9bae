-- The team, its playbook and how the destinations and sources fare. Null while `known` is still its version.
create function private.team_overview(viewer_role text, known text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  overview jsonb := jsonb_build_object(
    'members', (
      select jsonb_agg(
        jsonb_build_object('id', id, 'name', name, 'role', role, 'away', away)
          || case viewer_role when 'admin' then jsonb_build_object('email', email) else '{}' end
        order by lower(name), id
      ) from private.members
    ),
    'whatsapp_template', (select whatsapp_template from public.sync_state),
    'playbook', (select playbook from public.sync_state),
    -- Meta gets no leads, and nor does a destination that only rebuilds the site.
    'has_destinations', exists (select from private.destinations where kind = 'webhook' and events <> '{site.published}'),
    'troubles', (
      select coalesce(jsonb_agg(jsonb_strip_nulls(to_jsonb(troubled)) order by name), '[]') from (
        select name, health, null as source_trouble from private.webhook_health where health <> 'working'
        union all
        -- A device on release 2 takes only the destinations' four kinds of health.
        select name, case when trouble in ('disabled', 'stalled') then trouble else 'failing' end, trouble
        from private.sources, private.source_trouble(sources) as trouble where trouble <> 'not_set_up'
      ) as troubled
      where viewer_role = 'admin'
    )
  ) || jsonb_strip_nulls(jsonb_build_object(
    'mail', private.mail_mode(),
    'cofs', (
      select jsonb_agg(jsonb_build_object('id', id, 'name', name, 'model', model) order by created_at)
      from private.cofs_in_force where viewer_role <> 'marketing'
    ),
    'retention_months', (select retention_months from public.sync_state where viewer_role = 'admin'),
    'has_rule', (select true from public.sync_state where viewer_role = 'admin' and assignment <> 'off'),
    'on_hold', (select jsonb_agg(id order by id) from private.places where viewer_role = 'admin' and on_hold),
    'destinations', (select jsonb_agg(id order by id) from private.destinations where viewer_role = 'admin' and kind in ('webhook', 'meta'))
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
