-- What the caller is, and what they may see.

-- An access token outlives its sign-out by up to an hour, so the session is looked up too.
create function private.is_signed_in() returns boolean
language sql stable security definer set search_path = '' as $$
  select auth.uid() is not null and (
    auth.jwt() ->> 'session_id' is null
    or exists (select from auth.sessions where id = (auth.jwt() ->> 'session_id')::uuid)
  );
$$;

-- Null for anyone who is not on the team, or whose session has ended.
create function public.my_role() returns text
language sql stable security definer set search_path = '' as $$
  select role from private.members where id = auth.uid() and private.is_signed_in();
$$;
revoke all on function public.my_role from public, anon;
grant execute on function public.my_role to authenticated;

-- True only for the role `admin`.
create function public.is_admin() returns boolean
language sql stable security definer set search_path = '' as $$
  select public.my_role() is not distinct from 'admin';
$$;
revoke all on function public.is_admin from public, anon;
grant execute on function public.is_admin to authenticated;

-- Whether the caller may edit the site.
create function public.is_editor() returns boolean
language sql stable security definer set search_path = '' as $$
  select coalesce(public.my_role() in ('admin', 'marketing'), false);
$$;
revoke all on function public.is_editor from public, anon;
grant execute on function public.is_editor to authenticated;

-- The one rule for who sees a person, by their first lead. It takes the caller as arguments, so that a query looks them up once.
create function public.may_see(viewer_role text, viewer uuid, work jsonb, context jsonb default '{}') returns boolean
language sql immutable set search_path = '' as $$
  select case viewer_role
    when 'admin' then true
    when 'sales' then coalesce(work ->> 'owner_id', '') in ('', viewer::text)
      and not work @> '{"trashed": true}' and not context @> '{"test": true}'
    else false
  end;
$$;
revoke all on function public.may_see from public, anon;
grant execute on function public.may_see to authenticated;

-- Gives the caller's role, if it is one of those allowed. On 401 a device asks for a sign-in, and on 403 it drops its
-- copy of the leads. An unknown account gets 401: the database may have been replaced, and that copy be the last one.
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

-- Devices act on the difference: 401 asks for a sign-in, while 403 drops their copy of the leads.
-- An unknown account gets 401: the database may have been replaced, and that copy be the last one.
create function private.require_admin() returns void
language sql stable security definer set search_path = '' as $$
  select from private.require_role('admin');
$$;

-- Takes the writers' lock, and then checks the role again: the caller may have been removed while waiting for it.
create function private.lock_as_admin() returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  perform private.lock_revisions();
  perform private.require_admin();
end;
$$;
