-- E-mail, as a channel of the sender.

alter table private.destinations
  add column smtp jsonb,
  add column mail_texts jsonb,
  add column mailed_at timestamptz,
  drop constraint destinations_kind_check,
  add constraint destinations_kind_check check (kind in ('webhook', 'meta', 'mail', 'push', 'removed'));

alter table private.deliveries
  drop constraint deliveries_event_check,
  add constraint deliveries_event_check check (event in (
    'lead.created', 'lead.updated', 'lead.erased', 'site.published', 'test', 'alert', 'handed_on', 'stage',
    'invitation', 'mail.link', 'mail.cof', 'mail.code', 'mail.receipt', 'mail.meeting', 'mail.confirmation'
  ));
drop index private.deliveries_tried_at_idx;
create index on private.deliveries (tried_at) where next_at is null and error is null and event not in ('lead.created', 'stage') and event not like 'mail.%';

alter table private.sender add column prints_mail_for text;

create or replace view private.delivery_log as
  select deliveries.id, destination_id, event, lead_id, merge_key, merged, queued_at, next_at, attempts, tried_at, status, error, reply,
    destinations.name, case
      when error = 'unconfirmed' then 'unconfirmed'
      when error in ('too_old', 'withheld') then 'skipped'
      -- No server has answered for such a mail.
      when kind = 'mail' and next_at is null and error is null and status is null then 'printed'
      when next_at is null then case when error is null then 'delivered' else 'failed' end
      when disabled then 'failed'
      when error is null then 'waiting'
      else 'retrying'
    end as state, stage, kind
  from private.deliveries join private.destinations on destinations.id = destination_id
  where kind in ('webhook', 'meta', 'mail');

create or replace view private.webhook_health as
  select id, coalesce(name, 'E-mail') as name, case
    when disabled then 'disabled'
    when coalesce(active_at < now() - interval '5 minutes', true) and exists (
      select from private.deliveries
      where destination_id = destinations.id and next_at is not null
        and case when tried_at is null then queued_at else next_at end < now() - interval '5 minutes'
    ) then 'stalled'
    when exists (
      select from private.deliveries
      where destination_id = destinations.id and error not in ('too_old', 'withheld', 'bad_recipient') and (event <> 'test' or kind = 'mail')
        and (error = 'unconfirmed' or tried_at > now() - interval '7 days')
        and (kind <> 'mail' or next_at is not null or tried_at > coalesce(mailed_at, '-infinity'))
    ) then 'failing'
    else 'working'
  end as health
  from private.destinations where kind in ('webhook', 'meta') or smtp is not null;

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

create function private.opens_page_of(token text, person uuid) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return (private.candidate_of(token)).id = person;
exception when sqlstate 'PT404' then
  return false;
end;
$$;

-- Why a mail must no longer go, or null. It is asked just before each attempt, so no change to a person has to look at the queue.
create function private.reason_to_withhold(delivery private.deliveries, mail private.mails) returns text
language plpgsql stable security definer set search_path = '' as $$
declare
  person public.form_submissions := private.person_named(delivery.lead_id);
begin
  if delivery.event = 'test' then
    return null;
  elsif delivery.event = 'invitation' then
    return case when not exists (
      select from private.invitations where invitation_hash = private.invitation_hash(mail.args ->> 'token')
    ) then 'revoked' end;
  elsif person.id is null or person.deleted_at is not null then
    return 'trashed';
  elsif delivery.event not in ('mail.code', 'mail.receipt') and private.refuses_mail(person, mail.address) then
    return 'opted_out';
  elsif private.mailbox_hash(person.email_key) is distinct from mail.on_record then
    return 'address_changed';
  elsif mail.args ? 'token' then
    return case when not private.opens_page_of(mail.args ->> 'token', person.id) then 'revoked' end;
  elsif delivery.event = 'mail.meeting' then
    return case
      when private.agreed_meeting(person, (mail.args ->> 'booking')::uuid) is distinct from mail.args -> 'agreed' then 'meeting_changed'
      when mail.args ->> 'ends' < private.iso(now()) then 'expired'
    end;
  elsif delivery.event = 'mail.confirmation' then
    return (select 'spam' from public.form_submissions as lead where id = delivery.lead_id and private.is_spam(lead));
  end if;
  return null;
