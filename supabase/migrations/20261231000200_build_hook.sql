-- A destination can be told that the site was published. That is how a static host's build hook is called.

alter table private.deliveries drop constraint deliveries_event_check, add constraint deliveries_event_check
  check (event in ('lead.created', 'lead.updated', 'lead.erased', 'site.published', 'test', 'alert'));

-- Saves within 30 seconds of each other make one post, which waits 5 minutes at the most.
create function private.announce_site() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into private.deliveries as queued (destination_id, event, merge_key, next_at)
  select id, 'site.published', 'site', now() + interval '30 seconds' from private.destinations
  where 'site.published' = any (events)
  for key share
  on conflict (destination_id, merge_key) where merge_key is not null do update set
    next_at = least(excluded.next_at, queued.queued_at + interval '5 minutes');
  return null;
end;
$$;
create trigger announce_site after insert on public.document_versions
  for each row when (new.key not like 'drafts/%') execute function private.announce_site();

-- Only its list of events differs.
create or replace function public.save_destination(
  name text, url text, events text[] default null, form text default null,
  header_name text default null, header_value text default null, destination uuid default null,
  only_new boolean default false
) returns jsonb
language plpgsql security definer set search_path = '' as $$
#variable_conflict use_variable
declare
  saved private.destinations;
begin
  perform private.lock_as_admin();
  if destination is null then
    select * into saved from private.destinations as held where held.name = btrim(name);
  else
    saved := private.webhook(destination);
  end if;
  saved.name := btrim(name);
  saved.url := private.checked_url(url);
  saved.events := coalesce(events, saved.events, '{lead.created}');
  saved.form_id := nullif(coalesce(form, saved.form_id), '');
  saved.header_name := nullif(btrim(coalesce(header_name, saved.header_name)), '');
  saved.header_value := case when saved.header_name is not null then btrim(coalesce(header_value, saved.header_value)) end;

  if coalesce(length(saved.name), 0) not between 1 and 80 then
    raise sqlstate 'PT400' using message = 'invalid_name';
  elsif exists (select from private.destinations as held where held.name = saved.name and (only_new or held.id <> saved.id)) then
    raise sqlstate 'PT409' using message = 'name_taken';
  elsif saved.events = '{}' or not saved.events <@ '{lead.created, lead.updated, lead.erased, site.published}' then
    raise sqlstate 'PT400' using message = 'invalid_events';
  elsif saved.header_name !~ '^[A-Za-z0-9_-]{1,80}$'
    or saved.header_name ~* '^(host|connection|expect|upgrade|keep-alive|transfer-encoding|(content|webhook)-.*)$' then
    raise sqlstate 'PT400' using message = 'invalid_header_name';
  elsif saved.header_name is not null and (coalesce(saved.header_value, '') !~ '^[ -~]+$' or length(saved.header_value) > 4000) then
    raise sqlstate 'PT400' using message = 'invalid_header_value';
  elsif saved.id is null and (select count(*) from private.destinations where kind = 'webhook') >= 20 then
    raise sqlstate 'PT409' using message = 'too_many_destinations';
  end if;

  if saved.id is null then
    insert into private.destinations (kind, url, secret) values ('webhook', saved.url, private.new_secret())
    returning id, secret into saved.id, saved.secret;
  end if;
  update private.destinations set
    name = saved.name, url = saved.url, events = saved.events, form_id = saved.form_id,
    header_name = saved.header_name, header_value = saved.header_value, disabled = false
  where id = saved.id;
  return jsonb_build_object('id', saved.id, 'secret', saved.secret);
end;
$$;

-- A destination that only rebuilds the site gets no leads.
create or replace function private.team_overview(viewer_role text, known text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  overview jsonb := jsonb_build_object(
    'members', (select jsonb_agg(jsonb_build_object('id', id, 'name', name, 'role', role, 'away', away) order by lower(name), id)
                from private.members),
    'whatsapp_template', (select whatsapp_template from public.sync_state),
    'has_destinations', exists (select from private.destinations where kind = 'webhook' and events <> '{site.published}'),
    'troubles', (select coalesce(jsonb_agg(jsonb_build_object('name', name, 'health', health) order by name), '[]')
                 from private.webhook_health where viewer_role = 'admin' and health <> 'working')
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

revoke all on all functions in schema private from public, anon, authenticated;
