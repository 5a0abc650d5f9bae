-- Deleting a lead's row erases it for good, whoever does it.

-- Tombstones: they take an erased lead off every device, and keep a replay from reviving it.
create table public.erased_submissions (
  id uuid primary key,
  -- Only the fair, the tablet and its running number, so that an erasure does not look like a missing lead.
  context jsonb not null default '{}',
  revision bigint not null unique
);
alter table public.erased_submissions enable row level security;
revoke all on public.erased_submissions from anon, authenticated;
grant select on public.erased_submissions to service_role;

-- A hash of each erased lead's phone and e-mail, which only keeps an import from bringing the person back.
create table private.erased_people (
  hash text not null,
  lead_id uuid not null,
  primary key (hash, lead_id)
);
create index on private.erased_people (lead_id);
alter table private.erased_people enable row level security;

-- As in src/domain/people/identity.ts.
create function private.contact_hash(key text) returns text
language sql immutable set search_path = '' as $$
  select left(encode(sha256(convert_to(key, 'UTF8')), 'hex'), 16);
$$;

-- Leaves a tombstone. That is for ever, so it keeps no long text, and nothing of a test,
-- which anyone can send under any tablet's name.
create function private.bury(id uuid, context jsonb) returns void
language sql security definer set search_path = '' as $$
  insert into public.erased_submissions (id, context, revision)
  select bury.id, coalesce(jsonb_object_agg(key, value), '{}'), nextval('private.revisions')
  from jsonb_each(bury.context)
  where key in ('event', 'device_id', 'device_name', 'device_number', 'test')
    and octet_length(value::text) <= 500
    and bury.context -> 'test' is distinct from 'true'
  on conflict do nothing;
$$;

-- The tombstone of an imported lead that is taken back. No person was erased, so notes on it are shown to their author.
create function private.withdraw(lead_id uuid) returns void
language sql security definer set search_path = '' as $$
  insert into public.erased_submissions (id, context, revision)
  values (lead_id, '{"withdrawn": true}', nextval('private.revisions')) on conflict do nothing;
$$;

-- All that follows a row's deletion. Undoing an import erases no person, and no destination had been told of the lead.
create function private.after_erasing(lead public.form_submissions) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if current_setting('vitrine.undone', true) = lead.id::text then
    perform private.withdraw(lead.id);
  else
    perform private.bury(lead.id, lead.context);
    perform private.forget_deliveries(lead.id, lead.form_id, lead.context);
    insert into private.erased_people
    select private.contact_hash(key), lead.id from unnest(array[
      lead.phone_key, lead.email_key,
      -- As they were sent, before any correction.
      case when lead.work ? 'contact:phone' then regexp_replace(lead.data ->> 'phone_e164', '^\+(55)?', '') end,
      nullif(lower(lead.data ->> 'email'), '')
    ]) as key
    where key is not null on conflict do nothing;
  end if;
end;
$$;

create function private.bury_submission() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_op = 'TRUNCATE' then
    perform private.after_erasing(lead) from public.form_submissions as lead;
  else
    perform private.after_erasing(old);
  end if;
  return null;
end;
$$;

-- An erasure reaches the destinations even if a restore has taken its lead out of the database.
create function private.erase_lead(lead_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.form_submissions where id = lead_id;
  -- The lead may not have arrived yet, or may be missing from a replaced database. Its form is unknown then.
  if not exists (select from public.erased_submissions where id = lead_id) then
    perform private.bury(lead_id, '{}');
    insert into private.deliveries (destination_id, event, lead_id)
    select id, 'lead.erased', erase_lead.lead_id from private.destinations where 'lead.erased' = any (events) for key share;
  end if;
end;
$$;

-- Erases the trash and the tests that are 30 days old. There may be no scheduler, so this runs
-- whenever a lead arrives or a member syncs. It takes a few at a time, because leads wait for it.
create function private.erase_expired(at_most integer) returns void
language plpgsql security definer set search_path = '' as $$
declare
  cutoff timestamptz := now() - interval '30 days';
  expired uuid[] := array(
    select id from public.form_submissions where deleted_at < cutoff
    union all
    select id from public.form_submissions where context -> 'test' = 'true' and created_at < cutoff
    limit at_most
  );
begin
  if cardinality(expired) > 0 then
    -- Asked again, under the lock: an admin may have just taken one out of the trash.
    delete from public.form_submissions
    where id = any (expired) and (deleted_at < cutoff or context -> 'test' = 'true');
  end if;
end;
$$;