end;
$$;

-- Takes three mails for 40 seconds. So few that a code, which goes first, never waits behind a backlog.
create function private.lease_mail(target private.destinations) returns json
language plpgsql security definer set search_path = '' as $$
declare
  delivery private.deliveries;
  mail private.mails;
  reason text;
  leased uuid[] := '{}';
begin
  while cardinality(leased) < 3 loop
    select * into delivery from private.deliveries where destination_id = target.id and next_at <= now()
    order by event not in ('mail.code', 'test'), event = 'mail.confirmation', next_at limit 1 for update skip locked;
    exit when not found;
    select * into mail from private.mails where id = delivery.id;
    reason := private.reason_to_withhold(delivery, mail);
    if reason is not null then
      perform private.withhold_mail(delivery.id, reason);
    elsif coalesce(mail.expires_at <= now(), true) then
      update private.deliveries set next_at = null, tried_at = coalesce(tried_at, now()), error = coalesce(error, 'expired') where id = delivery.id;
    else
      update private.deliveries set next_at = now() + interval '40 seconds' where id = delivery.id;
      leased := leased || delivery.id;
    end if;
  end loop;

  return case when leased <> '{}' then json_build_object(
    'kind', 'mail',
    'smtp', target.smtp || jsonb_build_object('password', target.secret),
    'site', public.read_site_address(),
    'texts', target.mail_texts,
    'documents', (
      select coalesce(json_object_agg(key, value), '{}') from private.documents
      where key in ('settings/logo', 'settings/icons', 'settings/company', 'styles/colors')
    ),
    'deliveries', (
      select json_agg(json_build_object(
        'id', held.id, 'template', replace(event, 'mail.', ''), 'address', address, 'args', args,
        'name', private.contact_field(case when event = 'mail.confirmation' then lead else person end, 'name'),
        -- A member who has given no name goes by their address, which is not for candidates.
        'consultant', (select name from private.members where id::text = person.work ->> 'owner_id' and name <> email),
        'unsubscribe', (select token from private.mailboxes where hash = mailbox and lead_id is not null)
      ) order by array_position(leased, held.id))
      from private.deliveries as held join private.mails using (id)
      left join public.form_submissions as lead on lead.id = lead_id
      left join public.form_submissions as person on person.id = coalesce(lead.person_id, lead.id)
      where held.id = any (leased)
    )
  ) end;
end;
$$;

