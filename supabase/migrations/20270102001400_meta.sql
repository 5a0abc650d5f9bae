-- Meta's stages as a destination, and Meta's lead ads as a source.

alter table private.destinations
  add column meta_dataset text,
  add column meta_token text,
  drop constraint destinations_kind_check,
  add constraint destinations_kind_check check (kind in ('webhook', 'meta', 'push', 'removed'));

alter table private.deliveries
  add column stage text,
  add column happened_at timestamptz,
  drop constraint deliveries_event_check,
  add constraint deliveries_event_check
    check (event in ('lead.created', 'lead.updated', 'lead.erased', 'site.published', 'test', 'alert', 'handed_on', 'stage'));
drop index private.deliveries_tried_at_idx;
create index on private.deliveries (tried_at) where next_at is null and error is null and event not in ('lead.created', 'stage');

create or replace view private.delivery_log as
  select deliveries.id, destination_id, event, lead_id, merge_key, merged, queued_at, next_at, attempts, tried_at, status, error, reply,
    destinations.name, case
      when error = 'unconfirmed' then 'unconfirmed'
      when error = 'too_old' then 'skipped'
      when next_at is null then case when error is null then 'delivered' else 'failed' end
      when disabled then 'failed'
      when error is null then 'waiting'
      else 'retrying'
    end as state, stage
  from private.deliveries join private.destinations on destinations.id = destination_id
  where kind in ('webhook', 'meta');

create or replace view private.webhook_health as
  select id, name, case
    when disabled then 'disabled'
    when coalesce(active_at < now() - interval '5 minutes', true) and exists (
      select from private.deliveries
      where destination_id = destinations.id and next_at is not null
        and case when tried_at is null then queued_at else next_at end < now() - interval '5 minutes'
    ) then 'stalled'
    when exists (
      select from private.deliveries
      where destination_id = destinations.id and error <> 'too_old' and event <> 'test'
        and (error = 'unconfirmed' or tried_at > now() - interval '7 days')
    ) then 'failing'
    else 'working'
  end as health
  from private.destinations where kind in ('webhook', 'meta');

alter table private.source_posts
  add column attempts integer not null default 0,
  add column next_at timestamptz default now();

create table private.meta_pages (
  source_id uuid primary key references private.sources on delete cascade,
  -- It rises when an admin saves or checks, so that the outcome of an earlier request is dropped.
  version integer not null default 0,
  -- When Meta was last asked. Null while an admin waits for its answer.
  checked_at timestamptz,
  page_name text,
  -- Null until the sender has tried to make Meta post this page's leads, and then '' or why it could not.
  subscription_problem text,

  -- The start of the last catch-up that read every form to its end.
  caught_up_at timestamptz,
  -- How far the one under way has come, as `Progress` in supabase/functions/deliver/meta-catch-up.ts.
  progress jsonb,
  -- A lease moves it ahead, so a sender that dies loses nothing.
  next_at timestamptz not null default now(),
  -- The failures since the last complete catch-up, and the last of them. After `bad_token`, no lead is fetched.
  failures integer not null default 0,
  error text,
  reply text
);
alter table private.meta_pages enable row level security;

drop function private.webhook(uuid);

create or replace function private.team_overview(viewer_role text, known text) returns jsonb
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

create or replace function private.destination(destination uuid, kinds text[] default '{webhook, meta}') returns private.destinations
language plpgsql security definer set search_path = '' as $$
declare
  held private.destinations;
begin
  perform private.require_admin();
  select * into held from private.destinations where id = destination and kind = any (kinds);
  if not found then
    raise sqlstate 'PT404' using message = 'unknown_destination';
  end if;
  return held;
end;
$$;

create or replace function private.checked_destination_name(wanted text, destination uuid) returns text
language plpgsql stable security definer set search_path = '' as $$
begin
  if coalesce(length(btrim(wanted)), 0) not between 1 and 80 then
    raise sqlstate 'PT400' using message = 'invalid_name';
  elsif exists (select from private.destinations where name = btrim(wanted) and id is distinct from destination) then
    raise sqlstate 'PT409' using message = 'name_taken';
  elsif destination is null and (select count(*) from private.destinations where kind in ('webhook', 'meta')) >= 20 then
    raise sqlstate 'PT409' using message = 'too_many_destinations';
  end if;
  return btrim(wanted);
