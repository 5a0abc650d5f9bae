-- How someone joins the team. An invitation is a row of `admins` that has a token's hash and no account yet.

-- Those still in force. One ends when it is used or replaced, after seven days, or when its author stops being an admin.
create view private.invitations as
  select email, role, invitation_hash from public.admins
  where invitation_expires_at > now() and invited_by in (select id from private.members where role = 'admin');

create function private.invitation_hash(token text) returns text
language sql immutable set search_path = '' as $$
  select encode(sha256(convert_to(token, 'UTF8')), 'hex');
$$;

create function private.checked_address(address text) returns text
language plpgsql immutable set search_path = '' as $$
begin
  if address is null or length(btrim(address)) > 254 or btrim(address) !~ '^[^@\s]+@[^@\s]+\.[^@\s]+$' then
    raise sqlstate 'PT400' using message = 'invalid_email';
  end if;
  return lower(btrim(address));
end;
$$;

-- Gives the invitation's token, which is stored only as a hash.
create function public.invite_member(address text, member_role text) returns text
language plpgsql security definer set search_path = '' as $$
declare
  token text := gen_random_uuid();
begin
  perform private.lock_as_admin();
  insert into public.admins (email, role, invitation_hash, invitation_expires_at, invited_by)
  values (private.checked_address(address), member_role, private.invitation_hash(token), now() + interval '7 days', auth.uid())
  on conflict (email) do update set
    role = excluded.role, invitation_hash = excluded.invitation_hash,
    invitation_expires_at = excluded.invitation_expires_at, invited_by = excluded.invited_by
  where admins.user_id is null;
  if not found then
    raise sqlstate 'PT409' using message = 'already_member';
  end if;
  return token;
end;
$$;
revoke all on function public.invite_member from public, anon;
grant execute on function public.invite_member to authenticated;

-- Says whom an invitation is for. It also deletes a sign-up for that address that nobody has confirmed,
-- since Auth would keep that one's password instead of the newcomer's.
create function public.open_invitation(token text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  invited private.invitations;
begin
  select * into invited from private.invitations where invitation_hash = private.invitation_hash(token);
  if not found then
    raise sqlstate 'PT410' using message = 'invitation_ended';
  end if;
  delete from auth.users where lower(email) = invited.email and email_confirmed_at is null;
  return jsonb_build_object(
    'email', invited.email, 'role', invited.role,
    'has_account', exists (select from auth.users where lower(email) = invited.email)
  );
end;
$$;
revoke all on function public.open_invitation from public;
grant execute on function public.open_invitation to anon, authenticated;

-- A sign-up that carries its address's invitation needs no confirmation by e-mail.
create function private.confirm_invited() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if exists (
    select from private.invitations
    where email = lower(new.email) and invitation_hash = private.invitation_hash(new.raw_user_meta_data ->> 'invitation')
  ) then
    new.email_confirmed_at := now();
  end if;
  new.raw_user_meta_data := new.raw_user_meta_data - 'invitation';
  return new;
end;
$$;
create trigger confirm_invited before insert on auth.users
  for each row when (new.raw_user_meta_data ->> 'invitation' is not null) execute function private.confirm_invited();

-- Gives the place to the caller, if the invitation is for their address.
create function public.accept_invitation(token text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  hash text := (
    select invitation_hash from private.invitations join auth.users on lower(users.email) = invitations.email
    where invitation_hash = private.invitation_hash(token) and users.id = auth.uid() and private.is_signed_in()
  );
begin
  if hash is not null then
    update public.admins set user_id = auth.uid(), invitation_hash = null, invitation_expires_at = null
    where invitation_hash = hash;
  end if;
  if not found then
    raise sqlstate 'PT410' using message = 'invitation_ended';
  end if;
end;
$$;
revoke all on function public.accept_invitation from public, anon;
grant execute on function public.accept_invitation to authenticated;
