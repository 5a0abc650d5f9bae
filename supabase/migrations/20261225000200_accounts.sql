create table public.admins (
  email text primary key check (email = lower(btrim(email))),
  created_at timestamptz not null default now()
);
alter table public.admins enable row level security;
revoke all on public.admins from anon, authenticated;
grant all on public.admins to service_role;

-- Anyone can sign up under any address, so only a confirmed one counts.
create view private.active_admins as
  select users.id, admins.email
  from public.admins
  join auth.users on lower(users.email) = admins.email
  where users.email_confirmed_at is not null;

-- An access token outlives its sign-out by up to an hour, so the session is looked up too.
create function private.is_signed_in() returns boolean
language sql stable security definer set search_path = '' as $$
  select auth.uid() is not null and (
    auth.jwt() ->> 'session_id' is null
    or exists (select from auth.sessions where id = (auth.jwt() ->> 'session_id')::uuid)
  );
$$;

create function public.is_admin() returns boolean
language sql stable security definer set search_path = '' as $$
  select private.is_signed_in() and exists (select from private.active_admins where id = auth.uid());
$$;

-- Devices act on the difference: 401 asks for a sign-in, while 403 drops their copy of the leads.
-- An unknown account gets 401: the database may have been replaced, and that copy be the last one.
create function private.require_admin() returns void
language plpgsql stable security definer set search_path = '' as $$
begin
  if public.is_admin() then
    return;
  elsif exists (select from auth.users where id = auth.uid())
    and not exists (select from private.active_admins where id = auth.uid()) then
    raise sqlstate 'PT403' using message = 'not_admin';
  end if;
  raise sqlstate 'PT401' using message = 'signed_out';
end;
$$;

create function public.list_admins() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (
    select jsonb_agg(
      jsonb_build_object('email', email, 'confirmed', email in (select email from private.active_admins))
      order by email
    )
    from public.admins
  );
end;
$$;

create function public.set_admin(address text, listed boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  normalized text := lower(btrim(address));
begin
  perform private.require_admin();
  -- Two admins removing each other at once must not both succeed.
  perform private.lock_revisions();
  if listed then
    if normalized is null or length(normalized) > 254 or normalized !~ '^[^@\s]+@[^@\s]+\.[^@\s]+$' then
      raise sqlstate 'PT400' using message = 'invalid_email';
    end if;
    insert into public.admins (email) values (normalized) on conflict do nothing;
  else
    delete from public.admins where email = normalized;
    if not exists (select from private.active_admins) then
      raise sqlstate 'PT409' using message = 'last_admin';
    end if;
  end if;
end;
$$;

create table public.profiles (
  id uuid primary key references auth.users on delete cascade,
  full_name text,
  avatar_url text,
  updated_at timestamptz not null default now()
);
alter table public.profiles enable row level security;
revoke all on public.profiles from anon, authenticated;
grant select on public.profiles to authenticated;
grant all on public.profiles to service_role;
create policy "People read their own profile" on public.profiles
  for select to authenticated using (id = (select auth.uid()));

-- A profile mirrors the account's own metadata, which is where the name is edited.
create function private.mirror_profile() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.profiles (id, full_name, avatar_url)
  values (new.id, new.raw_user_meta_data ->> 'full_name', new.raw_user_meta_data ->> 'avatar_url')
  on conflict (id) do update
    set full_name = excluded.full_name, avatar_url = excluded.avatar_url, updated_at = now();
  return null;
end;
$$;
create trigger mirror_profile after insert or update of raw_user_meta_data on auth.users
  for each row execute function private.mirror_profile();

revoke all on all functions in schema private from public, anon, authenticated;
revoke all on function public.is_admin, public.list_admins, public.set_admin from public, anon;
grant execute on function public.is_admin, public.list_admins, public.set_admin to authenticated;
