-- The one door. Every insert of a lead, a script's too, passes through `admit_lead`, which `came_by` tells how it came.

create trigger lock_first before insert or update or delete on public.form_submissions
  for each statement execute function private.lock_before_write();

-- A test is nobody, so it has no keys.
create function private.with_keys(lead public.form_submissions) returns public.form_submissions
language plpgsql immutable set search_path = '' as $$
declare
  is_someone boolean := not lead.context @> '{"test": true}';
begin
  lead.phone_key := case when is_someone then private.phone_key(private.contact_field(lead, 'phone')) end;
  lead.email_key := case when is_someone then private.email_key(private.contact_field(lead, 'email')) end;
  lead.name_key := private.name_key(private.contact_field(lead, 'name'));
  return lead;
end;
$$;

-- Sets the columns that follow from what a lead says. `old` is null for one that is coming in.
-- A visitor who came by the kiosk's QR code has its fair in `utm_campaign`.
create function private.identify(lead public.form_submissions, old public.form_submissions) returns public.form_submissions
language plpgsql stable security definer set search_path = '' as $$
declare
  address text := coalesce(lead.context ->> 'event', case
    when lead.context @> '{"utm_source": "estande", "utm_medium": "qr"}' then lead.context ->> 'utm_campaign'
  end);
begin
  if (lead.data, lead.context) is distinct from (old.data, old.context) then
    lead.model_id := coalesce(lead.model_id, left(lead.context ->> 'model', 100));
    lead.event_id := coalesce(lead.event_id, left(lead.context ->> 'event_id', 100));
    if lead.model_id is null and length(lead.data ->> 'investmentAmount') <= 30 then
      lead.model_id := private.id_behind('model', private.price_name(lead.data -> 'investmentAmount'), lead.created_at);
    end if;
    if lead.event_id is null and address is not null then
      lead.event_id := private.id_behind('event', address, lead.created_at);
    end if;
    if lead.context ->> 'consultant' <> '' and lead.context -> 'consultant' is distinct from old.context -> 'consultant' then
      lead.consultant_missed := private.consultant_of(lead.context) is null;
    end if;
    lead.source := private.source_of(lead.context);
  end if;
  lead.first_contact_at := case when lead.work ? 'firstContactAt' then private.instant_in(lead.work ->> 'firstContactAt') end;
  return private.with_keys(lead);
end;
$$;

-- A person has one more real lead, or has been cleared of spam. They get an owner if they lack one, and that owner is alerted.
-- If they are not waiting for their first call anyway, it is also news. A contract stays with whoever made it, even if they have left.
create function private.call_for(person public.form_submissions, lead public.form_submissions) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if not private.has_owner(person.work) or person.work ->> 'stage' = 'lost'
    and person.work ->> 'owner_id' not in (select id::text from private.places where role <> 'marketing') then
    person.work := person.work || jsonb_build_object('owner_id', private.choose_owner(lead));
  end if;
  if lead.id <> person.id and person.work ->> 'owner_id' is distinct from coalesce(auth.uid()::text, '')
    and (private.progress_of(person.work) > 0 or person.work ->> 'firstContactAt' is not null or private.is_opted_out(person.work)) then
    person.work := person.work || private.news('lead');
  end if;
  update public.form_submissions
  set work = work || private.differing(person.work, work), alerted_at = case when private.needs_alert(person) then now() else alerted_at end
  where id = person.id;
end;
$$;

-- Takes a later lead's work to its person. A restored record is merged with theirs. Any other may give an owner
-- to someone who has none, or bring an opt-out. The rest of it is only proposed: a lead from outside never changes a person.
create function private.bring_work(person public.form_submissions, lead public.form_submissions) returns void
language plpgsql security definer set search_path = '' as $$
declare
  brought jsonb := jsonb_strip_nulls(private.person_work(lead.work));
  taken jsonb := '{}';
  left_over jsonb;
begin
  if lead.came_by = 'restore' and (auth.uid() is null or public.sees_person(person.id)) then
    taken := case when brought = '{}' then '{}' else
      private.changes_between(private.person_work(person.work), private.merged_work(private.person_work(person.work), brought))
    end;
  elsif not private.has_owner(person.work) and private.has_owner(brought) then
    taken := jsonb_build_object('owner_id', brought -> 'owner_id', 'owner', brought -> 'owner');
  end if;
  update public.form_submissions set work = work || taken where id = person.id and taken <> '{}';
  if private.is_opted_out(brought) then
    perform private.write_opt_out(person.id, brought ->> 'optedOutAt', lead.came_by);
  end if;
  left_over := private.differing(brought, person.work || taken) - '{firstContactAt, news, newsAt, optedOutAt}'::text[];
  if left_over <> '{}' then
    perform private.append(lead, 'proposal', left_over);
  end if;
end;
$$;

