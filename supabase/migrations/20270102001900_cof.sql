-- The COF: its versions, their delivery with proof, and its receipts.

insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('cof', 'cof', false, 26214400, array['application/pdf'])
on conflict (id) do update set public = false, file_size_limit = excluded.file_size_limit, allowed_mime_types = excluded.allowed_mime_types;

-- The versions of the franchise disclosure document (COF). A migration creates their bucket, `cof`: private, for PDFs of up to 25 MB.
-- No policy lets anyone replace or delete a file there, because receipts name it.

create policy "Admins upload the COF" on storage.objects
  for insert to authenticated with check (bucket_id = 'cof' and (select public.is_admin()));
create policy "Admins and sellers read the COF" on storage.objects
  for select to authenticated using (bucket_id = 'cof' and (select public.my_role()) in ('admin', 'sales'));

create table private.cof_versions (
  -- Its file is `<id>.pdf`.
  id uuid primary key,
  name text not null,
  -- A model's id, or null for all of them.
  model text,
  file_name text not null,
  size bigint not null,
  -- As the uploader's browser worked it out. The server checks it at every download by a candidate.
  sha256 text not null,
  created_at timestamptz not null default clock_timestamp(),
  author text,
  withdrawn_at timestamptz
);
alter table private.cof_versions enable row level security;

-- The latest version for each model. Withdrawing it does not bring back the one before, which may be out of date.
create view private.cofs_in_force as
  select id, name, model, created_at
  from (select distinct on (model) * from private.cof_versions order by model, created_at desc) as latest
  where withdrawn_at is null;

