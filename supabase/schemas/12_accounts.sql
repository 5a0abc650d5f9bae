-- Accounts, on the team or not. Anyone can sign up, so an account must cost little and prove nothing by itself.

create table public.profiles (
  id uuid primary key references auth.users on delete cascade,
  full_name text,
  avatar_url text,
  updated_at timestamptz not null default now(),
  -- Someone who was taken off the team still has an account, and is told why it opens nothing.
  removed_at timestamptz
);
alter table public.profiles enable row level security;
revoke all on public.profiles from anon, authenticated;
grant select on public.profiles to authenticated;
grant all on public.profiles to service_role;
create policy "People read their own profile" on public.profiles
  for select to authenticated using (id = (select auth.uid()));

create view private.former_members as
  select id from public.profiles
  where removed_at is not null and not exists (select from public.admins where user_id = profiles.id);

-- The caller's role, and if they have none, why.
create function public.my_access() returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'role', public.my_role(),
    'on_hold', exists (select from private.places where id = auth.uid() and on_hold),
    'removed', exists (select from private.former_members where id = auth.uid()),
    'session_ended', not private.is_signed_in(),
    'has_password', exists (select from auth.users where id = auth.uid() and encrypted_password <> '')
  );
$$;
revoke all on function public.my_access from public, anon;
grant execute on function public.my_access to authenticated;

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

-- Auth merges each update into the metadata, so a limit on one request would not be enough.
create function private.limit_metadata() returns trigger
language plpgsql set search_path = '' as $$
begin
  if octet_length(new.raw_user_meta_data::text) > 4096
    and new.raw_user_meta_data is distinct from old.raw_user_meta_data then
    raise sqlstate 'PT413' using message = 'At most 4 KB of metadata an account';
  end if;
  return new;
end;
$$;
create trigger limit_metadata before insert or update of raw_user_meta_data on auth.users
  for each row execute function private.limit_metadata();

-- Auth keeps the first password that anyone gave for an address, and may let an account change its
-- address without proving the new one. This lists the accounts of which either may be true.
create table private.doubts (
  user_id uuid references auth.users on delete cascade,
  about text check (about in ('password', 'address')),
  primary key (user_id, about)
);
alter table private.doubts enable row level security;

-- A doubted password ends when the address is confirmed, and whoever opened the link chooses another.
create function private.weigh_proof() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if new.email is distinct from old.email then
    insert into private.doubts values (new.id, 'address') on conflict do nothing;
  end if;
  if old.email_confirmed_at is not null then
    return new;
  elsif new.confirmation_sent_at <> old.confirmation_sent_at then
    insert into private.doubts values (new.id, 'password') on conflict do nothing;
  end if;
  if new.email_confirmed_at is not null and (
    old.recovery_sent_at is not null
    or exists (select from private.doubts where user_id = new.id and about = 'password')
    or exists (select from public.admins where email = lower(new.email) and created_at > old.created_at)
  ) then
    new.encrypted_password := '';
  end if;
  return new;
end;
$$;
create trigger weigh_proof before update of email, email_confirmed_at, confirmation_sent_at on auth.users
  for each row execute function private.weigh_proof();
