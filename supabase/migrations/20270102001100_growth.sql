-- Long jobs are done a moment at a time, a new device gets its queue first, and the playbook is checked.

create table private.handovers (
  owner uuid primary key,
  -- With none of these on the team, the team's rule chooses.
  heirs uuid[] not null,
  -- The admin who removed them. The timeline names them as the author, whoever's call does the work.
  author_id uuid,
  author_email text,
  -- A restore brought back someone who had been removed. Their people only lose their owner, and
  -- the change is left undated, so that a device which knows who got them still offers that back.
  is_repeat boolean not null default false,
  handed integer not null default 0
);
alter table private.handovers enable row level security;

create view private.expired as
  (select id from public.form_submissions where deleted_at < now() - interval '30 days' order by deleted_at)
  union all
  (select id from public.form_submissions where context -> 'test' = 'true' and created_at < now() - interval '30 days' order by created_at);

create index form_submissions_open_idx on public.form_submissions (coalesce(work ->> 'owner_id', ''), revision)
  where person_id is null and coalesce(work ->> 'stage', '') not in ('contract', 'lost');
create index form_submissions_news_idx on public.form_submissions (coalesce(work ->> 'owner_id', '')) where work ->> 'news' is not null;
create index on private.deliveries (destination_id, redirect_host) where redirect_host is not null;

alter table private.destinations drop constraint destinations_kind_check,
  add constraint destinations_kind_check check (kind in ('webhook', 'push', 'removed'));
alter table private.deliveries drop constraint deliveries_event_check,
  add constraint deliveries_event_check check (event in ('lead.created', 'lead.updated', 'lead.erased', 'site.published', 'test', 'alert', 'handed_on'));

drop function private.erase_expired(integer);
drop function private.hand_on(uuid,uuid[]);
drop function private.open_people(uuid);
drop function private.queue_alert(uuid,text);

create or replace function private.moment() returns interval
language sql immutable as $$
  select interval '40 milliseconds';
$$;

create or replace function private.release_leads() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if private.may_own(old.user_id) then
    delete from private.handovers where owner = old.user_id;
  else
    perform private.plan_handover(old.user_id, '{}');
    perform private.hand_on_for_a_moment(old.user_id, 25);
  end if;
  return null;
end;
$$;

create or replace function private.may_own(account uuid) returns boolean
language sql stable security definer set search_path = '' as $$
  select exists (select from private.places where id = account and role <> 'marketing');
$$;

create or replace function private.open_people(owner text) returns setof public.form_submissions
language sql stable as $$
  select * from public.form_submissions
  where person_id is null and coalesce(work ->> 'owner_id', '') = owner and coalesce(work ->> 'stage', '') not in ('contract', 'lost');
$$;

create or replace function private.slot_of(booking public.form_submissions) returns text
language sql stable set search_path = '' as $$
  select case
    when not work @> any (array['{"trashed": true}', '{"booking": "noShow"}', '{"booking": "cancelled"}', '{"bookingRepeated": true}']::jsonb[])
      and (not work @> '{"stage": "lost"}' or work ? 'bookedAfterLoss')
      and not private.is_spam(booking) and not booking.context @> '{"test": true}'
    then booking.event_id || ' ' || left(private.contact_field(booking, 'preferred_day'), 40)
      || ' ' || left(private.contact_field(booking, 'preferred_time'), 20)
  end
  from private.work_of(booking) as work;
$$;

create or replace function private.is_barred(lead public.form_submissions) returns boolean
language plpgsql stable security definer set search_path = '' as $$
declare
  hashes text[] := array(select private.contact_hashes(array[lead.phone_key, lead.email_key], lead.name_key, false));
begin
  return exists (select from private.erased_people where hash = any (hashes));
end;
$$;

create or replace function private.erase_expired() returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  cutoff timestamptz := now() - interval '30 days';
  expired uuid[] := array(select id from private.expired limit 3);
