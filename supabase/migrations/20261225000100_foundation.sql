-- Projects differ in what they grant by default, so every table and function here is revoked
-- from the API roles and granted back by name. Row-level security guards every table as well.

-- Helpers that no API role may call.
create schema private;
revoke all on schema private from public;

-- One row. Every write locks it before taking a revision and holds the lock until it commits,
-- so revisions follow commit order and a reader that pages by revision skips nothing.
create table public.sync_state (
  singleton boolean primary key default true check (singleton),
  -- Give it a new value after restoring a backup: devices then read everything again.
  epoch uuid not null default gen_random_uuid(),
  site_revision bigint not null default 0,
  -- How many new submissions one address may send in ten minutes.
  submission_limit integer not null default 5000 check (submission_limit > 0)
);
insert into public.sync_state (singleton) values (true);
alter table public.sync_state enable row level security;
revoke all on public.sync_state from anon, authenticated;
grant select, update on public.sync_state to service_role;

create sequence private.revisions;

create function private.lock_revisions() returns void
language sql security definer set search_path = '' as $$
  select from public.sync_state where singleton for update;
$$;

-- Run before each statement, ahead of any row lock: one lock order means no deadlock.
create function private.lock_before_write() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_revisions();
  return null;
end;
$$;

-- The same text as JavaScript's toISOString, whatever the session's time zone.
create function private.iso(instant timestamptz) returns text
language sql stable set search_path = '' as $$
  select to_char(instant at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"');
$$;

revoke all on all functions in schema private from public, anon, authenticated;
