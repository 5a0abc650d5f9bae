-- E-mail's part of the queue. A mail is a delivery to the one destination of the kind `mail`, and has a row here as well.
-- Its event is `mail.<template>` if it is to a person, and otherwise `invitation` or `test`.

create table private.mails (
  id uuid primary key references private.deliveries on delete cascade,
  address text not null,
  -- The hashes of its mailbox, and of the address that the person's record had when it was queued.
  mailbox text not null,
  on_record text,
  -- What the template needs. A `token` or a `code` is blanked when the mail ends.
  args jsonb not null,
  expires_at timestamptz not null
);
create index on private.mails (mailbox);
alter table private.mails enable row level security;

-- Each mailbox that a person was written to at. It is known only by a hash, so the row outlives an erasure.
create table private.mailboxes (
  hash text primary key,
  -- It unsubscribes this mailbox, and does nothing else.
  token text not null unique default replace(gen_random_uuid()::text, '-', ''),
  confirmed_at timestamptz,
  stopped_at timestamptz,
  -- Its reader said that they are not the person who gave it.
  is_wrong boolean not null default false
);
create index on private.mailboxes (confirmed_at);
alter table private.mailboxes enable row level security;

-- The destination's id is the same in every database, so a restored log finds it.
create function private.mail_id() returns uuid
language sql immutable as $$
  select '00000000-0000-4000-8000-00000000e3a1'::uuid;
$$;

-- Makes the destination when it is first needed. A restore turns it off, which means nothing while it has no server.
create function private.mail_destination() returns uuid
language plpgsql security definer set search_path = '' as $$
begin
  if not exists (select from private.destinations where id = private.mail_id() and (smtp is not null or not disabled)) then
    insert into private.destinations (id, kind, url) values (private.mail_id(), 'mail', '') on conflict (id) do update set disabled = false;
  end if;
  return private.mail_id();
end;
$$;

-- 'smtp', 'printed', or null when nothing can be sent.
create function private.mail_mode() returns text
language plpgsql stable security definer set search_path = '' as $$
declare
  is_off boolean := (select disabled from private.destinations where id = private.mail_id() and smtp is not null);
begin
  return case
    when not is_off then 'smtp'
    when is_off is null and (select prints_mail_for is not null from private.sender) then 'printed'
  end;
end;
$$;

-- The address in lower case, if it is exactly one plain address. A list, a display name or a line break gives null.
create function private.one_address(address text) returns text
language sql immutable as $$
  select substring(lower(btrim(address)) from '^(?=.{6,254}$)[a-z0-9_''+=&#$*/^~-]+(?:\.[a-z0-9_''+=&#$*/^~-]+)*@(?:[a-z0-9à-öø-ü][a-z0-9à-öø-ü-]*\.)+[a-z][a-z0-9-]+$');
$$;

-- Spellings that reach one mailbox have one hash: case and a `+tag` are ignored, and so are Gmail's dots.
create function private.mailbox_hash(address text) returns text
language plpgsql immutable set search_path = '' as $$
declare
  plain text := regexp_replace(lower(btrim(address)), '\+[^@]*@', '@');
begin
  if plain ~ '@(gmail|googlemail)\.com$' then
    plain := replace(split_part(plain, '@', 1), '.', '') || '@gmail.com';
  end if;
  return encode(sha256(convert_to(plain, 'UTF8')), 'hex');
end;
$$;

-- Why an address takes no mail for this person: 'stopped', 'wrong', or null if it does. Lifting a person's opt-out
-- opens the address on their record again, unless it is someone else's.
create function private.mailbox_stop(person public.form_submissions, address text) returns text
language plpgsql stable security definer set search_path = '' as $$
begin
  return (
    select case when is_wrong then 'wrong' else 'stopped' end from private.mailboxes
    where hash = private.mailbox_hash(address) and stopped_at is not null and not coalesce(
      not is_wrong and person.email_key = address and person.work_changes #>> '{optedOutAt,at}' > private.iso(stopped_at), false
    )
  );
end;
$$;

create function private.refuses_mail(person public.form_submissions, address text) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return person.work ->> 'optedOutAt' is not null or private.mailbox_stop(person, address) is not null;
end;
$$;

-- How long a mail is worth sending.
create function private.mail_life(event text) returns interval
language sql immutable as $$
  select case event
    when 'mail.code' then interval '15 minutes' when 'test' then interval '15 minutes' when 'mail.confirmation' then interval '1 day'
    else interval '3 days'
  end;
$$;

-- Queues a mail that has been checked, and gives its id. One to a person has the lead that it is filed under, and their record.
create function private.add_mail(event_name text, address text, args jsonb, lead uuid default null, person public.form_submissions default null)
returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  added uuid;
  destination uuid := private.mail_destination();
begin
  insert into private.deliveries (destination_id, event, lead_id) values (destination, event_name, lead) returning id into added;
  insert into private.mails (id, address, mailbox, on_record, args, expires_at)
  values (added, address, private.mailbox_hash(address), private.mailbox_hash(person.email_key), args, now() + private.mail_life(event_name));
  if lead is not null then
    insert into private.mailboxes (hash) values (private.mailbox_hash(address)) on conflict do nothing;
  end if;
  return added;
end;
$$;

