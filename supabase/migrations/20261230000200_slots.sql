-- How many meetings fit in a fair's slot. A booking past that is stored all the same, as waitlisted.

-- `<fair's id> <preferred_day> <preferred_time>`, while a booking holds a place or waits for one.
alter table public.form_submissions add column slot text;
create index on public.form_submissions (event_id, slot) where slot is not null;

-- The fairs that set a limit.
create view private.capacities as
  select fair ->> 'id' as event_id, (fair ->> 'slotCapacity')::numeric::integer as capacity
  from private.documents, jsonb_path_query(value, '$.items[*] ? (@.slotCapacity >= 1 && @.slotCapacity <= 1000)') as fair
  where key = 'settings/events' and jsonb_typeof(fair -> 'slotCapacity') = 'number';

-- Those who wait count too, so that a place which comes free does not go to a newcomer, though the
-- team can move someone into it. Every writer holds the revision lock by now, so two bookings cannot take one place.
create function private.reserve_slot() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  places integer;
begin
  new.slot := case
    when not new.work @> any (array['{"trashed": true}', '{"booking": "noShow"}']::jsonb[])
      and coalesce(new.work -> 'spam' <> 'true', not new.suspected_spam) and not new.context @> '{"test": true}'
    then new.event_id || ' ' || left(private.contact_field(new, 'preferred_day'), 40)
      || ' ' || left(private.contact_field(new, 'preferred_time'), 20)
  end;
  -- Only a new or a moved booking asks for a place. One that the team has confirmed has it.
  if (case tg_op when 'INSERT' then new.created_at = now() else new.slot is distinct from old.slot end)
    and coalesce(new.work ->> 'booking', 'requested') = 'requested'
  then
    places := (select min(capacity) from private.capacities where event_id = new.event_id);
    if places <= (select count(*) from (
      select from public.form_submissions where event_id = new.event_id and slot = new.slot
        and (tg_op = 'INSERT' or work ->> 'booking' is distinct from 'waitlisted')
      limit coalesce(places, 0)
    ) as taken) then
      new.work := new.work || '{"booking": "waitlisted"}';
    end if;
  end if;
  return new;
end;
$$;
create trigger reserve_slot before insert or update of data, context, work on public.form_submissions
  for each row when (new.form_id = 'scheduling') execute function private.reserve_slot();
update public.form_submissions set data = data where form_id = 'scheduling';

-- `slots` says how many of each slot's places are taken. It is no part of the revision, so a booking
-- makes no device download the documents again.
create or replace function public.pull_site(known text default '') returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'epoch', epoch,
    'revision', site_revision,
    'now', private.iso(now()),
    'documents', case when known is distinct from epoch || ':' || site_revision then
      (select coalesce(jsonb_object_agg(key, value), '{}') from private.documents)
    end,
    'slots', (select coalesce(jsonb_object_agg(slot, taken), '{}') from (
      select slot, least(count(*), min(capacity)) as taken
      from private.capacities join public.form_submissions using (event_id)
      where slot is not null group by slot order by taken desc limit 500
    ) as counted)
  )
  from public.sync_state;
$$;

alter function public.submit_forms set schema private;
alter function private.submit_forms rename to store_batch;

-- A waitlisted booking's receipt says so.
create function public.submit_forms(batch text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  receipts jsonb := private.store_batch(batch);
begin
  return (
    select coalesce(jsonb_agg(case when receipt ->> 'status' <> 'received' then receipt else receipt || coalesce((
      select '{"waitlisted": true}'::jsonb from public.form_submissions
      where id = (receipt ->> 'id')::uuid and work ->> 'booking' = 'waitlisted'
    ), '{}') end order by nth), '[]')
    from jsonb_array_elements(receipts) with ordinality as answered (receipt, nth)
  );
end;
$$;

revoke all on all functions in schema private from public, anon, authenticated, service_role;
revoke all on function public.submit_forms from public;
grant execute on function public.submit_forms to anon, authenticated, service_role;
