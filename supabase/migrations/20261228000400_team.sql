-- What an admin does to the team.

-- Asks again under the lock, because the caller may have been removed while waiting for it.
create function private.lock_as_admin() returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  perform private.lock_revisions();
  perform private.require_admin();
end;
$$;

create function private.keep_an_admin() returns void
language plpgsql security definer set search_path = '' as $$
begin
  if not exists (select from private.members where role = 'admin') then
    raise sqlstate 'PT409' using message = 'last_admin';
  end if;
end;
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

create function private.open_leads(owner uuid) returns setof public.form_submissions
language sql stable security definer set search_path = '' as $$
  select * from public.form_submissions
  where coalesce(work ->> 'owner_id', '') = owner::text and private.is_open(work);
$$;

-- Divides someone's open leads among `heirs`, keeping each person's together. With none, they have no owner.
create function private.hand_on(owner uuid, heirs uuid[]) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if not heirs <@ array(select id from private.owners where id is distinct from owner) then
    raise sqlstate 'PT409' using message = 'unknown_owner';
  end if;
  update public.form_submissions as leads
  set work = work || jsonb_build_object('owner_id', heirs[1 + place % nullif(cardinality(heirs), 0)])
  from (
    select id, dense_rank() over (order by coalesce(person_id, id)) - 1 as place from private.open_leads(owner)
  ) as open
  where leads.id = open.id;
end;
$$;

-- However someone leaves, by a script too, no open lead stays where no seller can see it.
create function private.release_leads() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if not exists (select from private.owners where id = old.user_id) then
    perform private.hand_on(old.user_id, '{}');
  end if;
  return null;
end;
$$;
create trigger release_leads after update of role, user_id or delete on public.admins
  for each row when (old.user_id is not null) execute function private.release_leads();

create function public.save_member(address text, member_role text, is_away boolean, own_states text[], heirs uuid[] default '{}')
returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  if member_role = 'marketing' then
    perform private.hand_on(user_id, heirs) from public.admins where email = lower(btrim(address));
  end if;
  update public.admins set role = member_role, away = is_away, states = own_states where email = lower(btrim(address));
  if not found then
    raise sqlstate 'PT404' using message = 'unknown_member';
  end if;
  perform private.keep_an_admin();
end;
$$;

create function public.remove_member(address text, heirs uuid[] default '{}') returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  perform private.hand_on(user_id, heirs) from public.admins where email = lower(btrim(address));
  delete from public.admins where email = lower(btrim(address));
  perform private.keep_an_admin();
end;
$$;

create function public.save_team_settings(rule text, template text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  update public.sync_state
  set assignment = coalesce(rule, assignment), whatsapp_template = coalesce(template, whatsapp_template)
  where singleton;
end;
$$;

-- An invitation ends when it is used or replaced, after seven days, or when its author stops being an admin.
create view private.invitations as
  select email, role, invitation_hash from public.admins
  where invitation_expires_at > now() and invited_by in (select id from private.members where role = 'admin');

create function private.invitation_hash(token text) returns text
language sql immutable set search_path = '' as $$
  select encode(sha256(convert_to(token, 'UTF8')), 'hex');
$$;

create function public.list_team() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (
    select jsonb_build_object('assignment', assignment, 'whatsapp_template', whatsapp_template, 'people', (
      select jsonb_agg(jsonb_build_object(
        'id', id, 'email', email, 'name', coalesce(name, email), 'role', admins.role,
        'away', admins.away, 'states', admins.states,
        'open_leads', (select count(*) from private.open_leads(id) where deleted_at is null),
        'state', case
          when id is not null then 'active'
          when invitation_hash is null then 'listed'
          when email in (select email from private.invitations) then 'invited'
          else 'expired'
        end
      ) order by lower(coalesce(name, email)))
      from public.admins left join private.members using (email)
    ))
    from public.sync_state
  );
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

-- Release 1's two functions see and make only full admins.
create or replace function public.list_admins() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (
    select jsonb_agg(jsonb_build_object('email', email, 'confirmed', id is not null) order by email)
    from public.admins left join private.members using (email)
    where admins.role = 'admin'
  );
end;
$$;

create or replace function public.set_admin(address text, listed boolean) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if listed then
    perform private.lock_as_admin();
    insert into public.admins (email) values (private.checked_address(address))
    on conflict (email) do update set role = 'admin', invitation_hash = null, invitation_expires_at = null;
  else
    perform public.remove_member(address);
  end if;
end;
$$;

revoke all on all functions in schema private from public, anon, authenticated;
revoke all on function public.save_member, public.remove_member, public.save_team_settings, public.list_team,
  public.invite_member, public.open_invitation, public.accept_invitation from public, anon;
grant execute on function public.save_member, public.remove_member, public.save_team_settings, public.list_team,
  public.invite_member, public.open_invitation, public.accept_invitation to authenticated;
grant execute on function public.open_invitation to anon;