end;
$$;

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
    select * into saved from private.destinations as held where held.name = btrim(name) and kind = 'webhook';
  else
    saved := private.destination(destination, '{webhook}');
  end if;
  saved.url := private.checked_url(url);
  saved.name := private.checked_destination_name(name, case when only_new is not true then saved.id end);
  saved.events := coalesce(events, saved.events, '{lead.created}');
  saved.form_id := nullif(coalesce(form, saved.form_id), '');
  saved.header_name := nullif(btrim(coalesce(header_name, saved.header_name)), '');
  saved.header_value := case when saved.header_name is not null then btrim(coalesce(header_value, saved.header_value)) end;

  if saved.events = '{}' or not saved.events <@ '{lead.created, lead.updated, lead.erased, site.published}' then
    raise sqlstate 'PT400' using message = 'invalid_events';
  elsif saved.header_name !~ '^[A-Za-z0-9_-]{1,80}$'
    or saved.header_name ~* '^(host|connection|expect|upgrade|keep-alive|transfer-encoding|(content|webhook)-.*)$' then
    raise sqlstate 'PT400' using message = 'invalid_header_name';
  elsif saved.header_name is not null and (coalesce(saved.header_value, '') !~ '^[ -~]+$' or length(saved.header_value) > 4000) then
    raise sqlstate 'PT400' using message = 'invalid_header_value';
  end if;

  if saved.id is null then
    insert into private.destinations (kind, url, secret) values ('webhook', saved.url, private.new_secret())
    returning id, secret into saved.id, saved.secret;
  end if;
  update private.destinations as held set
    name = saved.name, url = saved.url, events = saved.events, form_id = saved.form_id,
    header_name = saved.header_name, header_value = saved.header_value, disabled = false,
    -- Another address is another receiver.
    redirect_answers = case when held.url = saved.url then held.redirect_answers else '{}' end
  where id = saved.id;
  return jsonb_build_object('id', saved.id, 'secret', saved.secret);
end;
$$;
revoke all on function public.save_destination from public, anon;
grant execute on function public.save_destination to authenticated;

create or replace function private.remove_webhooks(ids uuid[]) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  total integer;
begin
  update private.destinations set kind = 'removed', disabled = true, events = '{}', url = '', name = null,
    secret = null, former_secret = null, header_value = null, meta_token = null
  where id = any (ids) and kind in ('webhook', 'meta');
  get diagnostics total = row_count;
  perform private.clear_removed_destination() from generate_series(1, total);
  return total;
end;
$$;