-- A 5xx ends a mail, and any other failure is tried again while the mail is worth sending. A wrong password holds all
-- that are due for a quarter of an hour at a time, since an account may be locked after many tries.
create function private.record_mail(ids uuid[], sent jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  refusal jsonb := jsonb_path_query_first(sent, '$[*] ? (@.error == "bad_password")');
begin
  update private.deliveries as held set
    attempts = attempts + 1, tried_at = now(), status = outcome.status, error = outcome.error, reply = outcome.reply,
    next_at = case
      when outcome.error is null or event = 'test' then null
      when outcome.error = 'bad_password' then least(now() + interval '15 minutes', expires_at)
      when outcome.status >= 500 then null
      else least(private.next_attempt(event, attempts + 1), expires_at)
    end
  from jsonb_to_recordset(sent) as outcome (id uuid, status integer, error text, reply text) join private.mails using (id)
  where held.id = any (ids) and held.id = outcome.id and (outcome.error is null or next_at is not null);

  update private.deliveries as held set
    tried_at = now(), status = (refusal ->> 'status')::integer, error = 'bad_password', reply = refusal ->> 'reply',
    next_at = least(now() + interval '15 minutes', expires_at)
  from private.mails
  where refusal is not null and mails.id = held.id and held.id = any (array(
    select id from private.deliveries where destination_id = private.mail_id() and next_at <= now() and event <> 'test' for update skip locked
  ));
  update private.destinations set active_at = now(), mailed_at = case when sent @> '[{"status": 250}]' then now() else mailed_at end
  where id = private.mail_id();
end;
$$;

-- The token of a person's page, if they have a live one. It never makes one, since that would undo a revocation.
create function private.live_token(lead uuid) returns text
language plpgsql stable security definer set search_path = '' as $$
declare
  person public.form_submissions := private.person_named(lead);
begin
  return (select token from private.links_of(person.id) as link where private.is_live(link, person) order by expires_at desc limit 1);
end;
$$;

-- Whether an admin can send a mail again: one that is still being tried, or one that failed within the week and has not been
-- followed by another of its kind. A code and an invitation have lost their secret by then, and a confirmation has only its day.
create function private.can_resend_mail(mail uuid) returns boolean
language sql stable security definer set search_path = '' as $$
  select case
    when error is null or error = 'withheld' or event = 'test' then false
    when next_at is not null then true
    when event in ('mail.code', 'invitation') or tried_at < now() - interval '7 days' then false
    when exists (select from private.deliveries where lead_id = held.lead_id and event = held.event and queued_at > held.queued_at) then false
    when event = 'mail.confirmation' then expires_at > now()
    else not args ? 'token' or private.live_token(lead_id) is not null
  end
  from private.deliveries as held join private.mails using (id) where id = mail;
$$;

-- With no mail named, all that can be.
create function private.resend_mail(mail uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  ids uuid[] := array(
    select id from private.deliveries
    where destination_id = private.mail_id() and error is not null and coalesce(id = mail, true) and private.can_resend_mail(id)
    for update skip locked
  );
begin
  update private.mails set expires_at = now() + private.mail_life(event),
    args = case when args ? 'token' then args || jsonb_build_object('token', private.live_token(lead_id)) else args end
  from private.deliveries
  where mails.id = any (ids) and deliveries.id = mails.id and next_at is null and event <> 'mail.confirmation';
  update private.deliveries set next_at = now(), attempts = 0, tried_at = null, status = null, error = null, reply = null where id = any (ids);
end;
$$;

-- The password is never given back.
create function public.read_mail() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  held private.destinations;
begin
  perform private.require_admin();
  select * into held from private.destinations where id = private.mail_id();
  return jsonb_build_object(
    'id', held.id, 'mode', private.mail_mode(), 'smtp', held.smtp, 'texts', coalesce(held.mail_texts, '{}'),
    'confirms', coalesce(held.events = '{mail.confirmation}', false),
    'health', (select health from private.webhook_health where id = held.id),
    'waiting', (select count(*) from private.deliveries where destination_id = held.id and next_at is not null and error is null),
    'failed', (
      select count(*) from private.deliveries
      where destination_id = held.id and error <> 'withheld' and tried_at > now() - interval '7 days' and private.can_resend_mail(id)
    )
  );
end;
$$;
revoke all on function public.read_mail from public, anon;
grant execute on function public.read_mail to authenticated;

-- Sets the server up, turns it on, and tries at once whatever was being held. With `tls` the connection is encrypted from its start, and
-- otherwise by STARTTLS. A password that is left out stays as it is, but only for the same host, so that it is never shown to another.
create function public.save_mail(
  host text, sender_address text, site text, port integer default 465, tls boolean default true,
  username text default '', password text default null, sender_name text default '', reply_to text default ''
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  held private.destinations;
begin
  perform private.lock_as_admin();
  select * into held from private.destinations where id = private.mail_id();
  host := lower(btrim(host));
  username := btrim(coalesce(username, ''));
  password := case when username <> '' then coalesce(nullif(password, ''), case when held.smtp ->> 'host' = host then held.secret end) end;
  site := lower(substring(btrim(site) from '(?i)^(https?://[a-z0-9.-]{1,253}(?::[0-9]{1,5})?)/?$'));
  if coalesce(host, '') !~ '^(?=.{1,253}$)[a-z0-9-]+(\.[a-z0-9-]+)*$' then
    raise sqlstate 'PT400' using message = 'invalid_host';
  end if;
  perform private.checked_url('https://' || host);
  if coalesce(port, 0) not between 1 and 65535 then
    raise sqlstate 'PT400' using message = 'invalid_port';
  elsif length(username) > 254 or username ~ '[[:cntrl:]]' then
    raise sqlstate 'PT400' using message = 'invalid_username';
  elsif username <> '' and coalesce(length(password), 0) not between 1 and 1000 then
    raise sqlstate 'PT400' using message = 'password_needed';
  elsif private.one_address(sender_address) is null then
    raise sqlstate 'PT400' using message = 'invalid_sender';
  elsif length(sender_name) > 80 then
    raise sqlstate 'PT400' using message = 'invalid_name';
  elsif btrim(reply_to) <> '' and private.one_address(reply_to) is null then
    raise sqlstate 'PT400' using message = 'invalid_reply_to';
  elsif site is null then
    raise sqlstate 'PT400' using message = 'invalid_site';
  end if;
  perform private.mail_destination();
  update private.destinations set secret = password, disabled = false, active_at = now(), smtp = jsonb_build_object(
    'host', host, 'port', port, 'tls', tls is not false, 'username', username, 'sender_address', private.one_address(sender_address),
    'sender_name', btrim(coalesce(sender_name, '')), 'reply_to', coalesce(private.one_address(reply_to), ''), 'site', site
  ) where id = private.mail_id();
  update private.deliveries set next_at = now(), attempts = 0, tried_at = null, status = null, error = null, reply = null
  where id = any (array(
    select id from private.deliveries where destination_id = private.mail_id() and next_at is not null and error is not null for update skip locked
  ));
end;
$$;
revoke all on function public.save_mail from public, anon;
grant execute on function public.save_mail to authenticated;

-- Forgets the server and its password, and ends what was waiting for it. The texts and the log stay.
create function public.remove_mail() returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  update private.destinations set smtp = null, secret = null, events = '{}', disabled = false where id = private.mail_id();
  perform private.withhold_mail(id, 'no_mail') from private.deliveries where destination_id = private.mail_id() and next_at is not null;
end;
$$;
revoke all on function public.remove_mail from public, anon;
grant execute on function public.remove_mail to authenticated;

-- Gives the id that the test has in the log.
create function public.test_mail(address text) returns uuid
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  if private.mail_mode() is null then
    raise sqlstate 'PT409' using message = 'no_mail';
  elsif private.one_address(address) is null then
    raise sqlstate 'PT400' using message = 'invalid_email';
  end if;
  return private.add_mail('test', private.one_address(address), '{}');
end;
$$;
revoke all on function public.test_mail from public, anon;
grant execute on function public.test_mail to authenticated;

create function public.set_confirmations(wanted boolean) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  perform private.mail_destination();
  update private.destinations set events = case when wanted then '{mail.confirmation}'::text[] else '{}' end where id = private.mail_id();
  perform private.withhold_mail(id, 'no_mail') from private.deliveries
  where wanted is not true and destination_id = private.mail_id() and next_at is not null and event = 'mail.confirmation';
end;
$$;
revoke all on function public.set_confirmations from public, anon;
grant execute on function public.set_confirmations to authenticated;

-- With no subject and no body, the template goes back to its default, which is in src/domain/mail/templates.ts.
-- `seen` is the text that its author started from, as JSON, or 'null' for the default. If another has been saved since, this one is not.
create function public.save_mail_text(template text, subject text default null, body text default null, seen text default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  if coalesce(template, '') not in ('link', 'cof', 'code', 'receipt', 'meeting', 'confirmation', 'invitation') then
    raise sqlstate 'PT404' using message = 'unknown_template';
  elsif coalesce(subject, body) is not null
    and (coalesce(length(btrim(subject)), 0) not between 1 and 150 or coalesce(length(btrim(body)), 0) not between 1 and 3000) then
    raise sqlstate 'PT400' using message = 'invalid_text';
  elsif seen::jsonb <> coalesce((select mail_texts -> template from private.destinations where id = private.mail_id()), 'null') then
    raise sqlstate 'PT409' using message = 'text_changed';
  end if;
  perform private.mail_destination();
  update private.destinations set mail_texts = jsonb_strip_nulls(coalesce(mail_texts, '{}') || jsonb_build_object(
    template, case when subject is not null then jsonb_build_object('subject', btrim(subject), 'body', btrim(body)) end
  )) where id = private.mail_id();
end;
$$;
revoke all on function public.save_mail_text from public, anon;
grant execute on function public.save_mail_text to authenticated;

-- When and where a person is expected: at the meeting that was arranged, or at one of their confirmed bookings. Null if they are not.
create function private.agreed_meeting(person public.form_submissions, booking uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_array(person.work ->> 'meetingDate', coalesce(person.work ->> 'meetingTime', ''), coalesce(person.work ->> 'meetingPlace', ''))
  where booking is null and person.work ->> 'meetingDate' <> '' and coalesce(person.work ->> 'meeting', 'scheduled') = 'scheduled'
  union all
  select jsonb_build_array(coalesce(private.contact_field(lead, 'preferred_day'), ''), coalesce(private.contact_field(lead, 'preferred_time'), ''))
  from private.leads_of(person.id) as lead where lead.id = booking and lead.work ->> 'booking' = 'confirmed';
$$;

-- Invites a person to a meeting. The device describes it, because only devices know a default fair's address. `agreed` is
-- JSON, as the device would answer `agreed_meeting`: if the server holds something else, nothing is sent.
create function public.send_meeting(
  lead uuid, agreed text, calendar_id text, sequence integer, starts timestamptz, ends timestamptz default null,
  place text default '', booking uuid default null
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions := private.person_for_team(lead);
  wanted jsonb := jsonb_build_object(
    'booking', booking, 'agreed', private.agreed_meeting(person, booking), 'id', calendar_id, 'sequence', sequence,
    'starts', private.iso(starts), 'ends', private.iso(ends), 'place', coalesce(place, '')
  );
begin
  if not coalesce(calendar_id ~ '^[0-9a-f-]{36,50}$' and sequence >= 0 and isfinite(starts), false)
    or ends <= starts or not isfinite(ends) or length(place) > 2000 then
    raise sqlstate 'PT400' using message = 'invalid_meeting';
  elsif private.agreed_meeting(person, booking) is null or wanted -> 'agreed' is distinct from agreed::jsonb then
    raise sqlstate 'PT409' using message = 'meeting_changed';
  end if;
  -- A double tap sends once.
  perform pg_advisory_xact_lock(hashtext('vitrine meeting ' || person.id));
  if not exists (
    select from private.deliveries join private.mails using (id)
    where lead_id = person.id and args = wanted and address = person.email_key and error is null and queued_at > now() - interval '1 minute'
  ) then
    perform private.queue_mail('meeting', person, wanted);
  end if;
end;
$$;
revoke all on function public.send_meeting from public, anon;
grant execute on function public.send_meeting to authenticated;

-- Sends an invitation that `invite_member` has just made to the address that it is for. Gives the id that it has in the log.
create function public.send_invitation(token text) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  invited text;
begin
  perform private.require_admin();
  invited := (select email from private.invitations where invitation_hash = private.invitation_hash(token));
  if invited is null then
    raise sqlstate 'PT410' using message = 'invitation_ended';
  elsif private.mail_mode() is null then
    raise sqlstate 'PT409' using message = 'no_mail';
  elsif private.one_address(invited) is null then
    raise sqlstate 'PT400' using message = 'invalid_email';
  end if;
  return private.add_mail('invitation', invited, jsonb_build_object('token', token, 'author', private.account_name(auth.uid())));
end;
$$;
revoke all on function public.send_invitation from public, anon;
grant execute on function public.send_invitation to authenticated;

-- A person's latest 20 mails. What the SMTP server said may name the account, so that is only in the admins' log.
create function public.read_person_mails(lead uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  person public.form_submissions := private.person_for_team(lead);
begin
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'event', event, 'address', address, 'state', state, 'at', private.iso(coalesce(tried_at, queued_at)),
      'next_at', private.iso(next_at), 'error', case error when 'withheld' then reply else error end
    ) order by queued_at desc), '[]')
    from (
      select * from private.delivery_log join private.mails using (id)
      where lead_id in (select id from private.leads_of(person.id)) order by queued_at desc limit 20
    ) as latest
  );
end;
$$;
revoke all on function public.read_person_mails from public, anon;
grant execute on function public.read_person_mails to authenticated;

create or replace function private.prune_deliveries() returns void
language sql security definer set search_path = '' as $$
  delete from private.deliveries where id in (
    select id from private.deliveries
    where next_at is null and error is null and event not in ('lead.created', 'stage') and event not like 'mail.%'
      and tried_at < now() - interval '30 days'
    limit 1000 for update skip locked
  );
$$;

create or replace function public.lease_deliveries(destination uuid) returns json
language plpgsql security definer set search_path = '' as $$
declare
  target private.destinations;
  leased uuid[];
begin
  select * into target from private.destinations where id = destination and not disabled;
  if target.kind = 'mail' then
    return private.lease_mail(target);
  elsif target.kind = 'meta' then
    perform private.withhold_stages(target.id);
  end if;
  with taken as (
    update private.deliveries set next_at = now() + interval '40 seconds', merge_key = null
    where id = any (array(
      select id from private.deliveries where destination_id = target.id and next_at <= now()
      order by next_at limit 100 for update skip locked
    ))
    returning id
  )
  select array_agg(id) into leased from taken;

  -- A statement of its own, so that it sees every change that was merged before the lease.
  return case when leased is not null then json_build_object(
    'kind', target.kind,
    'url', target.url,
    'secrets', array_remove(array[target.secret, case when target.rotated_at > now() - interval '1 day' then target.former_secret end], null),
    'header', case when target.header_name is not null then array[target.header_name, target.header_value] end,
    'dataset', target.meta_dataset,
    'meta_token', target.meta_token,
    'keys', target.push_keys,
    'vapid', (select vapid_keys from private.sender where target.kind = 'push'),
    -- A token lasts 12 hours, and serves every subscription that this site has at one push service.
    'token', (
      select push_token from private.destinations
      where signed_at > now() - interval '6 hours' and split_part(url, '/', 3) = split_part(target.url, '/', 3)
        and push_keys -> 'site' = target.push_keys -> 'site'
      order by signed_at desc limit 1
    ),
    'deliveries', (
      select json_agg(delivery order by queued_at) from (
        select id, event, lead_id, merged, queued_at, (
          select row_to_json(lead) from (
            select sent.form_id, sent.data, sent.context, sent.model_id, sent.event_id, sent.suspected_spam, sent.captured_at,
              sent.created_at, person.id as person_id, person.revision,
              private.work_of(sent) || jsonb_build_object('owner', private.owner_name(person.work)) as work, (
                select rating from private.leads_of(person.id) where rating ->> 'temperature' is not null
                order by created_at desc, captured_at desc, id desc limit 1
              ) as rating, (
                select data ->> 'text' from public.activities
                where sent.context ? 'source_id' and person_id = person.id and activities.lead_id = sent.id and kind = 'note' and author_id is null
                  and data ? 'imported'
                order by position limit 1
              ) as source_note
            from public.form_submissions as sent join public.form_submissions as person on person.id = coalesce(sent.person_id, sent.id)
            where sent.id = lead_id and event <> 'stage'
          ) as lead
        ) as lead, (
          select json_build_object('lead_id', context ->> 'meta_lead_id', 'stage', stage, 'at', private.iso(happened_at))
          from public.form_submissions as sent where sent.id = lead_id and event = 'stage'
        ) as meta_stage
        from private.deliveries where id = any (leased)
      ) as delivery
    )
  ) end;
end;
$$;

create or replace function public.record_deliveries(destination uuid, outcomes text, new_token text default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  sent jsonb := outcomes::jsonb;
  -- Only a webhook has them. The lock keeps an admin from answering between this read and the update, and
  -- is taken before those on the deliveries, as an admin's change to e-mail takes them.
  answers jsonb := (select redirect_answers from private.destinations where id = destination and kind in ('webhook', 'mail') for no key update);
  ids uuid[] := array(
    select id from private.deliveries
    where id = any (array(select id from jsonb_to_recordset(sent) as outcome (id uuid))) for update skip locked
  );
begin
  if destination = private.mail_id() then
    perform private.record_mail(ids, sent);
    return;
  end if;
  update private.deliveries as held set
    attempts = attempts + 1, tried_at = now(), status = outcome.status, error = outcome.error, redirect_host = outcome.redirect_host,
    reply = case when event <> 'lead.erased' then outcome.reply end,
    next_at = case when outcome.error <> 'unconfirmed' then private.next_attempt(event, attempts + 1) end
  from (
    select id, status, reply, redirect_host, case
      when redirect_host is null or answers is null or answers -> redirect_host = 'false' then error
      when not answers ? redirect_host then 'unconfirmed'
    end as error
    from jsonb_to_recordset(sent) as attempt (id uuid, status integer, error text, reply text, redirect_host text)
  ) as outcome
  where held.id = any (ids) and held.id = outcome.id and (outcome.error is null or next_at is not null);

  update private.destinations set active_at = now(), disabled = disabled or sent @> '[{"status": 410}]' where id = destination;
  if exists (select from private.destinations where id = destination and kind = 'push') then
    update private.destinations set push_token = new_token, signed_at = now() where id = destination and new_token is not null;
    delete from private.deliveries where id = any (ids) and next_at is null;
    delete from private.destinations where id = destination and (disabled or sent @> '[{"status": 404}]');
  end if;
end;
$$;

create or replace function public.list_destinations() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'kind', kind, 'name', held.name, 'url', url, 'events', events, 'form', form_id, 'secret', coalesce(secret, ''),
      'header_name', header_name, 'dataset', meta_dataset, 'health', health,
      'waiting', (select count(*) from private.deliveries where destination_id = held.id and next_at is not null and error is null),
      'failed', (select count(*) from private.deliveries where destination_id = held.id and error not in ('unconfirmed', 'too_old') and event <> 'test'),
      'redirects', (
        select coalesce(jsonb_agg(jsonb_build_object('host', host, 'received', redirect_answers -> host) order by host), '[]')
        from (
          select jsonb_object_keys(redirect_answers)
          union select redirect_host from private.deliveries where destination_id = held.id and error = 'unconfirmed'
        ) as hosts (host)
      ),
      'delivered_at', (
        select private.iso(tried_at) from private.deliveries
        where destination_id = held.id and next_at is null and error is null order by queued_at desc limit 1
      )
    ) order by created_at), '[]')
    from private.destinations as held join private.webhook_health using (id) where kind <> 'mail'
  );
