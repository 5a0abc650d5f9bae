-- How many meetings fit in a fair's slot. A booking past that is stored all the same, as waitlisted.
--
-- At a fair with a limit, a person holds one place or waits for one. Their other requests are kept
-- as waitlisted, with `work.bookingRepeated` and no `slot`, until the team picks one of them.

-- The fairs that set a limit.
create view private.capacities as
  select fair ->> 'id' as event_id, (fair ->> 'slotCapacity')::numeric::integer as capacity
  from private.documents, jsonb_path_query(value, '$.items[*] ? (@.slotCapacity >= 1 && @.slotCapacity <= 1000)') as fair
  where key = 'settings/events' and jsonb_typeof(fair -> 'slotCapacity') = 'number';

create function private.is_waitlisted(work jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select work @> '{"booking": "waitlisted"}';
$$;

-- The slot that a booking holds or waits for. As `wantsPlace` in src/domain/capture/places.ts.
-- Losing a person frees their place, but not that of a booking which they make afterwards.
create function private.slot_of(booking public.form_submissions) returns text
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

-- Minutes since midnight, of `13:30`, `13h30` or `13h`.
create function private.minutes_of(clock text) returns integer
language sql immutable set search_path = '' as $$
  select part[1]::integer * 60 + coalesce(part[2]::integer, 0) from regexp_match(clock, '^([0-9]{1,2})[:h]([0-9]{2})?$') as part;
$$;

-- Whether a booking's slot had passed at that moment, or is no longer one of its fair's. The device
-- has the same rule, as `slotStatus` in src/domain/capture/slots.ts. What is not known counts as still there.
create function private.slot_is_gone(booking public.form_submissions, moment timestamptz) returns boolean
language plpgsql stable set search_path = '' as $$
declare
  booked_date text := coalesce(booking.work ->> 'bookingDate', booking.context ->> 'date');
  starts integer := private.minutes_of(split_part(private.contact_field(booking, 'preferred_time'), '-', 1));
  ends integer := private.minutes_of(split_part(private.contact_field(booking, 'preferred_time'), '-', 2));
  local_time timestamp := moment at time zone interval '-03:00';
  fairs jsonb := (select value -> 'items' from private.documents where key = 'settings/events');
  fair jsonb := jsonb_path_query_first(fairs, '$[*] ? (@.id == $id)', jsonb_build_object('id', booking.event_id));
begin
  if booked_date is null or starts is null or ends is null or booking.event_id is null then
    return false;
  elsif (booked_date, ends) <= (to_char(local_time, 'YYYY-MM-DD'), private.minutes_of(to_char(local_time, 'HH24:MI'))) then
    return true;
  elsif not coalesce(fair ? 'days', false) then
    return fairs is not null and fair is null;
  end if;
  -- A slot starts every two hours from the opening, and a day that closes after midnight ends at 23:59.
  return not exists (
    select from jsonb_path_query(fair, '$.days[*]') as period,
      private.minutes_of(period ->> 'opens') as opens, private.minutes_of(period ->> 'closes') as closes
    where period ->> 'date' = booked_date and starts >= opens and (starts - opens) % 120 = 0 and starts < ends
      and ends = least(starts + 120, case when closes > opens then closes else 1439 end)
  );
end;
$$;

-- The same person's other bookings at this fair that hold a place or wait for one. One whose slot
-- is gone does not stand in the way of one whose slot is to come.
create function private.other_bookings(booking public.form_submissions) returns setof public.form_submissions
language sql stable set search_path = '' as $$
  select * from public.form_submissions as other
  where event_id = booking.event_id and coalesce(person_id, id) = coalesce(booking.person_id, booking.id)
    and slot is not null and id <> booking.id
    and (not private.slot_is_gone(other, now()) or private.slot_is_gone(booking, now()));
$$;

-- Gives a booking its place, or puts it on the waiting list. Every writer holds the revision lock by now,
-- so two bookings cannot take one place. `old` is null for a booking that is coming in.
create function private.reserve_slot(new public.form_submissions, old public.form_submissions) returns public.form_submissions
language plpgsql security definer set search_path = '' as $$
declare
  state text := coalesce(new.work ->> 'booking', 'requested');
  same_state boolean := state = coalesce(old.work ->> 'booking', 'requested');
  is_new boolean := old.id is null;
  -- It is new, or back from the trash, from spam or from being lost. One that is restored stays as it was.
  arrives boolean := case when is_new then new.came_by <> 'restore' else old.slot is null and same_state end;
  asks boolean;
  places integer;
  is_full boolean;
begin
  if state <> 'waitlisted' then
    new.work := new.work - 'bookingRepeated';
  end if;
  new.slot := private.slot_of(new);

  -- The team asks for a place by moving a booking or by taking it off the waiting list. When they
  -- confirm one, it has its place without asking.
  asks := case state
    when 'requested' then arrives
      or not is_new and (new.slot is distinct from old.slot or private.is_waitlisted(old.work))
    when 'confirmed' then arrives and not is_new
    else false
  end;
  if new.slot is null or not asks then
    return new;
  end if;
  places := (select min(capacity) from private.capacities where event_id = new.event_id);
  if places is null then
    return new;
  end if;

  -- For a newcomer, those who wait count too: a place that comes free is theirs first.
  is_full := places <= (select count(*) from (
    select from public.form_submissions as taker
    where event_id = new.event_id and slot = new.slot and id <> new.id
      and (is_new or not private.is_waitlisted(work))
    limit places
  ) as taken);

  if exists (
    select from private.other_bookings(new) as other
    where is_full or arrives and not private.is_waitlisted(other.work)
  ) then
    new.work := new.work || '{"booking": "waitlisted", "bookingRepeated": true}';
    new.slot := null;
  elsif is_full then
    new.work := new.work || '{"booking": "waitlisted"}';
  end if;
  return new;
end;
$$;

-- A booking that has just got a place frees the person's other one, unless the team confirmed that.
create function private.release_other_bookings(booking public.form_submissions) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if booking.slot is not null and not private.is_waitlisted(booking.work)
    and exists (select from private.other_bookings(booking)) and not private.slot_is_gone(booking, now())
    and exists (select from private.capacities where event_id = booking.event_id)
  then
    update public.form_submissions set work = work || '{"booking": "waitlisted", "bookingRepeated": true}'
    where id in (select id from private.other_bookings(booking))
      and coalesce(work ->> 'booking', 'requested') in ('requested', 'waitlisted');
  end if;
end;
$$;
