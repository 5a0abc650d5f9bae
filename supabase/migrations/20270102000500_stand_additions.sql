-- What reaches a lead after it was stored, a later answer or its other copy, also reaches its owner's
-- choice and its destinations.

-- The member who took the lead, by their account or by the name that was typed on a tablet.
create function private.consultant_of(context jsonb) returns uuid
language plpgsql stable security definer set search_path = '' as $$
begin
  return case when context ?| array['consultant', 'consultant_id'] then coalesce(
    (select id from private.owners where id::text = context ->> 'consultant_id'),
    private.owner_named(context ->> 'consultant')
  ) end;
end;
$$;

-- The next seller by the team's rule. It takes their turn.
create function private.next_seller(lead public.form_submissions) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  rule text := (select assignment from public.sync_state);
  chosen uuid;
begin
  if rule <> 'off' then
    update public.admins set turn = nextval('private.revisions') where user_id = (
      select id from private.owners
      where role = 'sales' and not away and (rule = 'turn' or upper(private.contact_field(lead, 'state')) = any (states))
      order by turn, email limit 1
    ) returning user_id into chosen;
  end if;
  return chosen;
end;
$$;

-- The consultant who took the lead, or the person's own seller, or the next seller by the team's rule.
-- The consultant comes first because they have just spoken to the person. The person's seller counts even
-- when away, or with the rule off: two sellers on one person is worse than a wait.
create or replace function private.choose_owner(lead public.form_submissions) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  chosen uuid := private.consultant_of(lead.context);
begin
  if chosen is null then
    select owners.id into chosen from private.earlier_leads(lead) as earlier
    join private.owners on owners.id::text = earlier.work ->> 'owner_id'
    order by private.is_open(earlier.work) desc, earlier.created_at limit 1;
  end if;
  return coalesce(chosen, private.next_seller(lead));
end;
$$;

-- The name typed as the consultant on duty was nobody's on the team, or more than one person's.
alter table public.form_submissions add column consultant_missed boolean not null default false;

create function private.check_consultant() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if new.context -> 'consultant' is distinct from old.context -> 'consultant' then
    new.consultant_missed := private.consultant_of(new.context) is null;
  end if;
  return new;
end;
$$;
create trigger check_consultant before insert or update of context on public.form_submissions
  for each row when (new.context ->> 'consultant' <> '') execute function private.check_consultant();
update public.form_submissions set consultant_missed = true
where context ->> 'consultant' <> '' and work ->> 'owner_id' is null and private.consultant_of(context) is null;

-- Someone on the team has worked on it. What the server does by itself has no author.
create function private.is_touched(lead public.form_submissions) returns boolean
language sql immutable set search_path = '' as $$
  select exists (select from jsonb_each(lead.work_changes) where value ->> 'by' is not null);
$$;

-- It has no owner, and not because someone on the team took one away.
create function private.awaits_owner(lead public.form_submissions) returns boolean
language sql immutable set search_path = '' as $$
  select coalesce(
    lead.work ->> 'owner_id', lead.work ->> 'owner',
    lead.work_changes #>> '{owner_id,by}', lead.work_changes #>> '{owner,by}'
  ) is null;
$$;

