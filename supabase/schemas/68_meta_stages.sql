-- Telling Meta how far each of its leads has come. It is a destination like a webhook, which gets Meta's own id and nothing of the person.

-- Creates the destination, or updates the one with that id, and turns it on. With no `token` it keeps the stored one.
create function public.save_meta_destination(name text, dataset text, token text default null, destination uuid default null)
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

-- When the person reached the stage that they are in, or null. A COF or a contract may be recorded days after its own date,
-- and that date is all that is known of a stage which they had already when they arrived, as in an import.
create function private.stage_reached_at(person public.form_submissions, is_arriving boolean) returns timestamptz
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

-- Whether Meta is told of this lead. A visitor can put anything in a form's context, so their own leads never count.
create function private.is_for_meta(lead public.form_submissions) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return private.is_meta_id(lead.context ->> 'meta_lead_id') and lead.came_by in ('source', 'import', 'restore')
    and not lead.context @> '{"test": true}' and not private.is_spam(lead)
    and (select deleted_at is null and not private.is_opted_out(work) from private.person_named(lead.id));
end;
$$;

-- Queues what Meta has yet to be told about each of this person's leads that came from it: that the lead arrived, and the
-- stage that the person has reached since. A delivery's id follows from what it says, so each stage of a lead is queued once.
create function private.queue_stages(person public.form_submissions, is_arriving boolean) returns void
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

-- Follows a lead's arrival, for which `old` is null, or a change to it.
create function private.announce_stages(new public.form_submissions, old public.form_submissions) returns void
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

-- It waits for the end of the statement, when the lead and its person are both stored.
create function private.announce_meta_lead() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.announce_stages(new, null);
  return null;
end;
$$;
create trigger announce_meta_lead after insert on public.form_submissions
  for each row when (new.context ? 'meta_lead_id') execute function private.announce_meta_lead();

-- Ends, just before a lease, the stages that are due and must not go after all.
create function private.withhold_stages(destination uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  -- Meta refuses an event that is over seven days old. The ten minutes allow for the lease, and for Meta's own clock.
  update private.deliveries set next_at = null, tried_at = now(), status = null, error = 'too_old', reply = null
  where id = any (array(
    select id from private.deliveries
    where destination_id = destination and next_at <= now() and happened_at < now() - interval '7 days' + interval '10 minutes'
    for update skip locked
  ));
  -- The lead has since been marked as spam, gone to the trash or been taken back with its import, or its person has opted out.
  delete from private.deliveries where id = any (array(
    select id from private.deliveries
    where destination_id = destination and next_at <= now() and event = 'stage'
      and not exists (select from public.form_submissions as lead where lead.id = lead_id and private.is_for_meta(lead))
    for update skip locked
  ));
end;
$$;

-- How long a change of stage waits, in case it was a slip.
create function private.undo_time() returns interval
language sql immutable set search_path = '' as $$
  select interval '30 seconds';
$$;

create function private.is_meta_id(id text) returns boolean
language sql immutable as $$
  select coalesce(id ~ '^[1-9]\d{4,19}$', false);
$$;

create function private.checked_meta_token(token text) returns text
language plpgsql immutable set search_path = '' as $$
begin
  if coalesce(btrim(token) !~ '^[A-Za-z0-9_|.-]{20,}$' or length(token) > 4000, true) then
    raise sqlstate 'PT400' using message = 'invalid_token';
  end if;
  return btrim(token);
end;
$$;
