-- Opting out, a candidate's copy of their data, and retention.

-- "Não quero mais contato". Someone has opted out while their work has an `optedOutAt`. A member sets and lifts it as any
-- other field, and the person through the functions here. Each change is an activity of the kind `opt_out`.

-- Hashes of the contacts and name of each person who has opted out, as in 37_erasure.sql. They outlast the person's
-- record, so that a new record of someone who is in the trash, or has left it for good, starts opted out too.
create table private.opt_outs (
  hash text not null,
  -- The person's first lead.
  lead_id uuid not null,
  opted_out_at text not null,
  primary key (hash, lead_id)
);
create index on private.opt_outs (lead_id);
alter table private.opt_outs enable row level security;

create function private.is_opted_out(work jsonb) returns boolean
language sql immutable as $$
  select work ->> 'optedOutAt' is not null;
$$;

-- When someone with this lead's name and contacts opted out, or null.
create function private.earlier_opt_out(lead public.form_submissions) returns text
language plpgsql stable security definer set search_path = '' as $$
declare
  hashes text[];
begin
  if not exists (select from private.opt_outs) then
    return null;
  end if;
  hashes := array(select private.contact_hashes(array[lead.phone_key, lead.email_key], lead.name_key, false));
  return (select min(opted_out_at) from private.opt_outs where hash = any (hashes));
end;
$$;

-- Keeps those hashes in step with a person who is opted out, or just was.
create function private.remember_opt_out() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  -- The row is read again, because another trigger may have changed it since.
  person public.form_submissions := (select held from public.form_submissions as held where id = new.id and person_id is null);
  hashes text[] := array(
    select distinct private.contact_hashes(array[phone_key, email_key], name_key, true) from private.leads_of(person.id)
  );
begin
  delete from private.opt_outs where lead_id = new.id;
  if private.is_opted_out(person.work) then
    insert into private.opt_outs select unnest(hashes), person.id, left(person.work ->> 'optedOutAt', 40);
  else
    -- Lifting it also lifts what their erased records said.
    delete from private.opt_outs where hash = any (hashes) and not exists (select from public.form_submissions where id = lead_id);
  end if;
  return null;
end;
$$;
create trigger remember_new_opt_out after insert on public.form_submissions
  for each row when (new.work ->> 'optedOutAt' is not null) execute function private.remember_opt_out();
create trigger remember_opt_out after update on public.form_submissions
  for each row when (coalesce(new.work ->> 'optedOutAt', old.work ->> 'optedOutAt') is not null) execute function private.remember_opt_out();