create function private.is_news(lead public.form_submissions) returns boolean
language sql immutable as $$
  select lead.came_by not in ('import', 'restore') and not lead.context @> '{"test": true}';
$$;

create function private.admit_lead() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions;
  is_news boolean;
  owner uuid;
  given jsonb;
  opted_out_at text;
begin
  -- A lead that has been erased is dropped.
  if exists (select from public.erased_submissions where id = new.id) then
    return null;
  end if;

  -- 1. Identify. A script says that it is restoring a lead by giving it a `created_at`.
  if new.came_by = 'script' and new.created_at <> now() then
    new.came_by := 'restore';
  end if;
  is_news := private.is_news(new);
  new.captured_at := coalesce(new.captured_at, new.created_at);
  new.revision := nextval('private.revisions');
  new := private.identify(new, null);
  -- The insert will fail, or turn into an update.
  if exists (select from public.form_submissions where id = new.id) then
    return new;
  end if;

  -- 2. Match. A row may name its person, or name itself to stay apart. One for the trash stays apart too.
  if new.person_id is distinct from new.id and not new.work @> '{"trashed": true}' then
    person := private.person_named(coalesce((private.person_named(new.person_id)).id, private.match_person(new)));
  end if;
  new.person_id := person.id;
  new.work := private.move_entries(new, null);
  -- A member's copy comes back with its own activities.
  if new.rating is not null and (new.came_by <> 'restore' or auth.uid() is null) then
    perform private.append_rating(new, new.rating, new.context);
  end if;

  -- 3. Assign. A later lead's person gets their owner in the last step.
  if person.id is null then
    new.work := private.with_owner_name(new.work, '{}');
    new.deleted_at := case when new.work @> '{"trashed": true}' then coalesce(new.deleted_at, now()) end;
    if new.came_by <> 'restore' and new.work <> '{}' then
      person := new;
      person.work := '{}';
      perform private.append_changes(person, private.differing(new.work, '{}', new.suspected_spam));
    end if;
    -- Someone who opted out under a record that is gone is still opted out. Their writing again is news, as anyone's is.
    opted_out_at := case when not new.work ? 'optedOutAt' then private.earlier_opt_out(new) end;
    if opted_out_at is not null then
      new.work := new.work || jsonb_build_object('optedOutAt', opted_out_at) || case when is_news then private.news('lead') else '{}' end;
      insert into public.activities (person_id, lead_id, kind, data)
      values (new.id, new.id, 'opt_out', jsonb_build_object('optedOutAt', opted_out_at, 'how', 'earlier'));
    end if;
    owner := case when is_news and not private.has_owner(new.work) then private.choose_owner(new) end;
    if owner is not null then
      given := private.with_owner_name(jsonb_build_object('owner_id', owner), '{}');
      new.work := new.work || given;
      perform private.append(new, 'owner', given || '{"former": {"owner_id": null, "owner": null}}');
    end if;
  else
    if new.work <> '{}' then
      perform private.bring_work(person, new);
      new.work := private.lead_work(new.work);
    end if;
    new.deleted_at := null;
  end if;

  -- 4. Reserve.
  if new.form_id = 'scheduling' then
    if is_news and new.person_id is not null and person.work ->> 'stage' = 'lost' then
      new.work := new.work || '{"bookedAfterLoss": true}';
    end if;
    new := private.reserve_slot(new, null);
  end if;

  -- 5. Announce. Suspected spam is posted, since it may be a person, but alerts nobody. A stand's lead waits for its visitor's answers.
  if is_news then
    perform private.queue_event('lead.created', new.id, new.form_id, case
      when new.form_id = 'contact' and new.context ? 'device_number' then new.captured_at + private.answering_time()
    end);
    if new.person_id is null and not private.is_spam(new) and private.needs_alert(new) then
      new.alerted_at := now();
      perform private.queue_alert(new.id, new.work ->> 'owner_id');
    end if;
    perform private.queue_confirmation(new, person);
  end if;
  return new;
end;
$$;
create trigger admit_lead before insert on public.form_submissions
  for each row execute function private.admit_lead();

-- 6. Tell the person. This changes their other rows, so it waits for the end of the statement: an upsert
-- that lists a new lead before its person's first would fail if that row had changed under it.
create function private.reach_person() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  -- The row is read again, because one statement may add two of a person's bookings.
  if new.slot is not null and new.came_by <> 'restore' then
    perform private.release_other_bookings(booking) from public.form_submissions as booking where id = new.id;
  end if;
  if private.is_news(new) and not private.is_spam(new) then
    perform private.call_for(private.person_named(new.person_id), new);
  else
    update public.form_submissions set revision = default where id = new.person_id;
  end if;
  return null;
end;
$$;
create trigger reach_person after insert on public.form_submissions
  for each row when (new.person_id is not null) execute function private.reach_person();
