-- What an admin does to the team.

-- Null once the account has been deleted.
create function private.account_name(account uuid) returns text
language sql stable security definer set search_path = '' as $$
  select coalesce(nullif(left(btrim(raw_user_meta_data ->> 'full_name'), 120), ''), email) from auth.users where id = account;
$$;

create function public.list_team() returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
begin
  perform private.require_admin();
  return (
    -- One pass for everyone reads each page of the table once.
    with open_counts as materialized (
      select work ->> 'owner_id' as account, count(*) as total from public.form_submissions
      where person_id is null and coalesce(work ->> 'stage', '') not in ('contract', 'lost') and deleted_at is null
        and coalesce(work ->> 'owner_id', '') = any (array(select id::text from private.places union select owner::text from private.handovers))
      group by 1
    )
    select jsonb_build_object('assignment', assignment, 'whatsapp_template', whatsapp_template, 'playbook', playbook, 'people', (
      select jsonb_agg(jsonb_build_object(
        'id', id, 'email', email, 'name', coalesce(name, email), 'role', admins.role,
        'away', admins.away, 'states', admins.states,
        'open_leads', coalesce((select total from open_counts where account = id::text), 0),
        'state', case
          when places.on_hold then 'on_hold'
          when id is not null then 'active'
          when invitation_hash is null then 'listed'
          when email in (select email from private.invitations) then 'invited'
          else 'expired'
        end
      ) order by lower(coalesce(name, email)))
      from public.admins left join private.places using (email)
    ), 'handovers', (
      select coalesce(jsonb_agg(jsonb_build_object('id', owner, 'name', private.account_name(owner), 'left', total) order by owner), '[]')
      from private.handovers join open_counts on account = owner::text where not private.may_own(owner)
    ))
    from public.sync_state
  );
end;
$$;
revoke all on function public.list_team from public, anon;
grant execute on function public.list_team to authenticated;

-- Undoes the caller's change if it has left the team with no admin.
create function private.keep_an_admin() returns void
language plpgsql security definer set search_path = '' as $$
begin
  if not exists (select from private.members where role = 'admin') then
    raise sqlstate 'PT409' using message = 'last_admin';
  end if;
end;
$$;

-- It also lifts a restore's hold. `heirs` get the open people of someone who moves to marketing.
create function public.save_member(address text, member_role text, is_away boolean, own_states text[], heirs uuid[] default '{}')
returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  if member_role = 'marketing' then
    perform private.plan_handover(user_id, heirs) from public.admins where email = lower(btrim(address));
  end if;
  update public.admins set role = member_role, away = is_away, states = own_states, on_hold = false
  where email = lower(btrim(address));
  if not found then
    raise sqlstate 'PT404' using message = 'unknown_member';
  end if;
  perform private.keep_an_admin();
end;
$$;
revoke all on function public.save_member from public, anon;
grant execute on function public.save_member to authenticated;

create function public.remove_member(address text, heirs uuid[] default '{}') returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  perform private.plan_handover(user_id, heirs) from public.admins where email = lower(btrim(address));
  delete from public.admins where email = lower(btrim(address));
  perform private.keep_an_admin();
end;
$$;
revoke all on function public.remove_member from public, anon;
grant execute on function public.remove_member to authenticated;