-- A person's `work` as it must be after a change from `former`. Work that a script replaces whole keeps its opt-out, so only a
-- null lifts one. A new one is news for the owner, or for the admins, unless it is their own doing.
create function private.with_opt_out(work jsonb, former jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  if private.is_opted_out(former) and not work ? 'optedOutAt' then
    return work || jsonb_build_object('optedOutAt', former -> 'optedOutAt');
  elsif private.is_opted_out(former) and not private.is_opted_out(work) and work ->> 'news' = 'optedOut' then
    return work || '{"news": null, "newsAt": null}';
  elsif private.is_opted_out(work) and not private.is_opted_out(former) and (auth.uid() is null or work ->> 'owner_id' <> auth.uid()::text) then
    return work || private.news('optedOut');
  end if;
  return work;
end;
$$;

create function private.latest_opt_out(person uuid) returns public.activities
language sql stable security definer set search_path = '' as $$
  select * from public.activities where person_id = person and kind = 'opt_out' order by position desc limit 1;
$$;

create function private.has_proven_email(person public.form_submissions) returns boolean
language sql stable security definer set search_path = '' as $$
  select exists (
    select from private.cof_sendings
    where lead_id in (select id from private.leads_of(person.id)) and email = person.email_key
      and (pass_hash is not null or exists (select from private.cof_receipts where sending_id = cof_sendings.id))
  );
$$;

-- Sets `optedOutAt`, or lifts it with a null, and says in the timeline `how` that came about.
create function private.write_opt_out(person uuid, opted_out_at text, how text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_revisions();
  update public.form_submissions
  set work = work || jsonb_build_object('optedOutAt', opted_out_at)
    || case when opted_out_at is not null and work ->> 'nextAction' <> '' then '{"nextAction": null, "nextActionTime": null}'::jsonb else '{}' end
  where id = person and private.is_opted_out(work) = (opted_out_at is null);
  if found then
    update public.activities set data = data || jsonb_build_object('how', how)
    where id = (private.latest_opt_out(person)).id;
  end if;
end;
$$;

-- The person's own word, from their `page` or by an `unsubscribe`. Someone who has opted out already gets a new `optedOutAt`, so
-- that it wins over a lifting or an undo whose author had not seen it. The same word again within a day is only noted on its activity.
create function private.opt_out(person public.form_submissions, how text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  latest public.activities;
  asked_at text;
begin
  perform private.lock_revisions();
  person := private.person_named(person.id);
  latest := private.latest_opt_out(person.id);
  asked_at := private.iso(clock_timestamp());
  if private.is_opted_out(person.work) and latest.data ->> 'how' = how and latest.at > now() - interval '1 day' then
    update public.activities set data = data || jsonb_build_object('repeatedAt', asked_at) where id = latest.id;
    return;
  end if;
  perform private.write_opt_out(person.id, asked_at, how);
  update public.form_submissions set work = work || jsonb_build_object('optedOutAt', asked_at)
  where id = person.id and private.is_opted_out(person.work);
  -- A form may have given a stranger's address. Only a code has ever shown that it is the person's own.
  update public.activities set data = data || jsonb_strip_nulls(jsonb_build_object(
    'how', how, 'unverified', nullif(how = 'unsubscribe' and not private.has_proven_email(person), false)
  )) where id = (private.latest_opt_out(person.id)).id;
end;
$$;

-- For the candidate's page. Opting out is never refused. Going back is limited, since each turn alerts the owner.
create function public.set_contact(token text, wanted boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions := private.lock_as_candidate(token);
begin
  if wanted is null then
    raise sqlstate 'PT400' using message = 'wanted must be true or false';
  elsif not wanted then
    perform private.opt_out(person, 'page');
  elsif private.is_opted_out(person.work) and (
    select count(*) from public.activities
    where person_id = person.id and data @> '{"how": "page", "optedOutAt": null}' and at > now() - interval '1 day'
  ) >= 3 then
    raise sqlstate 'PT429' using message = 'too_many_changes';
  else
    perform private.write_opt_out(person.id, null, 'page');
  end if;
end;
$$;
revoke all on function public.set_contact from public;
grant execute on function public.set_contact to anon, authenticated;

-- For supabase/restore.sql, which keeps the opt-outs that are newer than the backup.
create function private.apply_kept_opt_outs() returns void
language sql security definer set search_path = '' as $$
  select private.write_opt_out(coalesce(person_id, id), min(opted_out_at), 'restore')
  from private.opt_outs join public.form_submissions on id = lead_id group by coalesce(person_id, id);
$$;

-- What a candidate's page shows as the copy of their data. src/domain/people/data-sheet.ts makes it readable.

-- Whether a lead was sent with another phone or e-mail than the record has. A stranger may have sent it, or be the one on the record.
create function private.contradicts(lead public.form_submissions, person public.form_submissions) returns boolean
language sql immutable set search_path = '' as $$
  select coalesce(
    private.phone_key(left(lead.data ->> 'phone', 254)) <> person.phone_key
      or private.email_key(left(lead.data ->> 'email', 254)) <> person.email_key,
    false
  );
$$;

-- A lead with only what its sender said and how they came. The team wrote one that was typed in or imported, so that keeps only its contact details.
create function private.own_lead(lead public.form_submissions) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'form_id', lead.form_id,
    'at', private.iso(least(lead.captured_at, lead.created_at)),
    'data', (
      select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(lead.data)
      where key in ('name', 'phone', 'email', 'city', 'state')
        or lead.context ? 'handed_over' or lead.came_by not in ('typed', 'import') and not lead.context ?| '{import_id, manual_source}'
    ),
    'context', (
      select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(lead.context)
      where key in ('notice_version', 'marketing_opt_in')
        or not lead.context ? 'import_id' and key ~ '^(first_)?(page_url|referrer|landing_page|utm_\w+|\w+clid|[gw]braid|li_fat_id)$'
    )
  );
$$;

create function public.read_candidate_data(token text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  person public.form_submissions := private.candidate_of(token);
begin
  return jsonb_build_object(
    'at', private.iso(now()),
    'details', (
      select jsonb_strip_nulls(jsonb_object_agg(field, private.contact_field(person, field)))
      from unnest('{name, phone, email, city, state}'::text[]) as field
    ),
    'opted_out_at', person.work ->> 'optedOutAt',
    'leads', (
      select coalesce(jsonb_agg(private.own_lead(lead) order by created_at, id), '[]')
      from private.candidate_leads(person) as lead where not private.contradicts(lead, person)
    ),
    'receipts', private.told_receipts(person.id, true)
  );
end;
$$;
revoke all on function public.read_candidate_data from public;
grant execute on function public.read_candidate_data to anon, authenticated;

-- Lost people who have been silent for `sync_state.retention_months` go to the trash, which erases them 30 days later.

create index lost_people on public.form_submissions (created_at, id) where person_id is null and deleted_at is null and work ->> 'stage' = 'lost';

-- How far the upkeep has come through that index, and when it next starts over. It has a row once retention has been on.
create table private.retention_round (
  singleton boolean primary key default true check (singleton),
  months integer not null,
  after_time timestamptz not null default '-infinity',
  after_id uuid not null default '00000000-0000-0000-0000-000000000000',
  rests_until timestamptz not null default '-infinity'
);
alter table private.retention_round enable row level security;

-- The lost people who have been here since before `cutoff`. An imported one counts from the day of the import.
create function private.long_lost(cutoff timestamptz) returns setof public.form_submissions
language sql stable as $$
  select * from public.form_submissions where person_id is null and deleted_at is null and work ->> 'stage' = 'lost' and created_at < cutoff;
$$;

-- Those of them who are due: with no lead and no activity since, no contract, no COF (declared or with a receipt), and no step ahead.
create function private.due_for_trash(cutoff timestamptz) returns setof uuid
language sql stable as $$
  select id from private.long_lost(cutoff) as person
  where context -> 'test' is distinct from 'true'
    and concat(work ->> 'cofDate', work ->> 'contractDate', work ->> 'preContractDate') = '' and work ->> 'lostFrom' is distinct from 'contract'
    -- The server dated their leaving the trash, however long the device that did it had been offline.
    and coalesce(work_changes #>> '{trashed,at}', '') < (select private.iso(cutoff))
    and coalesce(greatest(
      work ->> 'nextAction',
      case when coalesce(work ->> 'meeting', 'scheduled') = 'scheduled' then work ->> 'meetingDate' end,
      case when slot is not null then coalesce(work ->> 'bookingDate', context ->> 'date') end
    ), '') < (select to_char(private.day_of(now()), 'YYYY-MM-DD'))
    and not exists (
      select from public.form_submissions as later
      where later.person_id = person.id and (later.created_at >= cutoff or later.slot is not null
        and coalesce(later.work ->> 'bookingDate', later.context ->> 'date') >= to_char(private.day_of(now()), 'YYYY-MM-DD'))
    )
    -- Every receipt has its activity, so only the few who have one of that kind are looked up.
    and not exists (
      select from public.activities
      where activities.person_id = person.id and (at >= cutoff or kind = 'cof' and private.has_receipt(activities.person_id))
    );
$$;

-- How many people that many months would send to the trash now.
create function public.count_retention(months integer) returns integer
language plpgsql stable security definer set search_path = '' set jit = off set work_mem = '32MB' as $$
declare
  cutoff timestamptz;
begin
  perform private.require_admin();
  if coalesce(months, 0) not between 1 and 120 then
    raise sqlstate 'PT400' using message = 'months must be from 1 to 120';
  end if;
  cutoff := now() - make_interval(months => months);
  return (select count(*) from private.due_for_trash(cutoff));
end;
$$;
revoke all on function public.count_retention from public, anon;
grant execute on function public.count_retention to authenticated;

-- 0 keeps everyone.
create function public.save_retention(months integer) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  if coalesce(months, -1) not between 0 and 120 then
    raise sqlstate 'PT400' using message = 'months must be from 0 to 120';
  end if;
  update public.sync_state set retention_months = months where singleton;
end;
$$;
revoke all on function public.save_retention from public, anon;
grant execute on function public.save_retention to authenticated;

-- Moves one person to the trash, if they are still due under the lock. The upkeep runs in some member's call, and this is not their doing.
create function private.retire(person uuid, months integer) returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  caller text[] := array[current_setting('request.jwt.claim.sub', true), current_setting('request.jwt.claims', true)];
begin
  perform private.lock_revisions();
  if months is distinct from (select retention_months from public.sync_state) or private.has_receipt(person)
    or not exists (select from private.due_for_trash(now() - make_interval(months => months)) as due where due = person) then
    return false;
  end if;
  perform set_config('request.jwt.claim.sub', '', true), set_config('request.jwt.claims', '{}', true);
  update public.form_submissions set work = work || '{"trashed": true}' where id = person;
  perform set_config('request.jwt.claim.sub', coalesce(caller[1], ''), true), set_config('request.jwt.claims', coalesce(caller[2], ''), true);
  update public.activities set kind = 'retention', data = jsonb_build_object('months', months)
  where id = (select id from public.activities where person_id = person and data ? 'trashed' order by position desc limit 1);
  return true;
end;
$$;

-- Looks at the next 200 lost people, retires for a moment those who are due, and says whether there were any.
-- After the last it rests for a day, or until the setting changes.
create function private.apply_retention() returns boolean
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  wanted integer := (select retention_months from public.sync_state);
  cutoff timestamptz := now() - make_interval(months => wanted);
  round private.retention_round;
  person record;
  ends timestamptz;
  looked_at integer := 0;
  has_retired boolean := false;
begin
  if coalesce(wanted, 0) = 0 or exists (select from private.retention_round where months = wanted and rests_until > now()) then
    return false;
  elsif not pg_try_advisory_xact_lock(hashtext('vitrine upkeep')) then
    return false;
  end if;
  delete from private.retention_round where months <> wanted or rests_until > '-infinity';
  insert into private.retention_round (months) values (wanted) on conflict do nothing;
  select * into round from private.retention_round;

  for person in
    select id, created_at, exists (select from private.due_for_trash(cutoff) as due where due = next.id offset 0) as is_due
    from (
      select id, created_at from private.long_lost(cutoff)
      where (created_at, id) > (round.after_time, round.after_id) order by created_at, id limit 200
    ) as next order by created_at, id
  loop
    exit when clock_timestamp() > ends;
    if person.is_due then
      has_retired := private.retire(person.id, wanted) or has_retired;
      ends := coalesce(ends, clock_timestamp() + private.moment());
    end if;
    looked_at := looked_at + 1;
    round.after_time := person.created_at;
    round.after_id := person.id;
  end loop;
  update private.retention_round set after_time = round.after_time, after_id = round.after_id,
    rests_until = case when looked_at = 0 then now() + interval '1 day' else '-infinity' end
  where singleton;
  return has_retired;
end;
$$;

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

create or replace function private.change_work(lead public.form_submissions, wanted jsonb, action jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  held jsonb := private.work_of(lead);
begin
  if action ? 'seen' then
    wanted := private.differing(wanted, held, lead.suspected_spam);
    -- A request for no contact that the author had not seen stands, and is not theirs to settle.
    if wanted ? 'optedOutAt' and private.is_opted_out(held) and (
      action #>> '{seen,optedOutAt}' is distinct from held ->> 'optedOutAt'
      or (private.latest_opt_out(coalesce(lead.person_id, lead.id))).data ->> 'repeatedAt' > private.iso(private.made_at())
    ) then
      if action @> '{"yields": true}' then
        return 'unchanged';
      end if;
      wanted := wanted - 'optedOutAt';
    end if;
    if exists (
      select from jsonb_object_keys(wanted) as field
      where private.work_value(action -> 'seen', field, lead.suspected_spam) <> private.work_value(held, field, lead.suspected_spam)
        or field = 'owner' and action -> 'seen' ? 'owner_id' and action #>> '{seen,owner_id}' is distinct from held ->> 'owner_id'
    ) then
      return case when action @> '{"yields": true}' then 'unchanged' else 'conflict' end;
    end if;
  end if;
  if wanted = '{}' then
    return 'unchanged';
  elsif wanted ->> 'owner_id' not in (select id::text from private.owners) then
    return case when action @> '{"yields": true}' then 'unchanged' else 'unknown_owner: this person is not on the sales team' end;
  end if;
  update public.form_submissions set work = work || wanted where id = lead.id;
  return 'applied';
end;
$$;

create or replace function private.announce_change(new public.form_submissions, old public.form_submissions) returns void
language plpgsql security definer set search_path = '' as $$
declare
  added boolean := new.data <> old.data or new.context <> old.context;
  changes jsonb;
begin
  if new.context @> '{"test": true}' or not exists (select from private.destinations where kind = 'webhook') then
    return;
  elsif added then
    perform private.queue_addition(new.id);
  end if;
  changes := private.changes_between(old.work, new.work, new.suspected_spam) - 'news' - 'newsAt';
  -- Whoever was sent a lead may call them, and so must hear of an opt-out and of its lifting.
  if changes ? 'optedOutAt' then
    perform private.queue_addition(id) from private.leads_of(coalesce(new.person_id, new.id));
  end if;
  -- A change does not overtake the `lead.created` that is waiting for its visitor.
  perform private.queue_event('lead.updated', lead.id, lead.form_id, (
    select max(next_at) filter (where event = 'lead.created' and merge_key is not null) from private.deliveries where lead_id = lead.id
  ))
  from private.leads_of(coalesce(new.person_id, new.id)) as lead
  where private.person_work(changes) <> '{}' or new.rating -> 'temperature' is distinct from old.rating -> 'temperature'
    or lead.id = new.id and (added or changes <> '{}' or new.person_id is distinct from old.person_id);
end;
$$;

create or replace function private.keep_up() returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  has_work boolean := exists (select from private.handovers) or exists (select from private.expired);
  leaver uuid;
  ends timestamptz;
begin
  if not has_work then
    perform private.clear_removed_destination(), private.prune_posts();
    return private.apply_retention();
  elsif not pg_try_advisory_xact_lock(hashtext('vitrine upkeep')) then
    return false;
  end if;
  perform private.lock_revisions();
  ends := clock_timestamp() + private.moment();
  leaver := (select owner from private.handovers order by handed limit 1);
  if leaver is not null then
    perform private.hand_on_for_a_moment(leaver, 5);
  end if;
  while private.erase_expired() and clock_timestamp() < ends loop
  end loop;
  return true;
end;
$$;

create or replace function private.complete_change() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  is_regrouping boolean := current_setting('vitrine.regrouping', true) is not distinct from 'on';
  changes jsonb;
begin
  if new.person_id is distinct from old.person_id and not is_regrouping then
    raise sqlstate 'PT400' using message = 'person_id changes only by the commands join and split';
  end if;
  if new.work <> old.work then
    new.work := private.move_entries(new, auth.uid());
    if new.person_id is null then
      new.work := private.with_owner_name(new.work, old.work);
      if not is_regrouping and coalesce(new.work ->> 'optedOutAt', old.work ->> 'optedOutAt') is not null then
        new.work := private.with_opt_out(new.work, old.work);
      end if;
      if is_regrouping or not private.is_open(old.work) then
        new.work := private.without_unknown_owner(new.work);
      end if;
    end if;
  end if;
  if (new.data, new.context, new.work) is distinct from (old.data, old.context, old.work) then
    new := private.identify(new, old);
  end if;
  if new.form_id = 'scheduling' then
    if new.work ->> 'stage' = 'lost' and old.work ->> 'stage' is distinct from 'lost' and not is_regrouping then
      new.work := new.work - 'bookedAfterLoss';
    end if;
    new := private.reserve_slot(new, old);
  end if;

  if new.work <> old.work and not is_regrouping then
    -- The person's fields on a later lead are on their way to the first, and are told of there.
    changes := private.changes_between(old.work, new.work, new.suspected_spam);
    changes := case when new.person_id is null then changes else private.lead_work(changes) end;
    perform private.append_changes(old, changes);
    new.work_changes := new.work_changes || (
      select coalesce(jsonb_object_agg(key, jsonb_build_object('by', auth.jwt() ->> 'email', 'at', private.iso(now()))), '{}')
      from jsonb_object_keys(changes) as key
    );
    if (changes ? 'owner_id' or changes ->> 'newsAt' is not null) and private.needs_alert(new) and not private.is_only_spam(new) then
      new.alerted_at := now();
    end if;
  end if;
  new.deleted_at := case when new.person_id is null and new.work @> '{"trashed": true}' then coalesce(new.deleted_at, now()) end;
  new.revision := nextval('private.revisions');
  return new;
end;
$$;

create or replace function private.call_for(person public.form_submissions, lead public.form_submissions) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if not private.has_owner(person.work) or person.work ->> 'stage' = 'lost'
    and person.work ->> 'owner_id' not in (select id::text from private.places where role <> 'marketing') then
    person.work := person.work || jsonb_build_object('owner_id', private.choose_owner(lead));
  end if;
  if lead.id <> person.id and person.work ->> 'owner_id' is distinct from coalesce(auth.uid()::text, '')
    and (private.progress_of(person.work) > 0 or person.work ->> 'firstContactAt' is not null or private.is_opted_out(person.work)) then
    person.work := person.work || private.news('lead');
  end if;
  update public.form_submissions
  set work = work || private.differing(person.work, work), alerted_at = case when private.needs_alert(person) then now() else alerted_at end
  where id = person.id;
end;
$$;

create or replace function private.bring_work(person public.form_submissions, lead public.form_submissions) returns void
language plpgsql security definer set search_path = '' as $$
declare
  brought jsonb := jsonb_strip_nulls(private.person_work(lead.work));
  taken jsonb := '{}';
  left_over jsonb;
begin
  if lead.came_by = 'restore' and (auth.uid() is null or public.sees_person(person.id)) then
    taken := case when brought = '{}' then '{}' else
      private.changes_between(private.person_work(person.work), private.merged_work(private.person_work(person.work), brought))
    end;
  elsif not private.has_owner(person.work) and private.has_owner(brought) then
    taken := jsonb_build_object('owner_id', brought -> 'owner_id', 'owner', brought -> 'owner');
  end if;
  update public.form_submissions set work = work || taken where id = person.id and taken <> '{}';
  if private.is_opted_out(brought) then
    perform private.write_opt_out(person.id, brought ->> 'optedOutAt', lead.came_by);
  end if;
  left_over := private.differing(brought, person.work || taken) - '{firstContactAt, news, newsAt, optedOutAt}'::text[];
  if left_over <> '{}' then
    perform private.append(lead, 'proposal', left_over);
  end if;
end;
$$;

create or replace function private.admit_lead() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions;
  is_news boolean;
  owner uuid;
  given jsonb;
  opted_out_at text;
begin
  -- A lead that has been erased is dropped.
  if exists (select from public.erased_submissions where id = new.id) then
    return null;
  end if;

  -- 1. Identify. A script says that it is restoring a lead by giving it a `created_at`.
  if new.came_by = 'script' and new.created_at <> now() then
    new.came_by := 'restore';
  end if;
  is_news := private.is_news(new);
  new.captured_at := coalesce(new.captured_at, new.created_at);
  new.revision := nextval('private.revisions');
  new := private.identify(new, null);
  -- The insert will fail, or turn into an update.
  if exists (select from public.form_submissions where id = new.id) then
    return new;
  end if;

  -- 2. Match. A row may name its person, or name itself to stay apart. One for the trash stays apart too.
  if new.person_id is distinct from new.id and not new.work @> '{"trashed": true}' then
    person := private.person_named(coalesce((private.person_named(new.person_id)).id, private.match_person(new)));
  end if;
  new.person_id := person.id;
  new.work := private.move_entries(new, null);
  -- A member's copy comes back with its own activities.
  if new.rating is not null and (new.came_by <> 'restore' or auth.uid() is null) then
    perform private.append_rating(new, new.rating, new.context);
  end if;

  -- 3. Assign. A later lead's person gets their owner in the last step.
  if person.id is null then
    new.work := private.with_owner_name(new.work, '{}');
    new.deleted_at := case when new.work @> '{"trashed": true}' then coalesce(new.deleted_at, now()) end;
    if new.came_by <> 'restore' and new.work <> '{}' then
      person := new;
      person.work := '{}';
      perform private.append_changes(person, private.differing(new.work, '{}', new.suspected_spam));
    end if;
    -- Someone who opted out under a record that is gone is still opted out. Their writing again is news, as anyone's is.
    opted_out_at := case when not new.work ? 'optedOutAt' then private.earlier_opt_out(new) end;
    if opted_out_at is not null then
      new.work := new.work || jsonb_build_object('optedOutAt', opted_out_at) || case when is_news then private.news('lead') else '{}' end;
      insert into public.activities (person_id, lead_id, kind, data)
      values (new.id, new.id, 'opt_out', jsonb_build_object('optedOutAt', opted_out_at, 'how', 'earlier'));
    end if;
    owner := case when is_news and not private.has_owner(new.work) then private.choose_owner(new) end;
    if owner is not null then
      given := private.with_owner_name(jsonb_build_object('owner_id', owner), '{}');
      new.work := new.work || given;
      perform private.append(new, 'owner', given || '{"former": {"owner_id": null, "owner": null}}');
    end if;
  else
    if new.work <> '{}' then
      perform private.bring_work(person, new);
      new.work := private.lead_work(new.work);
    end if;
    new.deleted_at := null;
  end if;

  -- 4. Reserve.
  if new.form_id = 'scheduling' then
    if is_news and new.person_id is not null and person.work ->> 'stage' = 'lost' then
      new.work := new.work || '{"bookedAfterLoss": true}';
    end if;
    new := private.reserve_slot(new, null);
  end if;

  -- 5. Announce. Suspected spam is posted, since it may be a person, but alerts nobody. A stand's lead waits for its visitor's answers.
  if is_news then
    perform private.queue_event('lead.created', new.id, new.form_id, case
      when new.form_id = 'contact' and new.context ? 'device_number' then new.captured_at + private.answering_time()
    end);
    if new.person_id is null and not private.is_spam(new) and private.needs_alert(new) then
      new.alerted_at := now();
      perform private.queue_alert(new.id, new.work ->> 'owner_id');
    end if;
    perform private.queue_confirmation(new, person);
  end if;
  return new;
end;
$$;

create or replace function private.import_lead(lead_id uuid, sent jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  item jsonb := (sent - '{work, notes, by_rule, lost_at}'::text[]) || jsonb_build_object('id', lead_id);
  problem text := coalesce(
    private.submission_problem(item), private.arguments_problem('work', coalesce(sent -> 'work', '{}')),
    case when jsonb_typeof(sent -> 'notes') <> 'array' then 'invalid_arguments: notes must be a list' else (
      select min(case
        when coalesce(note ->> 'id', '') !~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then 'invalid_arguments: a note needs an id'
        else private.arguments_problem('add_note', note - 'id')
      end) from jsonb_array_elements(sent -> 'notes') as note
    ) end
  );
  lead public.form_submissions;
  proposed jsonb;
  owner uuid;
  lost_at timestamptz := case when sent #>> '{work,stage}' = 'lost' and sent ->> 'lost_at' <> '' then private.device_time(left(sent ->> 'lost_at', 40)) end;
begin
  if problem is not null then
    return problem;
  elsif not item ? 'data' then
    return 'invalid_arguments: import needs data';
  elsif exists (select from public.form_submissions where id = lead_id) or exists (select from public.erased_submissions where id = lead_id) then
    return 'applied';
  end if;
  lead.id := lead_id;
  lead.data := item -> 'data';
  lead.context := coalesce(item -> 'context', '{}');
  lead.work := private.without_unknown_owner(coalesce(sent -> 'work', '{}'));
  lead.work_changes := '{}';
  lead := private.with_keys(lead);
  lead.person_id := private.match_person(lead);

  if exists (
    select from private.leads_of(lead.person_id)
    where not lead.context ? 'event_id' or coalesce(event_id = lead.context ->> 'event_id', context ? 'import_id')
  ) then
    perform private.withdraw(lead_id, lead.person_id), private.move_entries(lead, null);
    perform private.write_opt_out(lead.person_id, lead.work ->> 'optedOutAt', 'import') where private.is_opted_out(lead.work);
    proposed := private.differing(private.person_work(lead.work), (private.person_named(lead.person_id)).work) - 'firstContactAt' - 'optedOutAt';
    proposed := proposed - array(select key from jsonb_object_keys(proposed) as key where key ~ '^(note|call):');
    perform private.append(lead, 'proposal', proposed) where proposed - '{owner, owner_id}'::text[] <> '{}';
  elsif lead.person_id is null and private.is_barred(lead) then
    perform private.bury(lead_id, '{}');
    return 'applied';
  else
    if sent @> '{"by_rule": true}' and lead.person_id is null and private.is_open(lead.work) and not private.has_owner(lead.work)
      and not private.is_opted_out(lead.work) and private.earlier_opt_out(lead) is null then
      owner := private.choose_owner(lead);
    end if;
    if owner is not null then
      lead.work := lead.work || jsonb_build_object('owner_id', owner);
      lead.alerted_at := case when private.needs_alert(lead) then now() end;
    end if;
    insert into public.form_submissions (id, form_id, data, context, work, person_id, captured_at, came_by, alerted_at)
    values (
      lead_id, 'contact', lead.data, lead.context, lead.work, coalesce(lead.person_id, lead_id),
      private.device_time(left(item ->> 'captured_at', 40)), 'import', lead.alerted_at
    );
    perform private.alert_to_import(lead) where lead.alerted_at is not null;
    -- The door has told of the work as if it had been done now. It is history, so its stage counts on no day
    -- in the results, unless it is a loss with a date.
    update public.activities set
      data = data || case when kind = 'stage' and lost_at is null then '{"imported": true, "undated": true}'::jsonb else '{"imported": true}' end,
      at = case when kind = 'stage' then coalesce(lost_at, at) else at end
    where person_id = lead.id and lead.work <> '{}';
  end if;
  perform private.append(lead, 'note', jsonb_build_object('text', note -> 'text', 'imported', true), (note ->> 'id')::uuid)
  from jsonb_array_elements(sent -> 'notes') as note
  where not exists (select from public.activities where person_id = lead.person_id and kind = 'note' and data -> 'text' = note -> 'text');
  return 'applied';
end;
$$;

create or replace function private.undo_import(lead_id uuid) returns text
language plpgsql security definer set search_path = '' as $$
begin
  perform private.delete_leads(array(
    select id from public.form_submissions as lead
    where id = lead_id and context ? 'import_id' and (person_id is not null or not private.is_worked(lead) and not private.has_receipt(id))
  ), 'withdrawn');
  if exists (select from public.form_submissions where id = lead_id) then
    return 'unchanged';
  end if;
  -- An opt-out that only the list told of goes with it, since its column may have been the mistake.
  delete from private.opt_outs where opt_outs.lead_id = undo_import.lead_id;
  -- The request that imports it may still be on its way.
  perform private.withdraw(lead_id);
  return 'applied';
end;
$$;

create or replace function private.has_unseen(person public.form_submissions, seen jsonb) returns boolean
language sql stable security definer set search_path = '' as $$
  select private.person_work(private.changes_between(seen -> 'work', person.work)) - '{firstContactAt, news, newsAt}'::text[] <> '{}'
    or exists (select from private.leads_of(person.id) where not seen -> 'leads' ? id::text)
    or exists (
      select from public.activities where person_id = person.id and not seen -> 'entries' ? id::text
        and (kind in ('note', 'call') or kind = 'cof' and data ->> 'step' = 'received' and not data ? 'unproven')
    );
$$;

create or replace function private.pass_on(lead public.form_submissions, command text, args jsonb, action jsonb) returns text
language plpgsql security definer set search_path = '' as $$
begin
  if command = 'add_note' then
    perform private.append(lead, 'note', args, (action ->> 'id')::uuid);
  elsif command = 'log_call' then
    perform private.log_call(lead, args, (action ->> 'id')::uuid);
  elsif command <> 'propose' and not action ? 'seen' then
    return 'removed';
  elsif command = 'work' and private.is_opted_out(args) and args - 'optedOutAt' = '{}' and public.my_role() = 'sales' then
    perform private.write_opt_out(coalesce(lead.person_id, lead.id), args ->> 'optedOutAt', 'team');
    return 'passed_on';
  elsif action @> '{"yields": true}' or private.differing(args, private.work_of(lead), lead.suspected_spam) = '{}' then
    return 'unchanged';
  else
    perform private.append(lead, 'proposal', args, (action ->> 'id')::uuid);
  end if;
  update public.form_submissions set work = work || private.news('colleague') where id = coalesce(lead.person_id, lead.id);
  return 'passed_on';
end;
$$;

create or replace function private.queue_of(viewer uuid) returns setof uuid
language sql stable as $$
  with clock as (select to_char(now() at time zone 'America/Sao_Paulo', 'YYYY-MM-DD') as today),
  booked as (
    select coalesce(person_id, id) as person from public.form_submissions, clock
    where slot is not null and work ->> 'booking' = 'confirmed' and coalesce(work ->> 'bookingDate', context ->> 'date') = today
  )
  select id from (
    select id, case
      -- Someone who has opted out is there only for what has happened since, such as their writing again.
      when work ->> 'optedOutAt' is not null then case when work ->> 'news' <> 'optedOut' then 1 end
      when due <= today then 0
      when work ->> 'news' is not null then 1
      when due is null then case when coalesce(work ->> 'stage', 'new') = 'new' and first_contact_at is null then 2 else 3 end
    end as urgency, due, owner, captured_at, work ->> 'temperature' as temperature, rating ->> 'temperature' as rated
    from clock, unnest(array[viewer::text, '']) as owner, lateral (
      (select *, case when id in (select person from booked) then least(today, work ->> 'nextAction') else least(
         nullif(work ->> 'nextAction', ''), case when coalesce(work ->> 'meeting', 'scheduled') = 'scheduled' then work ->> 'meetingDate' end
       ) end as due
       from private.open_people(owner) where owner <> '' or coalesce(work ->> 'owner', '') = '' order by revision desc limit 25000)
      union all
      select *, null from public.form_submissions
      where coalesce(work ->> 'owner_id', '') = owner and work ->> 'news' is not null and work ->> 'stage' in ('contract', 'lost')
    ) as person
    where deleted_at is null and not context @> '{"test": true}'
  ) as weighed
  where urgency is not null
  order by urgency, due, owner = '', array_position('{hot, warm, "", cold}'::text[], coalesce(temperature, (
    select rating ->> 'temperature' from public.form_submissions
    where person_id = weighed.id and rating ->> 'temperature' is not null order by created_at desc limit 1
  ), rated, '')), captured_at, id limit 2000;
$$;

create or replace function public.read_google_conversions() returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
begin
  perform private.require_role('admin', 'marketing');
  return (
    with clicks as materialized (
      select * from private.google_clicks()
    ), conversions as materialized (
      select person.id as person, action.name as action, action.stage, case action.stage
        when 'contract' then private.reached_at(person.id, 'contract', signed_on)
        -- A meeting came before the COF and the contract, whenever it was recorded.
        else least(private.reached_at(person.id, 'meeting', null), private.reached_at(person.id, 'meeting', least(delivered_on, signed_on)))
      end as at, case when action.stage = 'contract' and jsonb_typeof(work -> 'dealValue') = 'number' then work -> 'dealValue' end as value
      from (select distinct person from clicks) as clicked, lateral (
        select id, reached, work, case when reached >= 3 then private.day_in(work ->> 'cofDate') end as delivered_on,
          case when reached = 4 then private.day_in(work ->> 'contractDate') end as signed_on
        from private.counted_people where id = clicked.person and reached >= 2 and not private.is_opted_out(work) offset 0
      ) as person join private.google_actions as action on person.reached >= private.place_of(action.stage)
    )
    select coalesce(jsonb_agg(jsonb_strip_nulls(jsonb_build_object(
      'action', action, kind, id, 'at', to_char(at at time zone interval '-03:00', 'YYYY-MM-DD"T"HH24:MI:SS"-03:00"'),
      'order_id', stage || '-' || left(encode(sha256(convert_to(id || stage, 'UTF8')), 'hex'), 24), 'value', value
    )) order by at, stage desc, person), '[]')
    from (
      select distinct on (person, stage) * from conversions join clicks using (person)
      where filled_in_at <= at order by person, stage, filled_in_at desc, is_last desc
    ) as line
  );
end;
$$;

create or replace function private.is_for_meta(lead public.form_submissions) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return private.is_meta_id(lead.context ->> 'meta_lead_id') and lead.came_by in ('source', 'import', 'restore')
    and not lead.context @> '{"test": true}' and not private.is_spam(lead)
    and (select deleted_at is null and not private.is_opted_out(work) from private.person_named(lead.id));
end;
$$;

create or replace function private.withhold_stages(destination uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  -- Meta refuses an event that is over seven days old. The ten minutes allow for the lease, and for Meta's own clock.
  update private.deliveries set next_at = null, tried_at = now(), status = null, error = 'too_old', reply = null
  where id = any (array(
    select id from private.deliveries
    where destination_id = destination and next_at <= now() and happened_at < now() - interval '7 days' + interval '10 minutes'
    for update skip locked
  ));
  -- The lead has since been marked as spam, gone to the trash or been taken back with its import, or its person has opted out.
  delete from private.deliveries where id = any (array(
    select id from private.deliveries
    where destination_id = destination and next_at <= now() and event = 'stage'
      and not exists (select from public.form_submissions as lead where lead.id = lead_id and private.is_for_meta(lead))
    for update skip locked
  ));
end;
$$;

revoke all on all functions in schema private from public, anon, authenticated;
