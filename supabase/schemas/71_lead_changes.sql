-- What follows a change to a lead, whoever makes it. The first function completes the row. The second
-- changes other rows, which is safe only once the statement has written all of its own.

create function private.complete_change() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  is_regrouping boolean := current_setting('vitrine.regrouping', true) is not distinct from 'on';
  changes jsonb;
begin
  if new.person_id is distinct from old.person_id and not is_regrouping then
    raise sqlstate 'PT400' using message = 'person_id changes only by the commands join and split';
  end if;
  if new.work <> old.work then
    new.work := private.move_entries(new, auth.uid());
    if new.person_id is null then
      new.work := private.with_owner_name(new.work, old.work);
      if not is_regrouping and coalesce(new.work ->> 'optedOutAt', old.work ->> 'optedOutAt') is not null then
        new.work := private.with_opt_out(new.work, old.work);
      end if;
      if is_regrouping or not private.is_open(old.work) then
        new.work := private.without_unknown_owner(new.work);
      end if;
    end if;
  end if;
  if (new.data, new.context, new.work) is distinct from (old.data, old.context, old.work) then
    new := private.identify(new, old);
  end if;
  if new.form_id = 'scheduling' then
    if new.work ->> 'stage' = 'lost' and old.work ->> 'stage' is distinct from 'lost' and not is_regrouping then
      new.work := new.work - 'bookedAfterLoss';
    end if;
    new := private.reserve_slot(new, old);
  end if;

  if new.work <> old.work and not is_regrouping then
    -- The person's fields on a later lead are on their way to the first, and are told of there.
    changes := private.changes_between(old.work, new.work, new.suspected_spam);
    changes := case when new.person_id is null then changes else private.lead_work(changes) end;
    perform private.append_changes(old, changes);
    new.work_changes := new.work_changes || (
      select coalesce(jsonb_object_agg(key, jsonb_build_object('by', auth.jwt() ->> 'email', 'at', private.iso(now()))), '{}')
      from jsonb_object_keys(changes) as key
    );
    if (changes ? 'owner_id' or changes ->> 'newsAt' is not null) and private.needs_alert(new) and not private.is_only_spam(new) then
      new.alerted_at := now();
    end if;
  end if;
  new.deleted_at := case when new.person_id is null and new.work @> '{"trashed": true}' then coalesce(new.deleted_at, now()) end;
  new.revision := nextval('private.revisions');
  return new;
end;
$$;
create trigger complete_change before update on public.form_submissions
  for each row execute function private.complete_change();

create function private.follow_change() returns trigger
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
create trigger follow_change after update on public.form_submissions
  for each row execute function private.follow_change();
