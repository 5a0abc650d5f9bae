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
