-- What `lease_deliveries`, `record_deliveries` and `resend_deliveries` do for e-mail.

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
