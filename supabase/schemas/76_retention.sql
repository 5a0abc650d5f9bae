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