begin
  if expired = '{}' then
    return false;
  end if;
  -- Asked again, under the lock: an admin may have just taken someone out of the trash.
  perform private.lock_revisions();
  perform private.delete_leads(array(
    select lead.id from public.form_submissions as person, private.leads_of(person.id) as lead
    where person.id = any (expired) and (person.deleted_at < cutoff or person.context -> 'test' = 'true')
  ), 'cleared');
  return true;
end;
$$;

create or replace function private.plan_handover(leaver uuid, chosen uuid[]) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if not chosen <@ array(select id from private.owners where id is distinct from leaver) then
    raise sqlstate 'PT409' using message = 'unknown_owner';
  end if;
  insert into private.handovers (owner, heirs, author_id, author_email)
  select leaver, coalesce(chosen, '{}'), auth.uid(), auth.jwt() ->> 'email' where leaver is not null
  on conflict (owner) do update set heirs = excluded.heirs where excluded.heirs <> '{}';
end;
$$;

create or replace function private.heir_of(person public.form_submissions, plan private.handovers, nth bigint) returns uuid
language plpgsql security definer set search_path = '' as $$
begin
  if plan.heirs <> '{}' then
    return plan.heirs[1 + (plan.handed + nth - 1) % cardinality(plan.heirs)];
  elsif plan.is_repeat or person.deleted_at is not null or person.context @> '{"test": true}' or private.is_only_spam(person) then
    return null;
  end if;
  return private.next_seller(person);
end;
$$;

create or replace function private.hand_on_for_a_moment(leaver uuid, step integer) returns void
language plpgsql security definer set search_path = '' as $$
declare
  ends timestamptz := clock_timestamp() + private.moment();
  caller text[] := array[current_setting('request.jwt.claim.sub', true), current_setting('request.jwt.claims', true)];
  plan private.handovers;
  people uuid[];
begin
  -- Someone who is back on the team keeps those who are still theirs.
  delete from private.handovers where owner = leaver and private.may_own(leaver);
  select * into plan from private.handovers where owner = leaver;
  if not found then
    return;
  end if;
  plan.heirs := array(select heir from unnest(plan.heirs) as heir where heir in (select id from private.owners));
  perform set_config('request.jwt.claim.sub', coalesce(plan.author_id::text, ''), true),
    set_config('request.jwt.claims', jsonb_build_object('sub', plan.author_id, 'email', plan.author_email)::text, true);
  loop
    people := array(select id from private.open_people(leaver::text) order by revision desc limit step);
    update public.form_submissions as person set work = work || jsonb_build_object('owner_id', private.heir_of(person, plan, nth))
    from unnest(people) with ordinality as next (id, nth) where person.id = next.id;
    plan.handed := plan.handed + cardinality(people);
    if plan.is_repeat then
      update public.form_submissions set work_changes = work_changes - array['owner', 'owner_id'] where id = any (people);
    end if;
    exit when cardinality(people) < step or clock_timestamp() > ends;
  end loop;
  perform set_config('request.jwt.claim.sub', coalesce(caller[1], ''), true), set_config('request.jwt.claims', coalesce(caller[2], ''), true);

  if cardinality(people) < step then
    delete from private.handovers where owner = leaver;
  else
    update private.handovers set handed = plan.handed where owner = leaver;
  end if;
end;
$$;

create or replace function private.account_name(account uuid) returns text
language sql stable security definer set search_path = '' as $$
  select coalesce(nullif(left(btrim(raw_user_meta_data ->> 'full_name'), 120), ''), email) from auth.users where id = account;
$$;

