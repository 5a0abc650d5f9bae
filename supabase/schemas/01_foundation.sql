-- These files are the database as it is today, each object once. They apply in name order. Only
-- supabase/migrations is ever run on a real database, and docs/contributing.md says how a change reaches both.
--
-- Projects differ in what they grant by default, so every table and function is revoked from the
-- API roles and granted back by name. Row-level security guards every table as well.

-- A function that runs for every lead is either PL/pgSQL, which keeps its plans, or SQL with no `set search_path`, which
-- Postgres inlines. One of those is private and no security definer, so it runs under its caller's empty search path.

-- What no API role may read or call.
create schema private;
revoke all on schema private from public;

-- One row, which a migration inserts. Every write locks it before taking a revision and holds the lock
-- until it commits, so revisions follow commit order and a reader that pages by revision skips nothing.
create table public.sync_state (
  singleton boolean primary key default true check (singleton),
  -- The database's identity. A restore gives it a new value, and devices then read everything again.
  epoch uuid not null default gen_random_uuid(),
  -- The revision at which a document last changed.
  site_revision bigint not null default 0,
  -- How many new submissions one address may send in ten minutes.
  submission_limit integer not null default 5000 check (submission_limit > 0),
  -- How a new lead gets a seller: not at all, in turn, or in turn among those who cover its state.
  assignment text not null default 'off' check (assignment in ('off', 'turn', 'state')),
  whatsapp_template text not null default '' check (length(whatsapp_template) <= 1000),
  -- The cadence, the messages by stage and the goals, as src/domain/pipeline/playbook.ts reads them.
  playbook jsonb not null default '{}' check (jsonb_typeof(playbook) = 'object'),
  -- After how many months lost and silent people go to the trash. Null until an admin chooses, and 0 to keep everyone.
  retention_months integer check (retention_months between 0 and 120)
);
alter table public.sync_state enable row level security;
revoke all on public.sync_state from anon, authenticated;
grant select, update on public.sync_state to service_role;

-- Numbers every change to a lead or a document, and the sellers' turns.
create sequence private.revisions;

-- The lock that all writers share.
create function private.lock_revisions() returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform from public.sync_state where singleton for update;
end;
$$;

-- How long a long job keeps that lock at one time, since a visitor's lead waits for it.
create function private.moment() returns interval
language sql immutable as $$
  select interval '40 milliseconds';
$$;

-- A trigger for before each statement, ahead of any row lock. With one lock order there is no deadlock.
create function private.lock_before_write() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_revisions();
  return null;
end;
$$;

-- The same text as JavaScript's toISOString, whatever the session's time zone.
create function private.iso(instant timestamptz) returns text
language plpgsql stable set search_path = '' as $$
begin
  return to_char(instant at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"');
end;
$$;

-- A time that a device claims, or now if it is unreadable or in the future. A wrong clock must not cost a lead.
create function private.device_time(claimed text) returns timestamptz
language plpgsql stable set search_path = '' as $$
begin
  return case when claimed ~ '^2\d{3}-' then least(claimed::timestamptz, now()) else now() end;
exception when data_exception then
  return now();
end;
$$;
