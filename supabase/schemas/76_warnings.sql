-- What a member must know before reaching someone who has not opted out. Each is an activity, so that a device has it offline,
-- and the latest one stands. src/domain/pipeline/contact-warnings.ts reads them.

-- Every address that a person's leads have, or were sent with.
create function private.addresses_of(person uuid) returns setof text
language sql stable security definer set search_path = '' as $$
  select distinct address from private.leads_of(person), unnest(array[email_key, private.email_key(left(data ->> 'email', 254))]) as address
  where address is not null;
$$;

-- Which of a person's contacts, `phone` and `email`, are also those of someone else who has opted out.
create function private.shared_with_opt_out(person public.form_submissions) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  if not exists (select from private.opt_outs) then
    return '[]';
  end if;
  return (
    select coalesce(jsonb_agg(distinct field), '[]') from private.leads_of(person.id) as own, lateral (
      (select 'phone', coalesce(person_id, id) from public.form_submissions where phone_key = own.phone_key limit 200)
      union all
      (select 'email', coalesce(person_id, id) from public.form_submissions where email_key = own.email_key and not private.is_filler(own.email_key) limit 200)
    ) as sharing (field, other)
    where other <> person.id and (select private.is_opted_out(work) from public.form_submissions where id = other)
  );
end;
$$;

-- Adds an activity for each warning that has begun or ended since the person's timeline last told of it.
create function private.update_warnings(lead uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions := private.person_named(lead);
begin
  -- Their own opt-out says more than any of these.
  if person.id is null or private.is_opted_out(person.work) then
    return;
  end if;
  insert into public.activities (person_id, lead_id, kind, data)
  select person.id, person.id, due.kind, due.data from (
    select 'mailbox', jsonb_build_object('address', address, 'step', coalesce(private.mailbox_stop(person, address), 'open'))
    from private.addresses_of(person.id) as address
    union all
    select 'shared_opt_out', jsonb_build_object('contacts', private.shared_with_opt_out(person))
  ) as due (kind, data)
  where due.data <> coalesce((
    select told.data - 'returned_by' from public.activities as told
    where person_id = person.id and told.kind = due.kind and told.data -> 'address' is not distinct from due.data -> 'address'
    order by position desc limit 1
  ), due.data || case due.kind when 'mailbox' then '{"step": "open"}'::jsonb else '{"contacts": []}' end);
  if found then
    update public.form_submissions set revision = default where id = person.id;
  end if;
end;
$$;

-- For everyone who has an address of this mailbox, or was written to at one.
create function private.warn_of_mailbox(hash text) returns void
language sql security definer set search_path = '' as $$
  select private.update_warnings(id) from (
    select lead.id from public.form_submissions as lead where email_key = any (array(select address from private.mails where mailbox = hash))
    union
    select lead_id from private.deliveries join private.mails using (id) where mailbox = hash and lead_id is not null
  ) as reached;
$$;

create function private.follow_contacts() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  -- A member's copy comes back with its own activities, and most other new leads have nothing to be warned of.
  if tg_op = 'INSERT' and (new.came_by = 'restore' and auth.uid() is not null or not exists (select from private.opt_outs)
    and not exists (select from private.mailboxes where hash = private.mailbox_hash(new.email_key) and stopped_at is not null)) then
    return null;
  end if;
  perform private.update_warnings(new.id);
  if private.is_opted_out(old.work) or private.is_opted_out((private.person_named(new.id)).work) then
    perform private.update_warnings(other) from (
      select distinct other from (
        select phone_key, email_key from private.leads_of(coalesce(new.person_id, new.id)) union select old.phone_key, old.email_key
      ) as own, lateral (
        (select coalesce(person_id, id) from public.form_submissions where phone_key = own.phone_key limit 50)
        union all
        (select coalesce(person_id, id) from public.form_submissions where email_key = own.email_key and not private.is_filler(own.email_key) limit 50)
      ) as sharing (other)
    ) as others;
  end if;
  return null;
end;
$$;
create trigger warn_of_new_contacts after insert on public.form_submissions
  for each row execute function private.follow_contacts();
create trigger warn_of_contacts after update on public.form_submissions
  for each row when (
    (new.phone_key, new.email_key, new.work ->> 'optedOutAt' is null) is distinct from (old.phone_key, old.email_key, old.work ->> 'optedOutAt' is null)
  ) execute function private.follow_contacts();

-- Lets one of a person's addresses take mail again. The timeline keeps who did it.
create function public.reopen_mailbox(lead uuid, address text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions := private.lock_for_person(lead);
begin
  if not exists (select from private.addresses_of(person.id) as own where own = address) then
    raise sqlstate 'PT404' using message = 'unknown_address';
  end if;
  update private.mailboxes set stopped_at = null, is_wrong = false where hash = private.mailbox_hash(address) and stopped_at is not null;
  if found then
    perform private.append(person, 'mailbox', jsonb_build_object('address', address, 'step', 'open'));
  end if;
  perform private.update_warnings(person.id), private.warn_of_mailbox(private.mailbox_hash(address));
end;
$$;
revoke all on function public.reopen_mailbox from public, anon;
grant execute on function public.reopen_mailbox to authenticated;
