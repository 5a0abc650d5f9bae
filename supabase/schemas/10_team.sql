-- Who is on the team. 11_access.sql says what each role may do, and 39_team_admin.sql has what an admin does to it.

-- A row is a place on the team, in any role. It belongs to the account that proved the row's
-- address or its invitation, whatever that account's address becomes.
create table public.admins (
  email text primary key check (email = lower(btrim(email))),
  role text not null default 'admin' check (role in ('admin', 'marketing', 'sales')),
  user_id uuid unique references auth.users on delete set null,
  created_at timestamptz not null default now(),
  -- When its account took the place, or an admin last lifted its hold.
  admitted_at timestamptz,
  -- A restore brought this row back. It grants nothing until an admin saves it.
  on_hold boolean not null default false,
  -- The number that their candidates are shown, as a `wa.me` address takes it.
  whatsapp text check (whatsapp ~ '^[1-9][0-9]{7,14}$'),

  invitation_hash text unique,
  invitation_expires_at timestamptz,
  invited_by uuid,

  -- These three are for assigning leads. Whoever has the lowest `turn` gets the next one.
  away boolean not null default false,
  states text[] not null default '{}',
  turn bigint not null default 0
);
alter table public.admins enable row level security;
revoke all on public.admins from anon, authenticated;
grant all on public.admins to service_role;

-- The places that an account has taken. Anyone can sign up under any address, so only a confirmed one counts.
create view private.places as
  select user_id as id, admins.email, admins.role, away, states, turn,
    coalesce(nullif(left(btrim(raw_user_meta_data ->> 'full_name'), 120), ''), admins.email) as name, on_hold
  from public.admins
  join auth.users on users.id = user_id
  where email_confirmed_at is not null;

-- Everyone who has access.
create view private.members as
  select id, email, role, away, states, turn, name from private.places where not on_hold;

-- The members who may own a lead.
create view private.owners as select * from private.members where role in ('admin', 'sales');

create trigger lock_first before insert or update or delete on public.admins
  for each statement execute function private.lock_before_write();

-- Refuses a bad value in words that say what is allowed. It is a trigger because several functions write members, and so do scripts.
create function private.check_member() returns trigger
language plpgsql set search_path = '' as $$
begin
  if coalesce(new.role, '') not in ('admin', 'marketing', 'sales') then
    raise sqlstate 'PT400' using message = 'role must be admin, marketing or sales';
  elsif not new.states <@ string_to_array('AC AL AM AP BA CE DF ES GO MA MG MS MT PA PB PE PI PR RJ RN RO RR RS SC SE SP TO', ' ') then
    raise sqlstate 'PT400' using message = 'states must be two-letter codes of Brazilian states, such as SP';
  end if;
  return new;
end;
$$;
create trigger check_member before insert or update of role, states on public.admins
  for each row execute function private.check_member();

-- A row with no invitation goes only to an account that has already confirmed its address. Everyone else
-- needs an invitation, because a stranger can sign up under that address and a mail scanner may open the link.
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
create trigger find_account before insert on public.admins
  for each row when (new.user_id is null and new.invitation_hash is null)
  execute function private.find_account();

-- Dates a member's or a destination's admission, which repeat_removals reads after a restore.
create function private.note_admission() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.admitted_at := now();
  return new;
end;
$$;
create trigger note_listing before insert on public.admins
  for each row execute function private.note_admission();
create trigger note_admission before update on public.admins
  for each row when (new.user_id is distinct from old.user_id or old.on_hold and not new.on_hold)
  execute function private.note_admission();

-- A removed member's sessions end, or else a lost phone would get its access back when they are invited again.
create function private.note_removal() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.profiles set removed_at = now() where id = old.user_id;
  delete from auth.sessions where user_id = old.user_id;
  return null;
end;
$$;
create trigger note_removal after delete on public.admins
  for each row when (old.user_id is not null) execute function private.note_removal();

-- However someone leaves, by a script too, no open person stays where no seller can see it.
create function private.release_leads() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if private.may_own(old.user_id) then
    delete from private.handovers where owner = old.user_id;
  else
    perform private.plan_handover(old.user_id, '{}');
    perform private.hand_on_for_a_moment(old.user_id, 25);
  end if;
  return null;
end;
$$;
create trigger release_leads after update of role, user_id or delete on public.admins
  for each row when (old.user_id is not null) execute function private.release_leads();
