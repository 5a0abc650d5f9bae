create table public.form_submissions (
  id uuid primary key default gen_random_uuid(),
  form_id text not null,
  -- The form's fields under their public names.
  data jsonb not null check (jsonb_typeof(data) = 'object'),
  -- Page, campaign, consent, event and tablet.
  context jsonb not null default '{}' check (jsonb_typeof(context) = 'object'),
  -- From the stand's staff.
  rating jsonb check (jsonb_typeof(rating) = 'object'),
  -- From the sales team: stage, owner, notes.
  work jsonb not null default '{}' check (jsonb_typeof(work) = 'object'),
  suspected_spam boolean not null default false,
  -- By the device's clock, and then by the server's.
  captured_at timestamptz not null,
  created_at timestamptz not null default now(),
  -- When it went to the trash.
  deleted_at timestamptz,
  revision bigint not null unique
);
create index on public.form_submissions (deleted_at) where deleted_at is not null;
alter table public.form_submissions enable row level security;
revoke all on public.form_submissions from anon, authenticated;
grant select on public.form_submissions to authenticated;
grant select, insert, update, delete on public.form_submissions to service_role;
create policy "Admins read submissions" on public.form_submissions
  for select to authenticated using ((select public.is_admin()));

-- Tombstones: they take an erased lead off every admin's device, and keep a replay from reviving it.
create table public.erased_submissions (
  id uuid primary key,
  -- Only the tablet and its running number, so that an erasure does not look like a missing lead.
  context jsonb not null default '{}',
  revision bigint not null unique
);
alter table public.erased_submissions enable row level security;
revoke all on public.erased_submissions from anon, authenticated;
grant select on public.erased_submissions to service_role;

create function private.stamp_submission() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if exists (select from public.erased_submissions where id = new.id) then
    return null;
  end if;
  new.revision := nextval('private.revisions');
  new.captured_at := coalesce(new.captured_at, new.created_at);
  new.deleted_at := case when new.work -> 'trashed' = 'true' then coalesce(new.deleted_at, now()) end;
  return new;
end;
$$;

create function private.bury(id uuid, context jsonb) returns void
language sql security definer set search_path = '' as $$
  insert into public.erased_submissions (id, context, revision)
  select bury.id, coalesce(jsonb_object_agg(key, value), '{}'), nextval('private.revisions')
  from jsonb_each(bury.context)
  where key in ('event', 'device_id', 'device_name', 'device_number', 'test')
  on conflict do nothing;
$$;

create function private.bury_submission() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_op = 'TRUNCATE' then
    perform private.bury(id, context) from public.form_submissions;
  else
    perform private.bury(old.id, old.context);
  end if;
  return null;
end;
$$;

create trigger lock_first before insert or update or delete or truncate on public.form_submissions
  for each statement execute function private.lock_before_write();
create trigger stamp before insert or update on public.form_submissions
  for each row execute function private.stamp_submission();
create trigger bury after delete on public.form_submissions
  for each row execute function private.bury_submission();
-- "Delete all rows" in Supabase's table editor truncates. Triggers run by name, so this follows the lock.
create trigger then_bury_all before truncate on public.form_submissions
  for each statement execute function private.bury_submission();

-- There may be no scheduler, so this runs whenever a lead arrives or an admin syncs. It takes a
-- few at a time: a statement timeout here would refuse that lead, and every one after it.
create function private.empty_old_trash() returns void
language plpgsql security definer set search_path = '' as $$
declare
  cutoff timestamptz := now() - interval '30 days';
begin
  if exists (select from public.form_submissions where deleted_at < cutoff) then
    delete from public.form_submissions
    where id in (select id from public.form_submissions where deleted_at < cutoff limit 200);
  end if;
end;
$$;

revoke all on all functions in schema private from public, anon, authenticated;