end;
$$;

create or replace function public.read_delivery_log(destination uuid, failed_only boolean default false) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  perform private.destination(destination, '{webhook, meta, mail}');
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'event', event, 'stage', stage, 'lead_id', lead_id, 'state', state, 'attempts', attempts,
      'lead_name', (select private.contact_field(lead, 'name') from public.form_submissions as lead where lead.id = lead_id),
      'at', private.iso(coalesce(tried_at, queued_at)), 'next_at', private.iso(next_at),
      'status', status, 'error', error, 'reply', reply
    ) || case when kind = 'mail' then jsonb_build_object(
      'address', (select address from private.mails where mails.id = latest.id), 'can_resend', private.can_resend_mail(id)
    ) else '{}' end order by queued_at desc), '[]')
    from (
      select * from private.delivery_log
      where destination_id = destination and (state in ('failed', 'retrying') or not failed_only) order by queued_at desc limit 50
    ) as latest
  );
end;
$$;

create or replace function public.read_lead_deliveries(lead uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  viewer_role text := private.require_role('admin', 'sales');
  person public.form_submissions := private.person_named(lead);
begin
  return (
    select coalesce(jsonb_agg(latest order by name, event), '[]') from (
      select distinct on (1, 2) name, case when stage = 'new' then 'lead.created' when event = 'stage' then 'lead.updated' else event end as event,
        state, private.iso(coalesce(tried_at, queued_at)) as at
      from private.delivery_log
      where lead_id in (select id from private.leads_of(person.id)) and state <> 'skipped' and kind <> 'mail'
        and public.may_see(viewer_role, auth.uid(), person.work, person.context)
      order by 1, 2, queued_at desc
    ) as latest
  );
end;
$$;

create or replace function public.resend_deliveries(destination uuid, delivery uuid default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.destination(destination, '{webhook, meta, mail}');
  update private.destinations set disabled = false, active_at = now() where id = destination;
  if destination = private.mail_id() then
    perform private.resend_mail(delivery);
    return;
  end if;
  update private.deliveries set
    next_at = now(), attempts = 0, tried_at = null, status = null, error = null, reply = null, redirect_host = null
  where destination_id = destination and id = any (array(
    select id from private.deliveries
    where id = delivery or delivery is null and destination_id = destination and error not in ('unconfirmed', 'too_old') and event <> 'test'
    for update skip locked
  ));
end;
$$;

revoke all on all functions in schema private from public, anon, authenticated;
