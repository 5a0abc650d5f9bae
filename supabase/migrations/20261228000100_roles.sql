-- A row of `admins` is a place on the team. It has a role, and belongs to the account that proved the
-- row's address or its invitation, whatever that account's address becomes.

alter table public.admins
  add column role text not null default 'admin' check (role in ('admin', 'marketing', 'sales')),
  add column user_id uuid unique references auth.users on delete set null,
  add column invitation_hash text unique,
  add column invitation_expires_at timestamptz,
  add column invited_by uuid,
  -- These three are for assigning leads. Whoever has the lowest `turn` gets the next one.
  add column away boolean not null default false,
  add column states text[] not null default '{}',
  add column turn bigint not null default 0;
update public.admins set user_id = active.id from private.active_admins as active where active.email = admins.email;
create trigger lock_first before insert or update or delete on public.admins
  for each statement execute function private.lock_before_write();

drop view private.active_admins;
create view private.members as
  select user_id as id, admins.email, admins.role, away, states, turn,
    coalesce(nullif(left(btrim(raw_user_meta_data ->> 'full_name'), 120), ''), admins.email) as name
  from public.admins
  join auth.users on users.id = user_id
  where email_confirmed_at is not null;

create function public.my_role() returns text
language sql stable security definer set search_path = '' as $$
  select role from private.members where id = auth.uid() and private.is_signed_in();
$$;

-- Release 1 asks only this, so it refuses the other two roles.
create or replace function public.is_admin() returns boolean
language sql stable security definer set search_path = '' as $$
  select public.my_role() is not distinct from 'admin';
$$;

-- Gives the caller's role. On 401 a device asks for a sign-in, and on 403 it drops its copy of the leads.
-- An unknown account gets 401: the database may have been replaced, and that copy be the last one.
create function private.require_role(variadic allowed text[]) returns text
language plpgsql stable security definer set search_path = '' as $$
declare
  held text := (select role from private.members where id = auth.uid());
begin
  if held = any (allowed) then
    if private.is_signed_in() then
      return held;
    end if;
  elsif exists (select from auth.users where id = auth.uid()) then
    raise sqlstate 'PT403' using message = 'not_admin';
  end if;
  raise sqlstate 'PT401' using message = 'signed_out';
end;
$$;

create or replace function private.require_admin() returns void
language sql stable security definer set search_path = '' as $$
  select from private.require_role('admin');
$$;

create function public.my_access() returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'role', public.my_role(),
    'has_password', exists (select from auth.users where id = auth.uid() and encrypted_password <> '')
  );
$$;

-- Auth keeps the first password that anyone gave for an address, and may let an account change its
-- address without proving the new one. This lists the accounts of which either may be true.
create table private.doubts (
  user_id uuid references auth.users on delete cascade,
  about text check (about in ('password', 'address')),
  primary key (user_id, about)
);
alter table private.doubts enable row level security;
insert into private.doubts select id, 'password' from auth.users where email_confirmed_at is null;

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

-- A row with no invitation goes to the account that has proved its address, now or when one does.
create function private.find_account() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  new.user_id := (
    select id from auth.users
    where lower(email) = new.email and email_confirmed_at is not null and not is_sso_user
      and not exists (select from private.doubts where user_id = id and about = 'address')
      and not exists (select from public.admins where user_id = id)
  );
  return new;
end;
$$;
create trigger find_account before insert or update on public.admins
  for each row when (new.user_id is null and new.invitation_hash is null)
  execute function private.find_account();

create function private.offer_account() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  -- Asked first, so that a stranger's sign-up takes no lock.
  if exists (select from public.admins where email = lower(new.email) and user_id is null) then
    update public.admins set user_id = null where email = lower(new.email) and user_id is null;
  end if;
  return null;
end;
$$;
create trigger offer_account after insert or update of email_confirmed_at on auth.users
  for each row when (new.email_confirmed_at is not null) execute function private.offer_account();

revoke all on all functions in schema private from public, anon, authenticated;
revoke all on function public.my_role, public.my_access from public, anon;
grant execute on function public.my_role, public.my_access to authenticated;