-- Ends a mail that is no longer to be sent. The log gives the reason as its reply.
create function private.withhold_mail(mail uuid, reason text) returns void
language sql security definer set search_path = '' as $$
  update private.deliveries set next_at = null, tried_at = now(), status = null, error = 'withheld', reply = reason where id = mail;
$$;

create function private.forget_mail_secrets() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update private.mails set args = args - 'code' || case when args ? 'token' then '{"token": null}'::jsonb else '{}' end where id = new.id;
  return null;
end;
$$;
create trigger forget_mail_secrets after update on private.deliveries
  for each row when (new.next_at is null and new.destination_id = '00000000-0000-4000-8000-00000000e3a1')
  execute function private.forget_mail_secrets();

-- Writes to the address on a person's record. They asked for a `code` or a `receipt` themselves, so those go in spite of an opt-out.
create function private.queue_mail(template text, person public.form_submissions, args jsonb default '{}') returns void
language plpgsql security definer set search_path = '' as $$
declare
  recipient text := private.one_address(private.contact_field(person, 'email'));
begin
  if private.mail_mode() is null then
    raise sqlstate 'PT409' using message = 'no_mail';
  elsif recipient is null or private.is_filler(recipient) then
    raise sqlstate 'PT409' using message = 'no_email';
  elsif template not in ('code', 'receipt') and private.refuses_mail(person, recipient)
    or template = 'code' and private.mailbox_stop(person, recipient) = 'wrong' then
    raise sqlstate 'PT409' using message = 'opted_out';
  end if;
  -- The same mail may be on its way already. One that has failed so far gives way to the new one, and so does an older code.
  if exists (
    select from private.deliveries join private.mails using (id)
    where lead_id = person.id and event = 'mail.' || template and next_at is not null and error is null
      and address = recipient and mails.args = queue_mail.args
  ) then
    return;
  end if;
  perform private.withhold_mail(id, 'replaced') from private.deliveries join private.mails using (id)
  where lead_id = person.id and event = 'mail.' || template and next_at is not null and (template = 'code' or mails.args = queue_mail.args);
  perform private.add_mail('mail.' || template, recipient, args, person.id, person);
end;
$$;

-- The door calls this for a new lead, with its person if it joins one. Anyone can type any address in a form, so a mailbox gets
-- one confirmation a day, and all together get 100 an hour, which leaves the server's quota for the rest. The writers' lock
-- is held, so two forms cannot both pass. Whatever goes wrong here costs the mail and never the lead.
create function private.queue_confirmation(lead public.form_submissions, person public.form_submissions) returns void
language plpgsql security definer set search_path = '' set lock_timeout = '50ms' as $$
declare
  recipient text;
begin
  if not exists (select from private.destinations where id = private.mail_id() and events = '{mail.confirmation}') then
    return;
  end if;
  begin
    recipient := private.one_address(private.contact_field(lead, 'email'));
    person := case when person.id is null then lead else person end;
    if recipient is null or private.is_filler(recipient) or private.is_spam(lead) or person.work @> '{"trashed": true}'
      or private.mail_mode() is null or private.refuses_mail(person, recipient)
      -- Someone who opted out may write again under another name.
      or exists (select from public.form_submissions where email_key = recipient and work ->> 'optedOutAt' is not null)
      or exists (select from private.mailboxes where hash = private.mailbox_hash(recipient) and confirmed_at > now() - interval '1 day')
    then
      return;
    elsif (select count(*) from private.mailboxes where confirmed_at > now() - interval '1 hour') >= 100 then
      perform private.withhold_mail(private.add_mail('mail.confirmation', recipient, '{}', lead.id, person), 'too_many');
    else
      perform private.add_mail('mail.confirmation', recipient, '{}', lead.id, person);
      update private.mailboxes set confirmed_at = now() where hash = private.mailbox_hash(recipient);
    end if;
  exception when others then
    raise warning 'A confirmation was not queued: %', sqlerrm;
  end;
end;
$$;

-- Stops the mailbox that the token was sent to, and opts out each person whose record has its address. With `wrong_address` its
-- reader is someone else, so nobody is opted out, and their links end. It is safe to repeat.
create function public.unsubscribe(token text, wrong_address boolean default false) returns void
language plpgsql security definer set search_path = '' as $$
declare
  stopped text := (select hash from private.mailboxes where mailboxes.token = unsubscribe.token);
begin
  if stopped is null then
    raise sqlstate 'PT404' using message = 'unknown_link';
  end if;
  perform private.lock_revisions();
  perform case when wrong_address then private.end_links(person) else private.opt_out(person, 'unsubscribe') end
  from public.form_submissions as person
  where person_id is null and email_key = any (array(select address from private.mails where mailbox = stopped));
  update private.mailboxes set stopped_at = clock_timestamp(), is_wrong = is_wrong or wrong_address is true where hash = stopped;
  perform private.warn_of_mailbox(stopped);
end;
$$;
revoke all on function public.unsubscribe from public;
grant execute on function public.unsubscribe to anon, authenticated, service_role;

-- Where the links in a mail lead.
create function public.read_site_address() returns text
language sql stable security definer set search_path = '' as $$
  select coalesce((select smtp ->> 'site' from private.destinations where id = private.mail_id()), prints_mail_for) from private.sender;
$$;
revoke all on function public.read_site_address from public, anon, authenticated;
grant execute on function public.read_site_address to service_role;
