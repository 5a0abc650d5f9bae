-- Deleting a lead's row erases it for good, whoever does it. A person is erased by deleting all their leads.

-- Hashes of the contacts and name of each person who asked to be erased. They only keep an import from bringing that person back.
create table private.erased_people (
  hash text not null,
  lead_id uuid not null,
  primary key (hash, lead_id)
);
create index on private.erased_people (lead_id);
alter table private.erased_people enable row level security;

-- Each contact is hashed with the first name and each other word, so that a shorter or longer spelling is
-- recognised, and a colleague on the same switchboard is not. `*` stands for any further word. `is_kept` is true for
-- the hashes that an erasure keeps, and false for those that a row is looked up by. As in src/domain/people/erased.ts.
create function private.contact_hashes(contacts text[], name_key text, is_kept boolean) returns setof text
language sql immutable set search_path = '' as $$
  select left(encode(sha256(convert_to(contact || ending, 'UTF8')), 'hex'), 16)
  from string_to_array(name_key, ' ') as words, unnest(contacts) as contact, lateral (
    select ' ' || words[1] || ' ' || unnest(words[2:])
    union all
    select unnest(case
      when cardinality(words) = 0 then case when is_kept then array[''] else array['', ' *'] end
      when is_kept then array[' *', ' ' || words[1] || case cardinality(words) when 1 then '' else ' *' end]
      else array['', ' ' || words[1], case cardinality(words) when 1 then ' ' || words[1] || ' *' end]
    end)
  ) as endings (ending)
  where contact || ending is not null and not private.is_filler(contact);
$$;

create function private.is_barred(lead public.form_submissions) returns boolean
language plpgsql stable security definer set search_path = '' as $$
declare
  hashes text[] := array(select private.contact_hashes(array[lead.phone_key, lead.email_key], lead.name_key, false));
begin
  return exists (select from private.erased_people where hash = any (hashes));
end;
$$;

-- Leaves a tombstone. That is for ever, so it keeps no long text, and nothing of a test,
-- which anyone can send under any tablet's name.
create function private.bury(id uuid, context jsonb, marks jsonb default '{}') returns void
language sql security definer set search_path = '' as $$
  insert into public.erased_submissions (id, context, revision)
  select bury.id, coalesce(jsonb_object_agg(key, value), '{}') || jsonb_strip_nulls(marks), nextval('private.revisions')
  from jsonb_each(bury.context)
  where key in ('event', 'device_id', 'device_name', 'device_number', 'test')
    and octet_length(value::text) <= 500
    and bury.context -> 'test' is distinct from 'true'
  on conflict do nothing;
$$;

-- The tombstone of an imported lead that is taken back or not needed. It erases no person.
create function private.withdraw(lead_id uuid, person uuid default null) returns void
language sql security definer set search_path = '' as $$
  select private.bury(lead_id, '{}', jsonb_build_object('withdrawn', true, 'person', person));
$$;

-- `why` is 'asked' for a person who asked for it, 'withdrawn' for an import that is undone, and 'cleared' for the trash.
create function private.delete_leads(leads uuid[], why text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform set_config('vitrine.deleting', why, true);
  delete from public.form_submissions where id = any (leads);
  perform set_config('vitrine.deleting', '', true);
end;
$$;

-- A join that was undone stays in the other person's timeline, with the corrected details that this one brought.
create function private.forget_joins(person uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  entry public.activities;
  details text[];
begin
  for entry in
    select * from public.activities
    where kind = 'join' and data -> 'leads' ? person::text and person_id <> person and person_id = any (array(
      select (private.person_named(substring(data ->> 'other' from '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$')::uuid)).id
      from public.activities where person_id = person and kind = 'split'
    )) and jsonb_typeof(data -> 'brought') = 'object' and jsonb_typeof(data -> 'result') = 'object'
  loop
    details := array(select key from jsonb_object_keys(entry.data -> 'brought') as key where key like 'contact:%');
    update public.activities
    set data = data || jsonb_build_object('brought', (data -> 'brought') - details, 'result', (data -> 'result') - details)
    where id = entry.id;
    update public.form_submissions set revision = default where id = entry.person_id;
  end loop;
end;
$$;

-- All that follows a row's deletion. `person` is whom it belonged to, if they have other leads.
-- A script gives no reason, and its deletion counts as asked for.
create function private.after_deleting(lead public.form_submissions, person uuid) returns void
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

create function private.bury_deleted() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  lead public.form_submissions;
  heirs uuid[];
begin
  -- First leads come first, so that a later one finds where its person's record has gone.
  for lead in select * from deleted order by person_id nulls first loop
    heirs := array(select id from public.form_submissions where person_id = lead.id);
    perform private.after_deleting(lead, case
      when cardinality(heirs) > 0 then private.pass_record(lead, heirs) else (private.person_named(lead.person_id)).id
    end);
  end loop;
  return null;
end;
$$;
create trigger bury_deleted after delete on public.form_submissions referencing old table as deleted
  for each statement execute function private.bury_deleted();

-- "Delete all rows" in Supabase's table editor truncates.
create function private.bury_all() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_revisions();
  perform private.after_deleting(lead, null) from public.form_submissions as lead;
  return null;
end;
$$;
create trigger bury_all before truncate on public.form_submissions
  for each statement execute function private.bury_all();

-- Erases one lead that was erased before a restore, or has yet to arrive. The destinations are told even if it is not here.
create function private.erase_lead(lead_id uuid) returns void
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

-- The trash and the tests that are 30 days old.
create view private.expired as
  (select id from public.form_submissions where deleted_at < now() - interval '30 days' order by deleted_at)
  union all
  (select id from public.form_submissions where context -> 'test' = 'true' and created_at < now() - interval '30 days' order by created_at);

-- Erases three of those, and says whether there were any.
-- It runs whenever a lead arrives, and in 72_upkeep.sql. It takes so few because leads wait for it.
create function private.erase_expired() returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  cutoff timestamptz := now() - interval '30 days';
  expired uuid[] := array(select id from private.expired limit 3);
begin
  if expired = '{}' then
    return false;
  end if;
  -- Asked again, under the lock: an admin may have just taken someone out of the trash.
  perform private.lock_revisions();
  perform private.delete_leads(array(
    select lead.id from public.form_submissions as person, private.leads_of(person.id) as lead
    where person.id = any (expired) and (person.deleted_at < cutoff or person.context -> 'test' = 'true')
  ), 'cleared');
  return true;
end;
$$;
