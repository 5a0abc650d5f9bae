-- What the server has to send. A delivery is queued in the transaction that causes it. It holds
-- a lead's id and none of its data, which the sender reads when it posts.

create table private.deliveries (
  -- The `webhook-id`, which every attempt repeats.
  id uuid primary key default gen_random_uuid(),
  destination_id uuid not null references private.destinations on delete cascade,
  event text not null check (event in (
    'lead.created', 'lead.updated', 'lead.erased', 'site.published', 'test', 'alert', 'handed_on', 'stage',
    'invitation', 'mail.link', 'mail.cof', 'mail.code', 'mail.receipt', 'mail.meeting', 'mail.confirmation'
  )),
  lead_id uuid,
  -- For Meta: the stage that the lead reached, and when.
  stage text,
  happened_at timestamptz,
  -- Until a delivery is first leased, later ones with the same key merge into it. `merged` counts them all.
  merge_key text,
  merged integer not null default 1,
  queued_at timestamptz not null default now(),
  -- Null once it is delivered or given up. A lease moves it ahead, so a sender that dies loses nothing.
  next_at timestamptz default now(),

  -- The last attempt. It has no `error` if it succeeded.
  attempts integer not null default 0,
  tried_at timestamptz,
  status integer,
  error text,
  reply text,
  -- Where it was redirected to, if it was answered with 302 or 303.
  redirect_host text
);
create index on private.deliveries (destination_id, next_at) where next_at is not null;
create index on private.deliveries (destination_id, queued_at);
create index on private.deliveries (destination_id, tried_at) where error is not null;
create index on private.deliveries (destination_id, redirect_host) where redirect_host is not null;
create index on private.deliveries (lead_id);
create index on private.deliveries (tried_at) where next_at is null and error is null and event not in ('lead.created', 'stage') and event not like 'mail.%';
-- It is usually empty, so a plan that is made then would read all of it to find one lead's rows, even after a backlog has filled it.
-- That is why no search by lead below has `merge_key is not null`.
create unique index on private.deliveries (destination_id, merge_key) where merge_key is not null;
alter table private.deliveries enable row level security;

-- The lock on each destination keeps it from being removed under the insert, which would refuse the lead.
-- A `lead.created` has a merge key only to show that no sender has read its lead yet.
create function private.queue_event(event_name text, lead uuid, form text, not_before timestamptz default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if not exists (select from private.destinations where event_name = any (events)) then
    return;
  end if;
  insert into private.deliveries as queued (destination_id, event, lead_id, merge_key, next_at)
  select id, event_name, lead,
    case event_name when 'lead.updated' then lead::text when 'lead.created' then 'created ' || lead end,
    greatest(now(), not_before)
  from private.destinations
  where event_name = any (events) and coalesce(form_id, form) = form
  for key share
  on conflict (destination_id, merge_key) where merge_key is not null do update set merged = queued.merged + 1;
end;
$$;

-- How long a destination waits for a stand's visitor to choose again. The kiosk gives them 15 seconds.
create function private.answering_time() returns interval
language sql immutable set search_path = '' as $$
  select interval '20 seconds';
$$;

-- A destination that takes new leads and no changes is still owed the whole of each lead. If its
-- `lead.created` has yet to go, that carries the addition. Otherwise it gets a `lead.updated`.
create function private.queue_addition(lead uuid) returns void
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

-- Tells destinations of a change. A lead is posted with its person's work, so a change to that goes out for each of their leads.
create function private.announce_change(new public.form_submissions, old public.form_submissions) returns void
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
  -- Whoever was sent a lead may call them, and so must hear of an opt-out and of its lifting.
  if changes ? 'optedOutAt' then
    perform private.queue_addition(id) from private.leads_of(coalesce(new.person_id, new.id));
  end if;
  -- A change does not overtake the `lead.created` that is waiting for its visitor.
  perform private.queue_event('lead.updated', lead.id, lead.form_id, (
    select max(next_at) filter (where event = 'lead.created' and merge_key is not null) from private.deliveries where lead_id = lead.id
  ))
  from private.leads_of(coalesce(new.person_id, new.id)) as lead
  where private.person_work(changes) <> '{}' or new.rating -> 'temperature' is distinct from old.rating -> 'temperature'
    or lead.id = new.id and (added or changes <> '{}' or new.person_id is distinct from old.person_id);
end;
$$;

-- A receiver's reply may repeat what it was sent, so the log goes with the lead. A sender may hold a
-- lease on the lead's data, and the erasure waits for that to end so as to arrive last.
create function private.forget_deliveries(lead uuid, form text, context jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  lease_ends timestamptz;
begin
  with deleted as (delete from private.deliveries where lead_id = lead returning next_at)
  select max(next_at) into lease_ends from deleted where next_at < now() + interval '1 minute';
  if context -> 'test' is distinct from 'true' then
    perform private.queue_event('lead.erased', lead, form, lease_ends);
  end if;
end;
$$;

-- Tells destinations that the site was published, which is how a static host's build hook is called.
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