create or replace function public.list_team() returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
begin
  perform private.require_admin();
  return (
    -- One pass for everyone reads each page of the table once.
    with open_counts as materialized (
      select work ->> 'owner_id' as account, count(*) as total from public.form_submissions
      where person_id is null and coalesce(work ->> 'stage', '') not in ('contract', 'lost') and deleted_at is null
        and coalesce(work ->> 'owner_id', '') = any (array(select id::text from private.places union select owner::text from private.handovers))
      group by 1
    )
    select jsonb_build_object('assignment', assignment, 'whatsapp_template', whatsapp_template, 'playbook', playbook, 'people', (
      select jsonb_agg(jsonb_build_object(
        'id', id, 'email', email, 'name', coalesce(name, email), 'role', admins.role,
        'away', admins.away, 'states', admins.states,
        'open_leads', coalesce((select total from open_counts where account = id::text), 0),
        'state', case
          when places.on_hold then 'on_hold'
          when id is not null then 'active'
          when invitation_hash is null then 'listed'
          when email in (select email from private.invitations) then 'invited'
          else 'expired'
        end
      ) order by lower(coalesce(name, email)))
      from public.admins left join private.places using (email)
    ), 'handovers', (
      select coalesce(jsonb_agg(jsonb_build_object('id', owner, 'name', private.account_name(owner), 'left', total) order by owner), '[]')
      from private.handovers join open_counts on account = owner::text where not private.may_own(owner)
    ))
    from public.sync_state
  );
end;
$$;
revoke all on function public.list_team from public, anon;
grant execute on function public.list_team to authenticated;

create or replace function public.save_member(address text, member_role text, is_away boolean, own_states text[], heirs uuid[] default '{}')
returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  if member_role = 'marketing' then
    perform private.plan_handover(user_id, heirs) from public.admins where email = lower(btrim(address));
  end if;
  update public.admins set role = member_role, away = is_away, states = own_states, on_hold = false
  where email = lower(btrim(address));
  if not found then
    raise sqlstate 'PT404' using message = 'unknown_member';
  end if;
  perform private.keep_an_admin();
end;
$$;
revoke all on function public.save_member from public, anon;
grant execute on function public.save_member to authenticated;

create or replace function public.remove_member(address text, heirs uuid[] default '{}') returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  perform private.plan_handover(user_id, heirs) from public.admins where email = lower(btrim(address));
  delete from public.admins where email = lower(btrim(address));
  perform private.keep_an_admin();
end;
$$;
revoke all on function public.remove_member from public, anon;
grant execute on function public.remove_member to authenticated;

create or replace function private.is_whole(value jsonb, lowest integer, highest integer) returns boolean
language sql immutable set search_path = '' as $$
  select case when jsonb_typeof(value) = 'number' then value::numeric between lowest and highest and value::numeric % 1 = 0 else false end;
$$;