-- A booking made at the stand goes to the owner of its visitor's contact, whichever was filled in or arrived first.
-- If that contact has just left `former_owner`, the booking leaves with it.
drop function private.share_owner;
create function private.share_owner(contact_id uuid, former_owner text default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  update public.form_submissions as booking set work = booking.work || jsonb_build_object('owner_id', contact.work -> 'owner_id')
  from public.form_submissions as contact
  where contact.id = contact_id and booking.work ->> 'owner_id' is distinct from contact.work ->> 'owner_id'
    and (booking.phone_key = contact.phone_key or booking.email_key = contact.email_key)
    and (booking.context ->> 'follows' = contact_id::text or contact.context ->> 'follows' = booking.id::text)
    and (private.awaits_owner(booking) or booking.work ->> 'owner_id' = former_owner and not private.is_touched(booking));
end;
$$;

-- Whether all that gave a lead its owner was a state that its visitor has now taken back.
create function private.has_left_territory(lead public.form_submissions, former_state text) returns boolean
language sql stable security definer set search_path = '' as $$
  select (select assignment = 'state' from public.sync_state)
    and not private.is_touched(lead) and private.consultant_of(lead.context) is null
    and exists (
      select from private.owners where id::text = lead.work ->> 'owner_id'
        and upper(former_state) = any (states) and upper(private.contact_field(lead, 'state')) <> all (states)
    )
    -- Another lead of the person's holds them with that seller, unless it is this visit's untouched booking.
    and not exists (
      select from public.form_submissions as other
      where (phone_key = lead.phone_key or email_key = lead.email_key) and id <> lead.id and deleted_at is null
        and work -> 'owner_id' = lead.work -> 'owner_id'
        and (context ->> 'follows' is distinct from lead.id::text or private.is_touched(other))
    );
$$;

-- A lead that was handed over comes twice. The carrier's copy has `handed_over` and the stand's marks,
-- and only the visitor's has `page_url`. A tablet's copy also joins a consultant's, because its rating
-- needs its marks. A member's copy from before a restore may be both. As in src/domain/stand/hand-over.ts.
create or replace function private.is_other_copy(held public.form_submissions, item jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select item ? 'data' and held.data -> 'name' is not distinct from item #> '{data,name}' and coalesce(
    item -> 'context' ? 'handed_over' and not held.context ? 'device_id'
      and (not held.context ? 'handed_over' or item -> 'context' ? 'device_id')
    or item -> 'context' ? 'page_url' and held.context ? 'handed_over' and not held.context ? 'page_url',
    false
  );
$$;

-- Adds what only the other copy has, and says whether `item` was that copy. No copy can make a lead
-- a test or an import, since those are erased more easily.
create function private.join_copy(item jsonb) returns boolean
language plpgsql security definer set search_path = '' as $$
begin
  update public.form_submissions as lead
  set data = (item -> 'data') || data, context = ((item -> 'context') - 'test' - 'import_id') || context
  where id = (item ->> 'id')::uuid and private.is_other_copy(lead, item);
  return found;
end;
$$;

-- `item` has been through `with_later_answers`.
create function private.apply_rating(item jsonb) returns void
language plpgsql security definer set search_path = '' as $$
begin
  update public.form_submissions as lead set
    rating = coalesce(rating, '{}') || (item -> 'rating'),
    data = data || coalesce(item -> 'answers', '{}'),
    context = context || coalesce(item -> 'chosen', '{}'),
    model_id = coalesce(item #>> '{chosen,model}', model_id)
  where id = (item ->> 'id')::uuid and private.has_later_rating(lead, item);
end;
$$;

create or replace function private.add_to_submission(item jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  former_state text := (select data ->> 'state' from public.form_submissions where id = (item ->> 'id')::uuid);
  joined boolean := private.join_copy(item);
  held public.form_submissions;
  owner uuid;
begin
  perform private.apply_rating(item);

  -- It may only now have the consultant or the state by which its owner is chosen.
  select * into held from public.form_submissions where id = (item ->> 'id')::uuid;
  if held.suspected_spam then
    return;
  elsif private.awaits_owner(held) and (item -> 'answers' ? 'state' or joined and not held.work ? 'owner_id') then
    owner := private.choose_owner(held);
  elsif joined and not private.is_touched(held) and private.consultant_of(held.context) is not null then
    owner := private.consultant_of(held.context);
  elsif private.has_left_territory(held, former_state) then
    -- The new state may have no seller, and then the lead has no owner.
    owner := private.next_seller(held);
  else
    return;
  end if;
  if owner::text is distinct from held.work ->> 'owner_id' then
    update public.form_submissions set work = work || jsonb_build_object('owner_id', owner) where id = held.id;
    perform private.share_owner(held.id, held.work ->> 'owner_id');
  end if;
end;
$$;

-- What a valid item asks for: 'new', 'rating' for anything that a repeat adds, 'nothing', or else the reason for a rejection.
create or replace function private.submission_effect(item jsonb) returns text
language plpgsql stable security definer set search_path = '' as $$
declare
  item_id uuid := item ->> 'id';
  held public.form_submissions;
begin
  select * into held from public.form_submissions where id = item_id;
  if not found then
    return case when exists (select from public.erased_submissions where id = item_id) then 'nothing' else 'new' end;
  elsif private.has_later_rating(held, item) or private.is_other_copy(held, item) then
    return case
      when octet_length((coalesce(held.rating, '{}') || (item -> 'rating'))::text) > 4096
      then 'too_large: at most 4 KB a rating, earlier ones included'
      else 'rating'
    end;
  elsif item ? 'rating' and not item ? 'data' and item -> 'context' ? 'device_id' and not held.context ? 'device_id' then
    -- A restore took this tablet's copy away. With no receipt, the tablet keeps the rating until that copy is back.
    return 'unknown_submission: there is no data, and no copy from this tablet to rate';
  end if;
  return 'nothing';
end;
$$;

-- A member's copy from before a restore may have more than the lead that is here: its other copy,
-- and the answers that came with a later rating.
create function private.complete_from_orphan(lead_id uuid, orphan jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  item jsonb := orphan || jsonb_build_object('id', lead_id);
begin
  if jsonb_typeof(item -> 'data') = 'object' and jsonb_typeof(item -> 'context') = 'object' then
    perform private.join_copy(item);
    perform private.apply_rating(item || jsonb_build_object(
      'answers', (select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(item -> 'data')
                  where private.later_answers(jsonb_build_object('answer:' || key, value)) is not null),
      'chosen', jsonb_strip_nulls(jsonb_build_object('model', item #> '{context,model}'))
    ));
  end if;
end;
$$;

-- What push_actions calls for each action on a lead.
create or replace function private.apply_to_lead(actor_role text, lead_id uuid, action jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  created jsonb := (action -> 'create') || jsonb_build_object('id', lead_id);
begin
  if not action ?| array['import', 'undo_import'] then
    -- The visitor's own copy may have come first, and gone to someone else. The two are joined all the same.
    if action #> '{create,context}' ? 'handed_over' and private.submission_problem(created) is null then
      perform private.store_submission(created);
    elsif action ? 'restore' then
      perform private.complete_from_orphan(lead_id, action -> 'restore')
      from public.form_submissions where id = lead_id and public.may_see(actor_role, auth.uid(), work);
    end if;
    return private.change_lead(actor_role, lead_id, action);
  elsif actor_role <> 'admin' then
    return 'forbidden: only an admin imports leads';
  elsif action ? 'import' then
    return private.import_lead(lead_id, action -> 'import');
  end if;
  perform set_config('vitrine.undone', lead_id::text, true);
  delete from public.form_submissions where id = lead_id and context ? 'import_id' and work_changes = '{}';
  perform set_config('vitrine.undone', '', true);
  -- The request that imports it may still be on its way.
  perform private.withdraw(lead_id) where not exists (select from public.form_submissions where id = lead_id);
  return 'applied';
end;
$$;

-- The lock on each destination keeps it from being removed under the insert, which would refuse the lead.
-- A `lead.created` has a merge key only to show that no sender has read its lead yet.
create or replace function private.queue_event(event_name text, lead uuid, form text, not_before timestamptz default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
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
  where lead_id = lead and event = 'lead.created' and merge_key is not null;

  insert into private.deliveries as queued (destination_id, event, lead_id, merge_key)
  select id, 'lead.updated', lead, lead::text from private.destinations
  where 'lead.created' = any (events) and 'lead.updated' <> all (events) and id in (
    select destination_id from private.deliveries where lead_id = lead and event = 'lead.created' and merge_key is null
  )
  for key share of destinations
  on conflict (destination_id, merge_key) where merge_key is not null do update set merged = queued.merged + 1;
end;
$$;

-- A lead with an earlier date is being restored or imported. Suspected spam is sent: it may be a person.
create or replace function private.queue_lead_event() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  added boolean;
begin
  if not exists (select from private.destinations where kind = 'webhook') then
    return null;
  elsif tg_op = 'INSERT' then
    if new.created_at = now() then
      perform private.queue_event('lead.created', new.id, new.form_id, case
        when new.form_id = 'contact' and new.context ? 'device_number' then new.captured_at + private.answering_time()
      end);
    end if;
    return null;
  end if;
  added := new.data <> old.data or new.context <> old.context;
  if added then
    perform private.queue_addition(new.id);
  end if;
  if added or new.rating -> 'temperature' is distinct from old.rating -> 'temperature' or exists (
    select from jsonb_each(new.work) where value is distinct from old.work -> key and key !~ '^(note|call):'
  ) then
    -- A change does not overtake the `lead.created` that is waiting for its visitor.
    perform private.queue_event('lead.updated', new.id, new.form_id, (
      select max(next_at) from private.deliveries where lead_id = new.id and event = 'lead.created' and merge_key is not null
    ));
  end if;
  return null;
end;
$$;

revoke all on all functions in schema private from public, anon, authenticated, service_role;
