-- Delivering the COF: a seller sends it, and on their page the candidate proves their e-mail, downloads it and confirms.

-- A receipt keeps the words that its candidate accepted, so changing them here changes no earlier one.
create function private.cof_statement() returns text
language sql immutable as $$
  select 'Declaro que recebi a Circular de Oferta de Franquia (COF) no arquivo que baixei, e aceito comprovar esse recebimento '
    || 'por meio eletrônico: o código enviado ao meu e-mail, meu nome e meu CPF, a data, a hora e o endereço de rede. '
    || 'Esta confirmação não me obriga a assinar nem a pagar nada.';
$$;

-- The last version that was sent to the address on this person's record, whatever has become of it.
create function private.last_sending(person public.form_submissions) returns private.cof_sendings
language sql stable security definer set search_path = '' as $$
  select * from private.sendings_of(person.id) where email = person.email_key order by sent_at desc limit 1;
$$;

create function private.awaits_receipt(sending private.cof_sendings) returns boolean
language sql stable security definer set search_path = '' as $$
  select exists (select from private.cof_versions where id = sending.version_id and withdrawn_at is null)
    and not exists (select from private.cof_receipts where sending_id = sending.id);
$$;

-- Sending the same version again keeps the candidate's progress. Within five seconds it does nothing, since that is a double tap.
create function public.send_cof(lead uuid, version uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions := private.lock_for_person(lead);
  sending private.cof_sendings := private.last_sending(person);
begin
  if not exists (select from private.cofs_in_force where id = version) then
    raise sqlstate 'PT409' using message = 'unknown_version';
  elsif exists (
    -- A receipt from another address, or under another name, may not be theirs.
    select from private.receipts_of(person.id) where version_id = send_cof.version and email = person.email_key
      and (person.name_key = '' or private.names_fit(string_to_array(private.name_key(name), ' '), string_to_array(person.name_key, ' ')))
  ) then
    raise sqlstate 'PT409' using message = 'already_received';
  elsif sending.version_id is distinct from version or not private.awaits_receipt(sending) then
    insert into private.cof_sendings (lead_id, version_id, email) values (person.id, version, person.email_key) returning * into sending;
  elsif sending.mailed_at > now() - interval '5 seconds' then
    return;
  end if;
  update private.cof_sendings set mailed_at = now() where id = sending.id;
  perform private.queue_mail('cof', person, jsonb_build_object(
    'token', private.link_token(person), 'version', (select name from private.cof_versions where id = version)
  ));
  perform private.append(person, 'cof', private.cof_step(sending.id, 'sent') || jsonb_build_object('mail', private.mail_mode()));
end;
$$;
revoke all on function public.send_cof from public, anon;
grant execute on function public.send_cof to authenticated;

-- The COF's part of the candidate's page. `signing_from` is the day that their seller sees, once they have a receipt.
create function private.candidate_cof(person public.form_submissions) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  sending private.cof_sendings := private.last_sending(person);
  receipts jsonb := private.told_receipts(person.id, true);
begin
  return jsonb_build_object(
    'sending', (
      select jsonb_build_object(
        'id', sending.id, 'version', name, 'size', size, 'sha256', sha256, 'sent_at', private.iso(sending.sent_at),
        'email', regexp_replace(sending.email, '^(.).*@', '\1***@'), 'statement', private.cof_statement(),
        'can_send_code', private.mail_mode() is not null and private.mailbox_stop(person, sending.email) is distinct from 'wrong',
        'code_by', private.mail_mode(),
        'code_failed', exists (
          select from private.deliveries
          where lead_id = person.id and event = 'mail.code' and queued_at = sending.code_times[1] and error is not null
        )
      )
      from private.cof_versions where id = sending.version_id and private.awaits_receipt(sending)
    ),
    'withdrawn', sending.id is not null and not private.awaits_receipt(sending)
      and not exists (select from private.cof_receipts where sending_id = sending.id),
    'signing_from', case when receipts <> '[]' then to_char(private.day_in(person.work ->> 'cofDate') + 10, 'YYYY-MM-DD') end,
    'receipts', receipts
  );
end;
$$;

create function private.open_sending(person public.form_submissions) returns private.cof_sendings
language plpgsql stable security definer set search_path = '' as $$
declare
  sending private.cof_sendings := private.last_sending(person);
begin
  if not private.awaits_receipt(sending) then
    raise sqlstate 'PT410' using message = 'no_cof';
  end if;
  return sending;
end;
$$;

create function private.secret_hash(sending private.cof_sendings, secret text) returns text
language sql immutable as $$
  select encode(sha256(convert_to(sending.id || left(secret, 100), 'UTF8')), 'hex');
$$;

-- The open sending, if `pass` shows that the caller has read this person's e-mail within the last day.
create function private.proven_sending(person public.form_submissions, pass text) returns private.cof_sendings
language plpgsql stable security definer set search_path = '' as $$
declare
  sending private.cof_sendings := private.open_sending(person);
begin
  if (sending.pass_hash = private.secret_hash(sending, pass) and sending.verified_at > now() - interval '1 day') is not true then
    raise sqlstate 'PT403' using message = 'unproven_email';
  end if;
  return sending;
end;
$$;

-- E-mails a code of six digits: one a minute, and five a day. `wait` is the seconds until another can be asked for.
create function public.request_cof_code(token text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions := private.lock_as_candidate(token);
  sending private.cof_sendings := private.open_sending(person);
  recent timestamptz[] := array(select asked from unnest(sending.code_times) as asked where asked > now() - interval '1 day');
  code text := lpad((('x' || left(gen_random_uuid()::text, 8))::bit(32)::bigint % 1000000)::text, 6, '0');
begin
  if recent[1] > now() - interval '1 minute' then
    return jsonb_build_object('wait', ceil(60 - extract(epoch from now() - recent[1])), 'is_new', false);
  elsif cardinality(recent) >= 5 then
    raise sqlstate 'PT429' using message = 'too_many_codes';
  end if;
  update private.cof_sendings set
    code_hash = private.secret_hash(sending, code), code_by = private.mail_mode(), code_tries = 0, code_times = now() || recent
  where id = sending.id;
  perform private.queue_mail('code', person, jsonb_build_object('code', code));
  return jsonb_build_object('wait', 60, 'is_new', true);
end;
$$;
revoke all on function public.request_cof_code from public;
grant execute on function public.request_cof_code to anon, authenticated;

-- A code lasts 15 minutes and five wrong tries. A refusal is answered and not raised, since raising would undo the count.
-- The right code keeps working for that time, because its reply may have been lost.
create function public.check_cof_code(token text, code text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions := private.lock_as_candidate(token);
  sending private.cof_sendings := private.open_sending(person);
  tries_left integer := 5 - sending.code_tries;
  pass text := gen_random_uuid();
begin
  if sending.code_hash is null or sending.code_times[1] < now() - interval '15 minutes' then
    return jsonb_build_object('error', 'expired_code', 'tries_left', 0);
  elsif tries_left > 0 and private.secret_hash(sending, regexp_replace(code, '\D', '', 'g')) = sending.code_hash then
    update private.cof_sendings set pass_hash = private.secret_hash(sending, pass), verified_at = now() where id = sending.id;
    return jsonb_build_object('pass', pass);
  end if;
  update private.cof_sendings set code_tries = least(code_tries + 1, 5) where id = sending.id;
  return jsonb_build_object('error', case when tries_left > 1 then 'wrong_code' else 'too_many_tries' end, 'tries_left', greatest(tries_left - 1, 0));
end;
$$;
revoke all on function public.check_cof_code from public;
grant execute on function public.check_cof_code to anon, authenticated;

-- For the `candidate` function, which hands the file over: the one that awaits a receipt, or the one that a receipt names.
create function public.find_cof_file(token text, pass text default null, receipt text default null) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  person public.form_submissions := private.candidate_of(token);
  wanted uuid := (select version_id from private.receipts_of(person.id) where id::text = receipt and email = person.email_key);
begin
  if wanted is null then
    wanted := (private.proven_sending(person, pass)).version_id;
  end if;
  return (select jsonb_build_object('path', id || '.pdf', 'sha256', sha256) from private.cof_versions where id = wanted);
end;
$$;
revoke all on function public.find_cof_file from public, anon, authenticated;
grant execute on function public.find_cof_file to service_role;

-- That function calls this once it has read the file and found its hash to be right.
create function public.record_cof_download(token text, pass text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions := private.lock_as_candidate(token);
  sending private.cof_sendings := private.proven_sending(person, pass);
begin
  update private.cof_sendings set downloaded_at = now() where id = sending.id and coalesce(downloaded_at < verified_at, true);
  perform private.append(person, 'cof', private.cof_step(sending.id, 'opened')) where sending.downloaded_at is null;
end;
$$;
revoke all on function public.record_cof_download from public, anon, authenticated;
grant execute on function public.record_cof_download to service_role;

-- Eleven digits that are not all the same, the last two of which check the ones before them.
create function private.is_cpf(digits text) returns boolean
language sql immutable set search_path = '' as $$
  select case when digits ~ '^[0-9]{11}$' and digits !~ '^(.)\1+$' then (
    select bool_and(substr(digits, checked + 1, 1)::integer = (
      select sum(substr(digits, place, 1)::integer * (checked + 2 - place)) * 10 % 11 % 10 from generate_series(1, checked) as place
    )) from generate_series(9, 10) as checked
  ) else false end;
$$;

-- Gives the receipt. A second call with the same pass gives the same one.
create function public.confirm_cof(token text, pass text, full_name text, cpf text, accepted boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions := private.lock_as_candidate(token);
  signer text := btrim(regexp_replace(left(full_name, 500), '[\s\u00a0]+', ' ', 'g'));
  digits text := regexp_replace(left(cpf, 100), '[\s.-]', '', 'g');
  sending private.cof_sendings;
  receipt private.cof_receipts;
begin
  select * into receipt from private.cof_receipts
  where sending_id = (select id from private.sendings_of(person.id) as sent where pass_hash = private.secret_hash(sent, pass));
  if found then
    return private.told_receipt(receipt, true);
  end if;
  sending := private.proven_sending(person, pass);
  if coalesce(sending.downloaded_at < sending.verified_at, true) then
    raise sqlstate 'PT409' using message = 'not_downloaded';
  elsif coalesce(signer !~ '\S \S' or signer ~ '[[:cntrl:][:digit:]]' or length(signer) > 120, true) then
    raise sqlstate 'PT400' using message = 'invalid_name';
  elsif not private.is_cpf(digits) then
    raise sqlstate 'PT400' using message = 'invalid_cpf';
  elsif accepted is not true then
    raise sqlstate 'PT400' using message = 'not_accepted';
  end if;

  insert into private.cof_receipts (
    sending_id, version_id, version, file_name, size, sha256, name, cpf, email, code_by, sent_at, verified_at, downloaded_at, address, statement
  )
  select sending.id, id, name, file_name, size, sha256, signer, digits, sending.email, sending.code_by,
    sending.sent_at, sending.verified_at, sending.downloaded_at, left(private.caller_address(), 64), private.cof_statement()
  from private.cof_versions where id = sending.version_id
  returning * into receipt;
  perform private.apply_receipt(receipt);
  -- The receipt stands even if e-mail has been turned off since the code was sent.
  if private.mail_mode() is not null then
    perform private.queue_mail('receipt', person, jsonb_build_object(
      'token', token, 'version', receipt.version, 'sha256', receipt.sha256, 'at', private.iso(receipt.confirmed_at)
    ));
  end if;
  return private.told_receipt(receipt, true);
end;
$$;
revoke all on function public.confirm_cof from public;
grant execute on function public.confirm_cof to anon, authenticated;