create or replace function public.rotate_secret(destination uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.destination(destination, '{webhook}');
  update private.destinations set former_secret = secret, secret = private.new_secret(), rotated_at = now()
  where id = destination;
end;
$$;
revoke all on function public.rotate_secret from public, anon;
grant execute on function public.rotate_secret to authenticated;

create or replace function public.test_destination(destination uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if (private.destination(destination)).disabled then
    raise sqlstate 'PT409' using message = 'destination_disabled';
  end if;
  insert into private.deliveries (destination_id, event) values (destination, 'test');
end;
$$;
revoke all on function public.test_destination from public, anon;
grant execute on function public.test_destination to authenticated;

create or replace function private.prune_deliveries() returns void
language sql security definer set search_path = '' as $$
  delete from private.deliveries where id in (
    select id from private.deliveries
    where next_at is null and error is null and event not in ('lead.created', 'stage') and tried_at < now() - interval '30 days'
    limit 1000 for update skip locked
  );
$$;

create or replace function public.find_deliveries(new_keys text default null) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  perform private.keep_up();
  update private.sender set vapid_keys = new_keys::jsonb where singleton and vapid_keys is null and new_keys is not null;
  update private.sender set ran_at = now() where singleton and coalesce(ran_at < now() - interval '1 minute', true);
  if found then
    perform private.prune_deliveries();
  end if;
  return (
    select jsonb_build_object(
      'has_keys', (select vapid_keys is not null from private.sender),
      'due', coalesce(jsonb_agg(id) filter (where not is_source), '[]'),
      'sources', coalesce(jsonb_agg(id) filter (where is_source), '[]')
    ) from private.due_destinations
  );
end;
$$;
revoke all on function public.find_deliveries from public, anon, authenticated;
grant execute on function public.find_deliveries to service_role;

create or replace function public.lease_deliveries(destination uuid) returns json
language plpgsql security definer set search_path = '' as $$
declare
  target private.destinations;
  leased uuid[];
begin
  select * into target from private.destinations where id = destination and not disabled;
  if target.kind = 'meta' then
    perform private.withhold_stages(target.id);
  end if;
  with taken as (
    update private.deliveries set next_at = now() + interval '40 seconds', merge_key = null
    where id = any (array(
      select id from private.deliveries where destination_id = target.id and next_at <= now()
      order by next_at limit 100 for update skip locked
    ))
    returning id
  )
  select array_agg(id) into leased from taken;

  -- A statement of its own, so that it sees every change that was merged before the lease.
  return case when leased is not null then json_build_object(
    'kind', target.kind,
    'url', target.url,
    'secrets', array_remove(array[target.secret, case when target.rotated_at > now() - interval '1 day' then target.former_secret end], null),
    'header', case when target.header_name is not null then array[target.header_name, target.header_value] end,
    'dataset', target.meta_dataset,
    'meta_token', target.meta_token,
    'keys', target.push_keys,
    'vapid', (select vapid_keys from private.sender where target.kind = 'push'),
    -- A token lasts 12 hours, and serves every subscription that this site has at one push service.
    'token', (
      select push_token from private.destinations
      where signed_at > now() - interval '6 hours' and split_part(url, '/', 3) = split_part(target.url, '/', 3)
        and push_keys -> 'site' = target.push_keys -> 'site'
      order by signed_at desc limit 1
    ),
    'deliveries', (
      select json_agg(delivery order by queued_at) from (
        select id, event, lead_id, merged, queued_at, (
          select row_to_json(lead) from (
            select sent.form_id, sent.data, sent.context, sent.model_id, sent.event_id, sent.suspected_spam, sent.captured_at,
              sent.created_at, person.id as person_id, person.revision,
              private.work_of(sent) || jsonb_build_object('owner', private.owner_name(person.work)) as work, (
                select rating from private.leads_of(person.id) where rating ->> 'temperature' is not null
                order by created_at desc, captured_at desc, id desc limit 1
              ) as rating, (
                select data ->> 'text' from public.activities
                where sent.context ? 'source_id' and person_id = person.id and activities.lead_id = sent.id and kind = 'note' and author_id is null
                  and data ? 'imported'
                order by position limit 1
              ) as source_note
            from public.form_submissions as sent join public.form_submissions as person on person.id = coalesce(sent.person_id, sent.id)
            where sent.id = lead_id and event <> 'stage'
          ) as lead
        ) as lead, (
          select json_build_object('lead_id', context ->> 'meta_lead_id', 'stage', stage, 'at', private.iso(happened_at))
          from public.form_submissions as sent where sent.id = lead_id and event = 'stage'
        ) as meta_stage
        from private.deliveries where id = any (leased)
      ) as delivery
    )
  ) end;
end;
$$;
revoke all on function public.lease_deliveries from public, anon, authenticated;
grant execute on function public.lease_deliveries to service_role;

create or replace function public.list_destinations() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'kind', kind, 'name', held.name, 'url', url, 'events', events, 'form', form_id, 'secret', coalesce(secret, ''),
      'header_name', header_name, 'dataset', meta_dataset, 'health', health,
      'waiting', (select count(*) from private.deliveries where destination_id = held.id and next_at is not null and error is null),
      'failed', (select count(*) from private.deliveries where destination_id = held.id and error not in ('unconfirmed', 'too_old') and event <> 'test'),
      'redirects', (
        select coalesce(jsonb_agg(jsonb_build_object('host', host, 'received', redirect_answers -> host) order by host), '[]')
        from (
          select jsonb_object_keys(redirect_answers)
          union select redirect_host from private.deliveries where destination_id = held.id and error = 'unconfirmed'
        ) as hosts (host)
      ),
      'delivered_at', (
        select private.iso(tried_at) from private.deliveries
        where destination_id = held.id and next_at is null and error is null order by queued_at desc limit 1
      )
    ) order by created_at), '[]')
    from private.destinations as held join private.webhook_health using (id)
  );
end;
$$;
revoke all on function public.list_destinations from public, anon;
grant execute on function public.list_destinations to authenticated;

