-- What an admin sets up: the SMTP server, the texts, and whether new leads get a confirmation. All are on the destination's row.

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