create or replace function private.is_message(value jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select coalesce(jsonb_typeof(value) = 'string' and length(value #>> '{}') <= 1000, false);
$$;

create or replace function private.playbook_problem(part text, value jsonb) returns text
language plpgsql immutable set search_path = '' as $$
begin
  case part
    when 'cadence' then
      if jsonb_typeof(value) <> 'array' then
        return 'cadence must be a list of steps';
      elsif jsonb_array_length(value) > 12 then
        return 'cadence must have at most 12 steps';
      end if;
      return (select min(case
        when not private.is_whole(step -> 'days', 1, 60) then 'a step''s days must be a whole number from 1 to 60'
        when not private.is_message(step -> 'message') then 'a step''s message must be a text of at most 1000 characters'
        when step - 'days' - 'message' <> '{}' then 'a step has only days and message'
      end) from jsonb_array_elements(value) as step);
    when 'messages' then
      if jsonb_typeof(value) <> 'object' then
        return 'messages must be an object';
      end if;
      return (select min(case
        when name not in ('contacted', 'meeting', 'cof', 'invitation') then 'messages has only contacted, meeting, cof and invitation'
        when not private.is_message(message) then 'a message must be a text of at most 1000 characters'
      end) from jsonb_each(value) as messages (name, message));
    when 'goals' then
      if jsonb_typeof(value -> 'sellers') is distinct from 'object' then
        return 'goals must have team and sellers';
      elsif value - 'team' - 'sellers' <> '{}' then
        return 'goals has only team and sellers';
      elsif not private.is_whole(value -> 'team', 0, 100000)
        or exists (select from jsonb_each(value -> 'sellers') as goals (seller, goal) where not private.is_whole(goal, 0, 100000)) then
        return 'a goal must be a whole number from 0 to 100000';
      end if;
      return (
        select 'sellers must have at most 500 goals, each under the id of an account' from jsonb_object_keys(value -> 'sellers') as seller
        having count(*) > 500 or bool_or(seller !~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$')
      );
    else
      return 'playbook has only cadence, messages and goals';
  end case;
end;
$$;

create or replace function private.check_team_settings() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  problem text := case
    when new.assignment not in ('off', 'turn', 'state') then 'rule must be off, turn or state'
    when length(new.whatsapp_template) > 1000 then 'template must have at most 1000 characters'
    when jsonb_typeof(new.playbook) <> 'object' then 'playbook must be a JSON object'
    else (select min(private.playbook_problem(key, value)) from jsonb_each(new.playbook))
  end;
begin
  if problem is not null then
    raise sqlstate 'PT400' using message = problem;
  end if;
  return new;
end;
$$;

create or replace function public.save_team_settings(rule text, template text, playbook text default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  change jsonb;
begin
  perform private.require_admin();
  if octet_length(playbook) > 262144 then
    raise sqlstate 'PT400' using message = 'playbook must have at most 256 KB';
  end if;
  begin
    change := coalesce(playbook, '{}');
  exception when data_exception or program_limit_exceeded then
    change := null;
  end;
  if jsonb_typeof(change) is distinct from 'object' then
    raise sqlstate 'PT400' using message = 'playbook must be a JSON object, as text';
  end if;

  perform private.lock_as_admin();
  update public.sync_state as held
  set assignment = coalesce(rule, assignment), whatsapp_template = coalesce(template, whatsapp_template),
    playbook = jsonb_strip_nulls(held.playbook || change || case when jsonb_typeof(change -> 'messages') = 'object'
      then jsonb_build_object('messages', coalesce(held.playbook -> 'messages', '{}') || (change -> 'messages')) else '{}' end)
  where singleton;
end;
$$;
revoke all on function public.save_team_settings from public, anon;
grant execute on function public.save_team_settings to authenticated;

create or replace function private.store_batch(batch text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  sent json[] := private.split_batch(batch);
  items jsonb[];
  ids text[];
  reasons text[];
  to_store integer[] := '{}';
  counted integer := 0;
  effect text;
  place integer;
begin
  for place in 1..cardinality(sent) loop
    -- Only bad data is a rejection. Any other error fails the call, and the device tries again.
    begin
      if private.has_long_exponent(sent[place]::text) then
        effect := 'invalid_number: an exponent has at most 2 digits';
      else
        items[place] := sent[place]::jsonb;
        effect := coalesce(private.submission_problem(items[place]), private.submission_effect(items[place]));
      end if;
    exception when data_exception or program_limit_exceeded then
      effect := 'invalid_text: holds a NUL, half a surrogate pair or a number out of range';
    end;
    ids[place] := coalesce(
      case when jsonb_typeof(items[place] -> 'id') in ('string', 'number') then left(items[place] ->> 'id', 100) end,
      substring(sent[place]::text from '"id"\s*:\s*"([0-9a-fA-F-]{36})"')
    );
    if effect in ('new', 'rating') then
      to_store := to_store || place;
    elsif effect <> 'nothing' then
      reasons[place] := effect;
    end if;
    counted := counted + (effect <> 'nothing')::integer;
  end loop;

  -- Plain repeats are free, so a tablet whose reply was lost always gets its receipts.
  if counted > 0 then
    perform private.count_submissions(counted);
  end if;
  perform private.erase_expired();
  if cardinality(to_store) > 0 then
    perform private.lock_revisions();
  end if;
  foreach place in array to_store loop
    reasons[place] := private.store_submission(items[place], case when items[place] -> 'context' ? 'device_id' then 'stand' else 'form' end);
  end loop;

  return (
    select coalesce(jsonb_agg(case
      when reasons[nth] is null then jsonb_build_object('id', ids[nth], 'status', 'received')
      else jsonb_build_object('id', ids[nth], 'status', 'rejected', 'reason', reasons[nth])
    end order by nth), '[]')
    from generate_subscripts(sent, 1) as nth
  );
end;
$$;

create or replace function public.pull_changes(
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

create or replace function private.queue_of(viewer uuid) returns setof uuid
language sql stable as $$
  with clock as (select to_char(now() at time zone 'America/Sao_Paulo', 'YYYY-MM-DD') as today),
  booked as (
    select coalesce(person_id, id) as person from public.form_submissions, clock
    where slot is not null and work ->> 'booking' = 'confirmed' and coalesce(work ->> 'bookingDate', context ->> 'date') = today
  )
  select id from (
    select id, case
      when due <= today then 0
      when work ->> 'news' is not null then 1
      when due is null then case when coalesce(work ->> 'stage', 'new') = 'new' and first_contact_at is null then 2 else 3 end
    end as urgency, due, owner, captured_at, work ->> 'temperature' as temperature, rating ->> 'temperature' as rated
    from clock, unnest(array[viewer::text, '']) as owner, lateral (
      (select *, case when id in (select person from booked) then least(today, work ->> 'nextAction') else least(
         nullif(work ->> 'nextAction', ''), case when coalesce(work ->> 'meeting', 'scheduled') = 'scheduled' then work ->> 'meetingDate' end
       ) end as due
       from private.open_people(owner) where owner <> '' or coalesce(work ->> 'owner', '') = '' order by revision desc limit 25000)
      union all
      select *, null from public.form_submissions
      where coalesce(work ->> 'owner_id', '') = owner and work ->> 'news' is not null and work ->> 'stage' in ('contract', 'lost')
    ) as person
    where deleted_at is null and not context @> '{"test": true}'
  ) as weighed
  where urgency is not null
  order by urgency, due, owner = '', array_position('{hot, warm, "", cold}'::text[], coalesce(temperature, (
    select rating ->> 'temperature' from public.form_submissions
    where person_id = weighed.id and rating ->> 'temperature' is not null order by created_at desc limit 1
  ), rated, '')), captured_at, id limit 2000;
$$;

create or replace function public.pull_queue(skip integer default 0, max_bytes integer default null) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
declare
  viewer_role text := private.require_role('admin', 'marketing', 'sales');
  viewer uuid := auth.uid();
  waiting uuid[] := (array(select * from private.queue_of(viewer) where viewer_role <> 'marketing'))[least(greatest(skip, 0), 2000) + 1:];
  person_leads jsonb;
  bytes integer := 0;
  people jsonb[] := '{}';
begin
  for nth in 1..least(cardinality(waiting), 500) loop
    person_leads := (
      select private.person_json(person) from public.form_submissions as person
      where id = waiting[nth] and public.may_see(viewer_role, viewer, work, context)
    );
    bytes := bytes + coalesce(octet_length(person_leads::text), 0);
    exit when bytes > least(max_bytes, 524288) and nth > 1;
    people := array_append(people, person_leads);
  end loop;
  return jsonb_build_object(
    'epoch', (select epoch from public.sync_state),
    'role', viewer_role,
    'leads', (select coalesce(jsonb_agg(lead), '[]') from unnest(people) as person, jsonb_array_elements(person) as lead),
    'next', case when cardinality(people) < cardinality(waiting) then greatest(skip, 0) + cardinality(people) end
  );
end;
$$;
revoke all on function public.pull_queue from public, anon;
grant execute on function public.pull_queue to authenticated;

create or replace function private.clear_removed_destination() returns void
language plpgsql security definer set search_path = '' as $$
declare
  removed uuid := (select id from private.destinations where kind = 'removed' limit 1 for update skip locked);
begin
  if removed is not null then
    delete from private.deliveries where id = any (array(
      select id from private.deliveries where destination_id = removed order by queued_at limit 2000 for update skip locked
    ));
    delete from private.destinations where id = removed
      and (select queued_at from private.deliveries where destination_id = removed order by queued_at limit 1) is null;
  end if;
end;
$$;

create or replace function private.remove_webhooks(ids uuid[]) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  total integer;
begin
  update private.destinations set kind = 'removed', disabled = true, events = '{}', url = '', name = null,
    secret = null, former_secret = null, header_value = null
  where id = any (ids) and kind = 'webhook';
  get diagnostics total = row_count;
  perform private.clear_removed_destination() from generate_series(1, total);
  return total;
end;
$$;

create or replace function public.remove_destination(destination uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  perform private.remove_webhooks(array[destination]);
end;
$$;
revoke all on function public.remove_destination from public, anon;
grant execute on function public.remove_destination to authenticated;

create or replace function private.queue_addition(lead uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  -- Updating the row keeps a sender from leasing it until the addition is committed.
  update private.deliveries set next_at = case when next_at > now() then now() + private.answering_time() else next_at end
  where lead_id = lead and event = 'lead.created' and coalesce(merge_key, '') <> '';

  insert into private.deliveries as queued (destination_id, event, lead_id, merge_key)
  select id, 'lead.updated', lead, lead::text from private.destinations
  where 'lead.created' = any (events) and 'lead.updated' <> all (events) and id in (
    select destination_id from private.deliveries where lead_id = lead and event = 'lead.created' and merge_key is null
  )
  for key share of destinations
  on conflict (destination_id, merge_key) where merge_key is not null do update set merged = queued.merged + 1;
end;
$$;

create or replace function private.announce_change(new public.form_submissions, old public.form_submissions) returns void
language plpgsql security definer set search_path = '' as $$
declare
  added boolean := new.data <> old.data or new.context <> old.context;
  changes jsonb;
begin
  if new.context @> '{"test": true}' or not exists (select from private.destinations where kind = 'webhook') then
    return;
  elsif added then
    perform private.queue_addition(new.id);
  end if;
  changes := private.changes_between(old.work, new.work, new.suspected_spam) - 'news' - 'newsAt';
  -- A change does not overtake the `lead.created` that is waiting for its visitor.
  perform private.queue_event('lead.updated', lead.id, lead.form_id, (
    select max(next_at) filter (where event = 'lead.created' and merge_key is not null) from private.deliveries where lead_id = lead.id
  ))
  from private.leads_of(coalesce(new.person_id, new.id)) as lead
  where private.person_work(changes) <> '{}' or new.rating -> 'temperature' is distinct from old.rating -> 'temperature'
    or lead.id = new.id and (added or changes <> '{}' or new.person_id is distinct from old.person_id);
end;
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
    select jsonb_build_object('has_keys', vapid_keys is not null, 'due', array(select id from private.due_destinations))
    from private.sender
  );
end;
$$;
revoke all on function public.find_deliveries from public, anon, authenticated;
grant execute on function public.find_deliveries to service_role;

create or replace function private.next_attempt(event text, attempts integer) returns timestamptz
language sql volatile set search_path = '' as $$
  select now() + (0.9 + random() / 5) * (array[
    '5 seconds', '1 minute', '5 minutes', '30 minutes', '2 hours', '5 hours', '10 hours', '14 hours', '20 hours', '24 hours'
  ]::interval[])[attempts]
  where event <> 'test' and (event not in ('alert', 'handed_on') or attempts <= 4);
$$;

create or replace function public.resend_deliveries(destination uuid, delivery uuid default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.webhook(destination);
  update private.destinations set disabled = false, active_at = now() where id = destination;
  update private.deliveries set
    next_at = now(), attempts = 0, tried_at = null, status = null, error = null, reply = null, redirect_host = null
  where destination_id = destination and id = any (array(
    select id from private.deliveries
    where id = delivery or delivery is null and destination_id = destination and error <> 'unconfirmed' and event <> 'test'
    for update skip locked
  ));
end;
$$;
revoke all on function public.resend_deliveries from public, anon;
grant execute on function public.resend_deliveries to authenticated;

create or replace function public.answer_redirect(destination uuid, host text, received boolean) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.webhook(destination);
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
  select id, event_name, lead, event_name, now() + interval '2 seconds' from private.destinations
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

create or replace function public.report_unsent(account uuid, leads uuid[]) returns void
language plpgsql security definer set search_path = '' as $$
declare
  people uuid[];
begin
  if cardinality(leads) > 100 then
    raise sqlstate 'PT413' using message = 'At most 100 leads a call';
  end if;
  people := array(
    select distinct person.id from unnest(leads) as lead, private.person_named(lead) as person
    where person.id is not null and exists (select from private.former_members where id = account)
      and not exists (select from public.activities where person_id = person.id and kind = 'unsent' and author_id = account)
  );
  if cardinality(people) > 0 then
    insert into public.activities (id, person_id, kind, author_id, author)
    -- A split may have left this person's earlier mark, and its id, with someone else.
    select case when exists (select from public.activities where id = mark) then gen_random_uuid() else mark end, person, 'unsent', account,
      private.account_name(account)
    from unnest(people) as person, private.id_from(concat_ws(' ', 'unsent', account, person)) as mark on conflict do nothing;
    update public.form_submissions set work = work || private.news('unsent') where id = any (people);
  end if;
end;
$$;
revoke all on function public.report_unsent from public;
grant execute on function public.report_unsent to anon, authenticated;

create or replace function public.finish_restore(address text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  first_admin uuid := (select id from private.places where email = lower(btrim(address)) and role = 'admin');
  webhooks jsonb := private.form_webhooks();
begin
  if first_admin is null then
    raise sqlstate 'PT404' using message = 'unknown_admin',
      hint = 'Give the address of an admin in the backup, or first add one as docs/deploy.md says under "The first admin".';
  end if;
  -- A new epoch makes every device read everything again.
  update public.sync_state set epoch = gen_random_uuid() where singleton;
  delete from auth.sessions where true;
  update public.admins set on_hold = user_id <> first_admin where user_id is not null;
  update public.admins set invitation_expires_at = now() where invitation_hash is not null;
  delete from private.destinations where kind = 'push';
  update private.destinations set disabled = true where true;
  perform private.fit_restored_rows('{}');
  return jsonb_build_object(
    'on_hold', array(select email from private.places where on_hold order by email),
    'destinations_turned_off', array(select name from private.destinations where kind = 'webhook' order by name),
    'form_webhooks_cleared', webhooks
  );
end;
$$;
revoke all on function public.finish_restore from public, anon, authenticated;
grant execute on function public.finish_restore to service_role;

create or replace function public.repeat_removals(known uuid[], known_at text) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  removed uuid[];
begin
  perform private.lock_as_admin();
  if not coalesce(auth.uid() = any (known), false) then
    return 0;
  end if;
  removed := array(select user_id from public.admins where user_id <> all (known) and admitted_at < known_at::timestamptz);
  insert into private.handovers (owner, heirs, author_id, author_email, is_repeat)
  select unnest(removed), '{}', auth.uid(), auth.jwt() ->> 'email', true on conflict do nothing;
  delete from public.admins where user_id = any (removed);
  return cardinality(removed) + private.remove_webhooks(array(
    select id from private.destinations where id <> all (known) and admitted_at < known_at::timestamptz
  ));
end;
$$;
revoke all on function public.repeat_removals from public, anon;
grant execute on function public.repeat_removals to authenticated;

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

create or replace function private.keep_up() returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  has_work boolean := exists (select from private.handovers) or exists (select from private.expired);
  leaver uuid;
  ends timestamptz;
begin
  if not has_work then
    perform private.clear_removed_destination();
    return false;
  elsif not pg_try_advisory_xact_lock(hashtext('vitrine upkeep')) then
    return false;
  end if;
  perform private.lock_revisions();
  ends := clock_timestamp() + private.moment();
  leaver := (select owner from private.handovers order by handed limit 1);
  if leaver is not null then
    perform private.hand_on_for_a_moment(leaver, 5);
  end if;
  while private.erase_expired() and clock_timestamp() < ends loop
  end loop;
  return true;
end;
$$;

revoke all on all functions in schema private from public, anon, authenticated;

create trigger check_team_settings before update of assignment, whatsapp_template, playbook on public.sync_state
  for each row execute function private.check_team_settings();