create or replace function public.read_delivery_log(destination uuid, failed_only boolean default false) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  perform private.destination(destination);
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'event', event, 'stage', stage, 'lead_id', lead_id, 'state', state, 'attempts', attempts,
      'lead_name', (select private.contact_field(lead, 'name') from public.form_submissions as lead where lead.id = lead_id),
      'at', private.iso(coalesce(tried_at, queued_at)), 'next_at', private.iso(next_at),
      'status', status, 'error', error, 'reply', reply
    ) order by queued_at desc), '[]')
    from (
      select * from private.delivery_log
      where destination_id = destination and (state in ('failed', 'retrying') or not failed_only) order by queued_at desc limit 50
    ) as latest
  );
end;
$$;
revoke all on function public.read_delivery_log from public, anon;
grant execute on function public.read_delivery_log to authenticated;

create or replace function public.read_lead_deliveries(lead uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  viewer_role text := private.require_role('admin', 'sales');
  person public.form_submissions := private.person_named(lead);
begin
  return (
    select coalesce(jsonb_agg(latest order by name, event), '[]') from (
      select distinct on (1, 2) name, case when stage = 'new' then 'lead.created' when event = 'stage' then 'lead.updated' else event end as event,
        state, private.iso(coalesce(tried_at, queued_at)) as at
      from private.delivery_log
      where lead_id in (select id from private.leads_of(person.id)) and state <> 'skipped'
        and public.may_see(viewer_role, auth.uid(), person.work, person.context)
      order by 1, 2, queued_at desc
    ) as latest
  );
end;
$$;
revoke all on function public.read_lead_deliveries from public, anon;
grant execute on function public.read_lead_deliveries to authenticated;

create or replace function public.resend_deliveries(destination uuid, delivery uuid default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.destination(destination);
  update private.destinations set disabled = false, active_at = now() where id = destination;
  update private.deliveries set
    next_at = now(), attempts = 0, tried_at = null, status = null, error = null, reply = null, redirect_host = null
  where destination_id = destination and id = any (array(
    select id from private.deliveries
    where id = delivery or delivery is null and destination_id = destination and error not in ('unconfirmed', 'too_old') and event <> 'test'
    for update skip locked
  ));
end;
$$;
revoke all on function public.resend_deliveries from public, anon;
grant execute on function public.resend_deliveries to authenticated;

create or replace function public.answer_redirect(destination uuid, host text, received boolean) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.destination(destination, '{webhook}');
  if received is null or coalesce(length(host), 0) not between 1 and 253 then
    raise sqlstate 'PT400' using message = 'invalid_answer', detail = 'Give true or false, and a host of up to 253 characters.';
  end if;
  update private.destinations set redirect_answers = redirect_answers || jsonb_build_object(host, received)
  where id = destination;
  update private.deliveries set
    error = case when not received then 'redirect' end,
    next_at = case when received then null when error = 'unconfirmed' then private.next_attempt(event, attempts) else next_at end
  where id = any (array(
    select id from private.deliveries
    where destination_id = destination and redirect_host = host and error is distinct from case when not received then 'redirect' end
    for update skip locked
  ));
end;
$$;
revoke all on function public.answer_redirect from public, anon;
grant execute on function public.answer_redirect to authenticated;

create or replace function private.queue_alert(lead uuid, owner text, event_name text default 'alert') returns void
language plpgsql security definer set search_path = '' as $$
begin
  if not exists (select from private.destinations where kind = 'push') then
    return;
  end if;
  insert into private.deliveries as queued (destination_id, event, lead_id, merge_key, next_at)
  select id, event_name, lead, event_name, now() + interval '500 milliseconds' from private.destinations
  where kind = 'push' and user_id is distinct from auth.uid()
    and exists (select from private.owners where owners.id = user_id and coalesce(
      owners.id = (select id from private.owners where id::text = owner), role = 'admin'
    ))
    and (session_id is null or exists (select from auth.sessions where sessions.id = session_id))
  for key share of destinations
  on conflict (destination_id, merge_key) where merge_key is not null do update set
    merged = queued.merged + (queued.lead_id is distinct from lead)::integer,
    lead_id = case when queued.lead_id = lead then lead end,
    next_at = least(excluded.next_at, queued.queued_at + interval '30 seconds');
end;
$$;

create or replace function private.meta_source(source uuid) returns private.sources
language plpgsql security definer set search_path = '' as $$
declare
  held private.sources := private.source(source);
begin
  if held.kind <> 'meta' then
    raise sqlstate 'PT404' using message = 'unknown_source';
  end if;
  return held;
end;
$$;

create or replace function public.check_meta_source(source uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.meta_source(source);
  update private.meta_pages set
    version = version + 1, checked_at = null, subscription_problem = null, progress = null, next_at = now(), failures = 0, error = null, reply = null
  where source_id = source;
  update private.source_posts set next_at = now(), attempts = 0 where id = any (array(
    select id from private.source_posts where source_id = source and private.lacks_fields(source_posts) for update skip locked
  ));
end;
$$;
revoke all on function public.check_meta_source from public, anon;
grant execute on function public.check_meta_source to authenticated;

create or replace function public.set_up_meta_source(source uuid, page text, app_secret text default null, token text default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  held jsonb;
begin
  perform private.lock_as_admin();
  held := (private.meta_source(source)).settings;
  page := btrim(page);
  app_secret := btrim(coalesce(app_secret, held ->> 'app_secret', ''));
  if not private.is_meta_id(page) then
    raise sqlstate 'PT400' using message = 'invalid_page';
  elsif app_secret !~ '^[A-Za-z0-9]{16,64}$' then
    raise sqlstate 'PT400' using message = 'invalid_app_secret';
  end if;
  update private.sources set refused_at = null, settings = jsonb_build_object(
    'page_id', page, 'app_secret', app_secret, 'token', private.checked_meta_token(coalesce(token, held ->> 'token'))
  ) where id = source;
  insert into private.meta_pages (source_id) values (source) on conflict do nothing;
  update private.meta_pages set page_name = null, caught_up_at = null where source_id = source and page <> held ->> 'page_id';
  perform public.check_meta_source(source);
end;
$$;
revoke all on function public.set_up_meta_source from public, anon;
grant execute on function public.set_up_meta_source to authenticated;

create or replace function public.read_meta_source(source uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  held private.sources := private.meta_source(source);
begin
  return jsonb_build_object('page', (
    select jsonb_build_object(
      'id', held.settings -> 'page_id', 'name', page_name, 'caught_up_at', private.iso(caught_up_at),
      'error', error, 'reply', reply, 'subscription_problem', nullif(subscription_problem, ''),
      'state', case
        when held.disabled then 'disabled'
        when private.source_trouble(held) = 'stalled' then 'stalled'
        when checked_at is null then 'checking'
        when error is not null then 'failing'
        when progress is not null then 'catching_up'
        else 'working'
      end
    ) from private.meta_pages where source_id = source
  ));
end;
$$;
revoke all on function public.read_meta_source from public, anon;
grant execute on function public.read_meta_source to authenticated;

create or replace function public.save_meta_destination(name text, dataset text, token text default null, destination uuid default null)
returns jsonb
language plpgsql security definer set search_path = '' as $$
#variable_conflict use_variable
declare
  saved private.destinations;
begin
  perform private.lock_as_admin();
  if destination is not null then
    saved := private.destination(destination, '{meta}');
  end if;
  saved.name := private.checked_destination_name(name, saved.id);
  saved.meta_dataset := btrim(dataset);
  saved.meta_token := private.checked_meta_token(coalesce(token, saved.meta_token));
  if not private.is_meta_id(saved.meta_dataset) then
    raise sqlstate 'PT400' using message = 'invalid_dataset';
  end if;

  if saved.id is null then
    insert into private.destinations (kind, url) values ('meta', '') returning id into saved.id;
  end if;
  update private.destinations set name = saved.name, meta_dataset = saved.meta_dataset, meta_token = saved.meta_token where id = saved.id;
  -- Meta takes an event for only seven days, so what the old token failed to send does not wait for its next attempt.
  perform public.resend_deliveries(saved.id);
  return jsonb_build_object('id', saved.id);
end;
$$;
revoke all on function public.save_meta_destination from public, anon;
grant execute on function public.save_meta_destination to authenticated;

create or replace function private.stage_reached_at(person public.form_submissions, is_arriving boolean) returns timestamptz
language plpgsql stable security definer set search_path = '' as $$
begin
  return least(
    (private.day_in(person.work ->> (person.work ->> 'stage' || 'Date')) + time '23:59:59') at time zone 'America/Sao_Paulo',
    (
      select case when not is_arriving and not data ? 'imported' then at end from public.activities
      where person_id = person.id and kind = 'stage' and data -> 'stage' = person.work -> 'stage' order by position desc limit 1
    )
  );
end;
$$;

create or replace function private.is_for_meta(lead public.form_submissions) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return private.is_meta_id(lead.context ->> 'meta_lead_id') and lead.came_by in ('source', 'import', 'restore')
    and not lead.context @> '{"test": true}' and not private.is_spam(lead) and (private.person_named(lead.id)).deleted_at is null;
end;
$$;

create or replace function private.queue_stages(person public.form_submissions, is_arriving boolean) returns void
language plpgsql security definer set search_path = '' as $$
begin
  insert into private.deliveries (id, destination_id, event, lead_id, stage, happened_at, next_at)
  select private.id_from(concat_ws(' ', destination.id, lead.context ->> 'meta_lead_id', stage)), destination.id, 'stage', lead.id, stage,
    -- Meta may discard an event that is not later than its lead.
    greatest(least(at, now()), lead.captured_at + interval '1 second'),
    now() + case stage when 'new' then interval '0' else private.undo_time() end
  from private.destinations as destination, private.leads_of(person.id) as lead, lateral (
    values ('new', lead.captured_at), (nullif(person.work ->> 'stage', 'new'), private.stage_reached_at(person, is_arriving))
  ) as reached (stage, at)
  where destination.kind = 'meta' and stage is not null and at >= lead.captured_at and private.is_for_meta(lead)
  for key share of destination
  on conflict do nothing;
end;
$$;

create or replace function private.announce_stages(new public.form_submissions, old public.form_submissions) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if not exists (select from private.destinations where kind = 'meta') then
    return;
  end if;
  -- Meta cannot be told to forget a stage, so one that was undone at once is never sent.
  if new.person_id is null and new.work ->> 'stage' is distinct from 'lost'
    and (old.work ->> 'stage' = 'lost' or private.progress_of(new.work) < private.progress_of(old.work)) then
    delete from private.deliveries
    where lead_id in (select id from private.leads_of(new.id)) and stage = nullif(old.work ->> 'stage', 'new')
      and tried_at is null and queued_at > now() - private.undo_time();
  end if;
  perform private.queue_stages(private.person_named(new.id), old.id is null and new.person_id is null);
end;
$$;

create or replace function private.announce_meta_lead() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.announce_stages(new, null);
  return null;
end;
$$;

create or replace function private.withhold_stages(destination uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  -- Meta refuses an event that is over seven days old. The ten minutes allow for the lease, and for Meta's own clock.
  update private.deliveries set next_at = null, tried_at = now(), status = null, error = 'too_old', reply = null
  where id = any (array(
    select id from private.deliveries
    where destination_id = destination and next_at <= now() and happened_at < now() - interval '7 days' + interval '10 minutes'
    for update skip locked
  ));
  -- The lead has since been marked as spam, gone to the trash, or been taken back with its import.
  delete from private.deliveries where id = any (array(
    select id from private.deliveries
    where destination_id = destination and next_at <= now() and event = 'stage'
      and not exists (select from public.form_submissions as lead where lead.id = lead_id and private.is_for_meta(lead))
    for update skip locked
  ));
end;
$$;

create or replace function private.undo_time() returns interval
language sql immutable set search_path = '' as $$
  select interval '30 seconds';
$$;

create or replace function private.is_meta_id(id text) returns boolean
language sql immutable as $$
  select coalesce(id ~ '^[1-9]\d{4,19}$', false);
$$;

create or replace function private.checked_meta_token(token text) returns text
language plpgsql immutable set search_path = '' as $$
begin
  if coalesce(btrim(token) !~ '^[A-Za-z0-9_|.-]{20,}$' or length(token) > 4000, true) then
    raise sqlstate 'PT400' using message = 'invalid_token';
  end if;
  return btrim(token);
end;
$$;

create or replace function private.lacks_fields(held private.source_posts) returns boolean
language sql immutable as $$
  select held.state in ('failed', 'waiting') and not held.post ? 'fields';
$$;

create or replace function public.lease_meta_source(source uuid) returns json
language plpgsql security definer set search_path = '' as $$
declare
  held private.sources;
  page private.meta_pages;
  leads text[];
begin
  -- The page is read first, so that an admin who saves in between cannot leave an old token under the new version.
  select * into page from private.meta_pages where source_id = source;
  select * into held from private.sources where id = page.source_id and not disabled;
  with taken as (
    update private.source_posts set next_at = now() + interval '40 seconds'
    where id = any (array(
      select id from private.source_posts
      where source_id = held.id and private.lacks_fields(source_posts) and next_at <= now() and page.error is distinct from 'bad_token'
      order by next_at limit 8 for update skip locked
    ))
    returning post ->> 'vendor_id' as id
  )
  select array_agg(id) into leads from taken;
  if leads is null then
    update private.meta_pages set next_at = now() + interval '40 seconds'
    where source_id = held.id and next_at <= now() and version = page.version returning * into page;
  end if;

  return case when page.source_id is not null then json_build_object(
    'version', page.version, 'page', held.settings -> 'page_id', 'mapping', held.mapping,
    'token', held.settings -> 'token', 'app_secret', held.settings -> 'app_secret',
    'leads', coalesce(leads, '{}'), 'is_subscribed', coalesce(page.subscription_problem = '', false),
    'progress', coalesce(page.progress, jsonb_build_object(
      'started_at', private.iso(now()),
      -- Catch-ups overlap, because Meta may list a lead some time after it was made.
      'since', private.iso(greatest(held.created_at, page.caught_up_at - interval '1 hour'))
    ))
  ) end;
end;
$$;
revoke all on function public.lease_meta_source from public, anon, authenticated;
grant execute on function public.lease_meta_source to service_role;

create or replace function private.note_page_failure(source uuid, failure jsonb) returns void
language sql security definer set search_path = '' as $$
  update private.meta_pages set
    error = failure ->> 'error', reply = failure ->> 'reply', failures = failures + 1, checked_at = now(),
    next_at = least(private.next_attempt('fetch', failures + 1), now() + interval '1 hour')
  where source_id = source;
$$;

create or replace function public.record_meta_failures(source uuid, version integer, failures text) returns void
language plpgsql security definer set search_path = '' as $$
#variable_conflict use_variable
declare
  bad_token jsonb := jsonb_path_query_first(failures::jsonb, '$[*] ? (@.error == "bad_token")');
begin
  perform from private.meta_pages as page where source_id = source and page.version = version for update;
  if not found then
    return;
  elsif bad_token is not null then
    perform private.note_page_failure(source, bad_token);
  end if;
  update private.source_posts as held set
    attempts = attempts + 1, next_at = private.next_attempt('fetch', attempts + 1),
    state = case when attempts >= 2 then 'failed' else state end,
    problem = case when attempts >= 2 then jsonb_build_object('cause', 'notFetched', 'value', coalesce(failure.reply, '')) else problem end
  from jsonb_to_recordset(failures::jsonb) as failure (id text, reply text)
  where held.id = (
    select id from private.source_posts
    where source_id = source and lead_id = private.id_from('meta ' || failure.id) and private.lacks_fields(source_posts) for update skip locked
  );
end;
$$;
revoke all on function public.record_meta_failures from public, anon, authenticated;
grant execute on function public.record_meta_failures to service_role;

create or replace function public.record_catch_up(source uuid, version integer, step text) returns void
language plpgsql security definer set search_path = '' as $$
#variable_conflict use_variable
declare
  taken jsonb := step::jsonb;
  unseen jsonb := (
    select jsonb_agg(jsonb_build_object('post', jsonb_build_object('vendor_id', found.id)))
    from jsonb_array_elements_text(taken -> 'leads') as found (id)
    where not exists (select from private.source_posts where source_id = source and lead_id = private.id_from('meta ' || found.id))
  );
begin
  if unseen is not null then
    perform private.lock_revisions();
  end if;
  perform from private.meta_pages as page join private.sources on id = source_id
  where id = source and page.version = version and not disabled for update of page;
  if not found then
    return;
  end if;
  perform public.store_posts(source, unseen::text) where unseen is not null;
  update private.meta_pages set
    checked_at = now(), next_at = now(), progress = taken -> 'progress', page_name = coalesce(taken ->> 'page_name', page_name),
    subscription_problem = coalesce(taken ->> 'subscription_problem', subscription_problem)
  where source_id = source;
  if taken ? 'failure' then
    perform private.note_page_failure(source, taken -> 'failure');
  elsif taken ? 'caught_up_at' then
    update private.meta_pages set
      caught_up_at = (taken ->> 'caught_up_at')::timestamptz, next_at = now() + interval '1 hour', failures = 0, error = null, reply = null
    where source_id = source;
  end if;
exception when sqlstate 'PT429' then
  -- The source has had all the leads that it may for now, so this step is taken again later.
  update private.meta_pages set next_at = now() + interval '5 minutes' where source_id = source;
end;
$$;
revoke all on function public.record_catch_up from public, anon, authenticated;
grant execute on function public.record_catch_up to service_role;

create or replace function private.source_trouble(source private.sources) returns text
language plpgsql stable security definer set search_path = '' as $$
declare
  page private.meta_pages;
begin
  select * into page from private.meta_pages where source_id = source.id;
  return case
    when source.disabled then 'disabled'
    when source.kind = 'meta' and page.source_id is null then 'not_set_up'
    when page.next_at < now() - interval '5 minutes' then 'stalled'
    when page.error = 'bad_token' then 'bad_token'
    when source.refused_at is not null then 'wrong_secret'
    when exists (
      select from private.source_posts where source_id = page.source_id and state = 'waiting' and next_at < now() - interval '5 minutes'
    ) then 'stalled'
    when page.failures > case when page.caught_up_at is null then 0 else 2 end then 'not_catching_up'
    when exists (select from private.failed_posts where source_id = source.id) then 'failed_posts'
  end;
end;
$$;

create or replace function private.follow_change() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  person uuid := coalesce(new.person_id, new.id);
  for_person jsonb := case when new.person_id is null then '{}' else private.person_work(new.work) end;
  is_lost boolean := new.work @> '{"stage": "lost"}';
begin
  -- What is written on a later lead reaches the person. Any change to one gives the person a new revision.
  if for_person <> '{}' then
    update public.form_submissions set work = private.lead_work(work) where id = new.id;
  end if;
  if new.person_id is not null then
    update public.form_submissions set work = work || for_person where id = person;
  elsif is_lost <> (old.work @> '{"stage": "lost"}') or (new.deleted_at is null) <> (old.deleted_at is null) then
    -- The person's other bookings give up their places, or ask for them again.
    update public.form_submissions
    set work = case when current_setting('vitrine.regrouping', true) = 'on' or not is_lost then work else work - 'bookedAfterLoss' end
    where person_id = person and form_id = 'scheduling';
  end if;

  -- The row is read again, because one statement may change both of a person's bookings.
  if new.slot is not null and (old.slot is null or private.is_waitlisted(old.work)) then
    perform private.release_other_bookings(booking) from public.form_submissions as booking where id = new.id;
  end if;
  if private.is_spam(old) and not private.is_spam(new) then
    perform private.call_for(private.person_named(person), new);
  end if;
  if (new.data, new.context, new.work, new.rating, new.person_id) is distinct from (old.data, old.context, old.work, old.rating, old.person_id) then
    perform private.announce_change(new, old);
  end if;
  if (new.work -> 'stage', new.work -> 'spam', new.person_id) is distinct from (old.work -> 'stage', old.work -> 'spam', old.person_id) then
    perform private.announce_stages(new, old);
  end if;
  -- One transaction may alert the admins to a person, and then give that person an owner.
  if new.alerted_at = now() and (new.alerted_at is distinct from old.alerted_at
    or new.person_id is null and new.work ->> 'owner_id' is distinct from old.work ->> 'owner_id' and private.needs_alert(new)) then
    perform private.queue_alert(new.id, new.work ->> 'owner_id', case
      when old.work ->> 'owner_id' <> coalesce(new.work ->> 'owner_id', '') and new.work -> 'newsAt' is not distinct from old.work -> 'newsAt'
      then 'handed_on' else 'alert'
    end);
  end if;
  return null;
end;
$$;

revoke all on all functions in schema private from public, anon, authenticated;

create trigger announce_meta_lead after insert on public.form_submissions
  for each row when (new.context ? 'meta_lead_id') execute function private.announce_meta_lead();

create or replace view private.due_destinations as
  select id, false as is_source from private.destinations
  where not disabled and exists (select from private.deliveries where destination_id = destinations.id and next_at <= now())
  union all
  select id, true from private.meta_pages as page join private.sources on id = source_id
  where not disabled and (page.next_at <= now() or page.error is distinct from 'bad_token' and exists (
    select from private.source_posts where source_id = sources.id and private.lacks_fields(source_posts) and next_at <= now()
  ));