-- Makes a version of the file that was uploaded as `<version>.pdf`. Calling it again for that file changes nothing.
create function public.add_cof(version uuid, name text, model text, file_name text, sha256 text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  bytes bigint;
begin
  perform private.lock_as_admin();
  select (metadata ->> 'size')::bigint into bytes from storage.objects
  where bucket_id = 'cof' and objects.name = add_cof.version || '.pdf';
  if not found then
    raise sqlstate 'PT404' using message = 'unknown_file';
  elsif coalesce(length(btrim(name)), 0) not between 1 and 80 or name ~ '[[:cntrl:]]' then
    raise sqlstate 'PT400' using message = 'invalid_name';
  elsif coalesce(sha256 !~ '^[0-9a-f]{64}$' or btrim(file_name) = '', true) or length(model) > 100 then
    raise sqlstate 'PT400' using message = 'invalid_file';
  end if;
  insert into private.cof_versions (id, name, model, file_name, size, sha256, author)
  values (version, btrim(name), nullif(model, ''), left(btrim(file_name), 200), coalesce(bytes, 0), sha256, private.account_name(auth.uid()))
  on conflict do nothing;
end;
$$;
revoke all on function public.add_cof from public, anon;
grant execute on function public.add_cof to authenticated;

-- Nobody can be sent it or confirm it from now on. Its receipts stay, and so does its file.
create function public.withdraw_cof(version uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  update private.cof_versions set withdrawn_at = coalesce(withdrawn_at, now()) where id = version;
  if not found then
    raise sqlstate 'PT404' using message = 'unknown_version';
  end if;
end;
$$;
revoke all on function public.withdraw_cof from public, anon;
grant execute on function public.withdraw_cof to authenticated;

create function public.list_cofs() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (
    select coalesce(jsonb_agg(to_jsonb(versions) - 'withdrawn_at' || jsonb_build_object(
      'created_at', private.iso(created_at),
      'in_force', id in (select id from private.cofs_in_force),
      'withdrawn', withdrawn_at is not null,
      'receipts', (select count(*) from private.cof_receipts where version_id = versions.id)
    ) order by created_at desc), '[]')
    from private.cof_versions as versions
  );
end;
$$;
revoke all on function public.list_cofs from public, anon;
grant execute on function public.list_cofs to authenticated;

-- The proof that a candidate received the COF. Only the functions in 75_cof_3_delivery.sql write it.

-- One version sent to one person at one address, and how far they have come with it.
create table private.cof_sendings (
  id uuid primary key default gen_random_uuid(),
  -- The person's first lead at the time. It follows their record, as an activity's `lead_id` does.
  lead_id uuid not null,
  version_id uuid not null references private.cof_versions,
  email text,
  sent_at timestamptz not null default clock_timestamp(),
  -- When it was last e-mailed. A seller may send it again.
  mailed_at timestamptz not null default now(),

  -- The latest code, and whether it was e-mailed or only printed.
  code_hash text,
  code_by text,
  code_tries integer not null default 0,
  -- When each of the last day's codes was asked for, the latest first.
  code_times timestamptz[] not null default '{}',
  -- The right code earns a pass, with which its browser downloads and confirms.
  pass_hash text,
  verified_at timestamptz,
  -- The first download under that pass.
  downloaded_at timestamptz
);
create index on private.cof_sendings (lead_id);
alter table private.cof_sendings enable row level security;

-- It copies all that it tells of, so that nothing which changes later can change it.
create table private.cof_receipts (
  id uuid primary key default gen_random_uuid(),
  sending_id uuid not null unique references private.cof_sendings,
  version_id uuid not null references private.cof_versions,
  version text not null,
  file_name text not null,
  size bigint not null,
  sha256 text not null,
  -- As the candidate typed them. The CPF is its eleven digits.
  name text not null,
  cpf text not null,
  email text not null,
  code_by text not null,
  sent_at timestamptz not null,
  verified_at timestamptz not null,
  downloaded_at timestamptz not null,
  confirmed_at timestamptz not null default now(),
  -- The network address that confirmed.
  address text not null,
  -- What they accepted.
  statement text not null
);
create index on private.cof_receipts (version_id);
alter table private.cof_receipts enable row level security;

-- This holds for the database's owner too. A receipt goes only once its lead has been erased.
create function private.guard_receipts() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_op = 'DELETE' and exists (
    select from private.cof_sendings join public.erased_submissions on erased_submissions.id = lead_id where cof_sendings.id = old.sending_id
  ) then
    return old;
  end if;
  raise insufficient_privilege using message = 'A receipt is never changed or deleted, except by erasing its person';
end;
$$;
create trigger guard_receipts before update or delete on private.cof_receipts
  for each row execute function private.guard_receipts();
create trigger guard_all_receipts before truncate on private.cof_receipts
  for each statement execute function private.guard_receipts();

create function private.sendings_of(person uuid) returns setof private.cof_sendings
language sql stable as $$
  select * from private.cof_sendings where lead_id in (select id from private.leads_of(person));
$$;

create function private.receipts_of(person uuid) returns setof private.cof_receipts
language sql stable as $$
  select * from private.cof_receipts where sending_id in (select id from private.sendings_of(person));
$$;

create function private.has_receipt(person uuid) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return exists (select from private.receipts_of(person));
end;
$$;

-- Anyone who has a candidate's link can read their page, so there a CPF keeps only its six middle digits.
create function private.told_receipt(receipt private.cof_receipts, is_masked boolean) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(receipt) - 'sending_id' - 'version_id' || jsonb_build_object(
    'cpf', regexp_replace(receipt.cpf, '(...)(...)(...)(..)', case when is_masked then '***.\2.\3-**' else '\1.\2.\3-\4' end),
    'sent_at', private.iso(receipt.sent_at), 'verified_at', private.iso(receipt.verified_at),
    'downloaded_at', private.iso(receipt.downloaded_at), 'confirmed_at', private.iso(receipt.confirmed_at)
  );
$$;

-- The latest first. The candidate's page leaves out any that was confirmed at another address than the record's, which may be a stranger's.
create function private.told_receipts(person uuid, is_for_page boolean) returns jsonb
language sql stable security definer set search_path = '' as $$
  select coalesce(jsonb_agg(private.told_receipt(receipt, is_for_page) order by confirmed_at desc), '[]')
  from private.receipts_of(person) as receipt
  where not is_for_page or email = (select email_key from public.form_submissions where id = person);
$$;

create function public.read_cof_receipts(lead uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.told_receipts((private.person_for_team(lead)).id, false);
$$;
revoke all on function public.read_cof_receipts from public, anon;
grant execute on function public.read_cof_receipts to authenticated;

-- The `data` of the activity that tells of a step: `sent`, `opened` or `received`.
create function private.cof_step(sending uuid, step text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object('step', step, 'sending', sending, 'version', name, 'version_id', version_id, 'email', email)
  from private.cof_sendings join private.cof_versions on cof_versions.id = version_id where cof_sendings.id = sending;
$$;

-- A script can insert an activity, and a device can return one after a restore. So each step is checked against the
-- tables above, and one that they do not bear out is kept as `unproven`. The activity of a receipt has the receipt's id.
create function private.prove_cof_step() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  step text := new.data ->> 'step';
  sending private.cof_sendings;
  receipt private.cof_receipts;
begin
  select * into sending from private.sendings_of(new.person_id) where id::text = new.data ->> 'sending';
  select * into receipt from private.cof_receipts where id = new.id and sending_id = sending.id;
  if step = 'sent' and sending.id is not null or step = 'opened' and sending.downloaded_at is not null
    or step = 'received' and receipt.id is not null then
    new.data := new.data - 'unproven' || private.cof_step(sending.id, step) || jsonb_strip_nulls(jsonb_build_object('name', receipt.name));
    new.at := coalesce(receipt.confirmed_at, new.at);
  else
    new.data := new.data || '{"unproven": true}';
  end if;
  return new;
end;
$$;
create trigger prove_cof_step before insert on public.activities
  for each row when (new.kind = 'cof') execute function private.prove_cof_step();

-- A receipt starts the ten days, moves an earlier stage on, and alerts the owner. Someone who is lost stays lost.
-- Once something has been signed or paid, the delivery that came before it keeps its date.
create function private.apply_receipt(receipt private.cof_receipts) returns void
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions := private.person_named((select lead_id from private.cof_sendings where id = receipt.sending_id));
  stage text := coalesce(person.work ->> 'stage', 'new');
  keeps_date boolean := person.work ->> 'cofDate' <> '' and (stage = 'contract' or person.work ->> 'preContractDate' <> '');
begin
  if person.id is null then
    return;
  end if;
  perform private.append(person, 'cof', private.cof_step(receipt.sending_id, 'received'), receipt.id);
  update public.form_submissions set work = work || private.news('cof') || jsonb_strip_nulls(jsonb_build_object(
    'cofDate', case when keeps_date is not true then to_char(private.day_of(receipt.confirmed_at), 'YYYY-MM-DD') end,
    'stage', case when stage in ('new', 'contacted', 'meeting') then 'cof' end
  ))
  where id = person.id;
end;
$$;

-- For supabase/restore.sql, which keeps the receipts that are newer than the backup.
create function private.apply_kept_receipts() returns void
language sql security definer set search_path = '' as $$
  select private.apply_receipt(receipt) from private.cof_receipts as receipt
  where not exists (select from public.activities where id = receipt.id) order by confirmed_at;
$$;

-- What was sent to a lead that is leaving passes to `heir`. With no heir, the person is being erased, and it goes too.
create function private.pass_cofs(lead uuid, heir uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if heir is not null then
    update private.cof_sendings set lead_id = heir where lead_id = lead;
  else
    delete from private.cof_receipts where sending_id in (select id from private.cof_sendings where lead_id = lead);
    delete from private.cof_sendings where lead_id = lead;
  end if;
end;
$$;

-- After a split, what was sent to an address belongs to the side whose leads gave it, if only one side's did.
create function private.sort_cofs(sides uuid[]) returns void
language plpgsql security definer set search_path = '' as $$
declare
  moved record;
begin
  for moved in
    select sending.id, min(side::text)::uuid as side
    from unnest(sides) as holder, private.sendings_of(holder) as sending, unnest(sides) as side
    where exists (select from private.leads_of(side) where private.email_key(left(data ->> 'email', 254)) = sending.email)
    group by sending.id, sending.sent_at having count(*) = 1 and bool_and(side <> holder) order by sending.sent_at
  loop
    update private.cof_sendings set lead_id = moved.side where id = moved.id;
    update public.activities set person_id = moved.side, lead_id = moved.side
    where person_id = any (sides) and kind = 'cof' and data ->> 'sending' = moved.id::text;
    perform private.apply_receipt(receipt) from private.cof_receipts as receipt where sending_id = moved.id;
  end loop;
end;
$$;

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

create or replace function private.caller_address() returns text
language plpgsql stable set search_path = '' as $$
declare
  headers json := coalesce(nullif(current_setting('request.headers', true), ''), '{}');
begin
  return coalesce(headers ->> 'cf-connecting-ip', btrim(split_part(headers ->> 'x-forwarded-for', ',', -1)), '');
end;
$$;

create or replace function private.count_submissions(added integer) returns void
language plpgsql security definer set search_path = '' as $$
declare
  allowed integer := (select submission_limit from public.sync_state);
  cutoff timestamptz := now() - interval '10 minutes';
  used integer;
begin
  insert into private.submission_counts as counts (address_hash, total) values (md5(private.caller_address()), added)
  on conflict (address_hash) do update set
    total = case when counts.since > cutoff then counts.total else 0 end + added,
    since = case when counts.since > cutoff then counts.since else now() end
  returning total into used;
  if used > allowed then
    raise sqlstate 'PT429'
      using message = format('At most %s submissions per 10 minutes from one address', allowed);
  end if;
  delete from private.submission_counts where address_hash in (
    select address_hash from private.submission_counts where since <= cutoff for update skip locked
  );
end;
$$;

create or replace function private.pass_record(person public.form_submissions, heirs uuid[]) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  heir uuid := private.earliest_of(heirs);
begin
  update public.activities set person_id = heir,
    -- A booking's changes and the stand's rating are about the lead itself. The rest is about the person.
    lead_id = case when lead_id = person.id and kind <> 'booking' and not data ? 'device_id' then heir else lead_id end
  where person_id = person.id;
  perform private.pass_cofs(person.id, heir);
  update private.candidate_links set lead_id = heir where lead_id = person.id;
  return private.regroup(heirs, heir, person.work, person.work_changes);
end;
$$;

create or replace function private.after_deleting(lead public.form_submissions, person uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  why text := coalesce(nullif(current_setting('vitrine.deleting', true), ''), 'asked');
begin
  perform private.forget_joins(lead.id);
  delete from public.activities where person_id = lead.id;
  if why = 'withdrawn' then
    -- No destination had been told of it, but it may have been e-mailed.
    delete from private.deliveries where lead_id = lead.id;
    perform private.withdraw(lead.id, person);
  else
    perform private.bury(lead.id, lead.context, jsonb_build_object('person', person));
    perform private.forget_deliveries(lead.id, lead.form_id, lead.context);
    perform private.forget_posts(lead, why = 'asked' and person is null);
  end if;
  perform private.pass_cofs(lead.id, person);
  if why = 'asked' and person is null and not private.is_spam(lead) and not lead.context @> '{"test": true}' then
    -- As the team had corrected them, and as they were sent.
    insert into private.erased_people
    select private.contact_hashes(
      array[lead.phone_key, lead.email_key, private.phone_key(left(lead.data ->> 'phone', 254)), private.email_key(left(lead.data ->> 'email', 254))],
      name, true
    ), lead.id
    from unnest(array[lead.name_key, private.name_key(lead.data ->> 'name')]) as name on conflict do nothing;
  end if;
  update public.form_submissions set revision = default where id = person;
end;
$$;

create or replace function private.erase_lead(lead_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.forget_posts(lead, true) from public.form_submissions as lead where id = lead_id;
  perform private.delete_leads(array[lead_id], 'cleared');
  if not exists (select from public.erased_submissions where id = lead_id) then
    perform private.bury(lead_id, '{}');
    perform private.pass_cofs(lead_id, null);
    insert into private.deliveries (destination_id, event, lead_id)
    select id, 'lead.erased', erase_lead.lead_id from private.destinations where 'lead.erased' = any (events) for key share;
  end if;
end;
$$;

create or replace function private.team_overview(viewer_role text, known text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  overview jsonb := jsonb_build_object(
    'members', (
      select jsonb_agg(
        jsonb_build_object('id', id, 'name', name, 'role', role, 'away', away)
          || case viewer_role when 'admin' then jsonb_build_object('email', email) else '{}' end
        order by lower(name), id
      ) from private.members
    ),
    'whatsapp_template', (select whatsapp_template from public.sync_state),
    'playbook', (select playbook from public.sync_state),
    -- Meta gets no leads, and nor does a destination that only rebuilds the site.
    'has_destinations', exists (select from private.destinations where kind = 'webhook' and events <> '{site.published}'),
    'troubles', (
      select coalesce(jsonb_agg(jsonb_strip_nulls(to_jsonb(troubled)) order by name), '[]') from (
        select name, health, null as source_trouble from private.webhook_health where health <> 'working'
        union all
        -- A device on release 2 takes only the destinations' four kinds of health.
        select name, case when trouble in ('disabled', 'stalled') then trouble else 'failing' end, trouble
        from private.sources, private.source_trouble(sources) as trouble where trouble <> 'not_set_up'
      ) as troubled
      where viewer_role = 'admin'
    )
  ) || jsonb_strip_nulls(jsonb_build_object(
    'mail', private.mail_mode(),
    'cofs', (
      select jsonb_agg(jsonb_build_object('id', id, 'name', name, 'model', model) order by created_at)
      from private.cofs_in_force where viewer_role <> 'marketing'
    ),
    'retention_months', (select retention_months from public.sync_state where viewer_role = 'admin'),
    'has_rule', (select true from public.sync_state where viewer_role = 'admin' and assignment <> 'off'),
    'on_hold', (select jsonb_agg(id order by id) from private.places where viewer_role = 'admin' and on_hold),
    'destinations', (select jsonb_agg(id order by id) from private.destinations where viewer_role = 'admin' and kind in ('webhook', 'meta'))
  ));
  version text := md5(overview::text);
begin
  return case when version is distinct from known then overview || jsonb_build_object(
    'version', version, 'read_at', case viewer_role when 'admin' then private.iso(now()) end,
    -- A device that is still on release 2 refuses a team without this key.
    'totals', null
  ) end;
end;
$$;

create or replace function public.finish_restore(address text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  first_admin uuid := (select id from private.places where email = lower(btrim(address)) and role = 'admin');
  webhooks jsonb := private.form_webhooks();
begin
  if first_admin is null then
    raise sqlstate 'PT404' using message = 'unknown_admin',
      hint = 'Give the address of an admin in the backup, or first add one as docs/deploy.md says under "The first admin".';
  end if;
  -- A new epoch makes every device read everything again.
  update public.sync_state set epoch = gen_random_uuid() where singleton;
  delete from auth.sessions where true;
  update public.admins set on_hold = user_id <> first_admin where user_id is not null;
  update public.admins set invitation_expires_at = now() where invitation_hash is not null;
  delete from private.destinations where kind = 'push';
  update private.destinations set disabled = true where true;
  update private.sources set disabled = true where true;
  perform private.fit_restored_rows('{}');
  return jsonb_build_object(
    'on_hold', array(select email from private.places where on_hold order by email),
    'destinations_turned_off', array(select name from private.webhook_health order by name),
    'sources_turned_off', array(select name from private.sources order by name),
    'form_webhooks_cleared', webhooks
  );
end;
$$;

create or replace function private.kind_of_change(field text) returns text
language plpgsql immutable set search_path = '' as $$
begin
  return case
    when field in ('firstContactAt', 'news', 'newsAt', 'bookingRepeated', 'bookedAfterLoss') then null
    when private.decision_of(field) in ('stage', 'owner', 'next_action', 'meeting', 'booking') then private.decision_of(field)
    when field = 'optedOutAt' then 'opt_out'
    when field like 'contact:%' then 'details'
    when field like '%Date' then 'date'
    when field = 'temperature' then 'rating'
    else 'change'
  end;
end;
$$;

create or replace function private.split_person(person public.form_submissions, leaving uuid[], activity uuid) returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  staying uuid[] := array(select id from private.leads_of(person.id) where id <> all (leaving));
  joined jsonb := (
    select data from public.activities
    where person_id = person.id and kind = 'join' and person.id <> all (leaving) and data #>> '{leads,0}' = any (leaving::text[])
    order by position desc limit 1
  );
  stays uuid;
  leaves uuid;
  kept jsonb;
begin
  leaving := array(select id from private.leads_of(person.id) where id = any (leaving));
  if cardinality(staying) = 0 or cardinality(leaving) = 0 then
    return false;
  end if;
  stays := case when person.id = any (leaving) then private.pass_record(person, staying) else person.id end;
  leaves := private.earliest_of(leaving);
  update public.activities set person_id = leaves where person_id = stays and lead_id = any (leaving);
  -- Either of them may have asked for an opt-out, so both keep it, unless it was there before they were joined.
  perform private.regroup(leaving, leaves, coalesce(joined -> 'brought', (
    select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(person.work) where key in ('owner', 'owner_id', 'trashed')
  )) || jsonb_strip_nulls(jsonb_build_object('optedOutAt', nullif(person.work -> 'optedOutAt', joined #> '{result,optedOutAt}'))), '{}');
  kept := private.without_adopted(
    case when joined is null then private.person_work(person.work) else private.without_join(private.person_work(person.work), joined) end,
    stays, leaves
  );
  if kept <> private.person_work(person.work) then
    perform private.regroup(staying, stays, kept, '{}');
  end if;
  perform private.sort_cofs(array[stays, leaves]);
  perform private.append(private.person_named(stays), 'split', jsonb_build_object('leads', leaving, 'other', leaves), activity);
  perform private.append(private.person_named(leaves), 'split', jsonb_build_object('other', stays), private.id_from('split ' || activity));
  return true;
end;
$$;

create or replace function private.join_people(one public.form_submissions, other public.form_submissions, activity uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  older public.form_submissions := case private.earliest_of(array[one.id, other.id]) when one.id then one else other end;
  newer public.form_submissions := case when older.id = one.id then other else one end;
  added uuid[] := array(select id from private.leads_of(newer.id) order by id <> newer.id, created_at, captured_at, id);
  record jsonb := private.merged_work(private.person_work(older.work), private.person_work(newer.work));
begin
  -- Whoever holds either's link would be shown what was the other's, and may not be that person.
  delete from private.candidate_links
  where (one.phone_key, one.email_key) is distinct from (other.phone_key, other.email_key)
    and token in (select token from unnest(array[one.id, other.id]) as side, private.links_of(side));
  update public.activities set person_id = older.id where person_id = newer.id;
  perform private.regroup(
    array(select id from private.leads_of(older.id)) || added, older.id, record, newer.work_changes || older.work_changes
  );
  perform private.append(older, 'join', jsonb_build_object(
    'leads', added, 'brought', private.person_work(newer.work), 'former', private.person_work(older.work), 'result', record
  ), activity);
end;
$$;

create or replace function private.without_adopted(record jsonb, stays uuid, leaves uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select record - array(
    select 'contact:' || field
    from unnest(array[stays, leaves]) as side, private.leads_of(side), lateral (values
      ('phone', private.phone_key(left(data ->> 'phone', 254)) = private.phone_key(left(record ->> 'contact:phone', 254))),
      ('email', private.email_key(left(data ->> 'email', 254)) = private.email_key(left(record ->> 'contact:email', 254)))
    ) as given (field, is_same)
    where is_same group by field having bool_and(side = leaves)
  );
$$;

revoke all on all functions in schema private from public, anon, authenticated;
