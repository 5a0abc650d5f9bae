-- Telling the team that a lead is waiting for its first call.

-- Sets `alerted_at`. Nobody is told of their own doing.
create function private.raise_alert() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  owner text := nullif(new.work ->> 'owner_id', '');
begin
  if coalesce(new.work ->> 'stage', 'new') = 'new' and new.work -> 'trashed' is distinct from 'true'
    and coalesce(new.work -> 'spam' <> 'true', not new.suspected_spam) and coalesce(owner <> auth.uid()::text, true)
    and (case tg_op when 'INSERT' then new.created_at = now() else
      owner is distinct from nullif(old.work ->> 'owner_id', '') or coalesce(old.work -> 'spam' = 'true', old.suspected_spam)
    end)
  then
    new.alerted_at := now();
  end if;
  return new;
end;
$$;

-- Leads that come within two seconds of each other make one notice, which waits half a minute at most.
create function private.queue_alert(lead uuid, owner text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  insert into private.deliveries as queued (destination_id, event, lead_id, merge_key, next_at)
  select id, 'alert', lead, 'alert', now() + interval '2 seconds' from private.destinations
  where kind = 'push' and user_id is distinct from auth.uid()
    and exists (select from private.owners where owners.id = user_id and coalesce(owners.id::text = owner, role = 'admin'))
    and (session_id is null or exists (select from auth.sessions where sessions.id = session_id))
  for key share of destinations
  on conflict (destination_id, merge_key) where merge_key is not null do update set
    merged = queued.merged + (queued.lead_id is distinct from lead)::integer,
    lead_id = case when queued.lead_id = lead then lead end,
    next_at = least(excluded.next_at, queued.queued_at + interval '30 seconds');
end;
$$;

create function private.push_alert() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if new.alerted_at is distinct from old.alerted_at then
    perform private.queue_alert(new.id, nullif(new.work ->> 'owner_id', ''));
  end if;
  return null;
end;
$$;

-- What a browser subscribes with. Null until the sender has run once.
create function public.read_push_key() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_role('admin', 'sales');
  return (select jsonb_build_object('key', vapid_keys ->> 'publicKey') from private.sender);
end;
$$;
revoke all on function public.read_push_key from public, anon;
grant execute on function public.read_push_key to authenticated;

-- A subscription is removed once its push service answers 404 or 410, but its browser may go on offering
-- it. `known` is false then, and tells the device to make another. Each person keeps their latest ten.
create function public.save_subscription(endpoint text, p256dh text, auth_secret text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  known boolean := exists (select from private.destinations where kind = 'push' and url = btrim(endpoint));
begin
  perform private.require_role('admin', 'sales');
  if coalesce(p256dh !~ '^[\w-]{87}=?$' or auth_secret !~ '^[\w-]{22}=*$', true) or length(auth_secret) > 24 then
    raise sqlstate 'PT400' using message = 'invalid_subscription';
  end if;
  insert into private.destinations (kind, url, user_id, session_id, push_keys)
  values (
    'push', private.checked_url(endpoint), auth.uid(), (auth.jwt() ->> 'session_id')::uuid,
    -- A push service wants an address for whoever sends, and gets the site's.
    jsonb_build_object('p256dh', p256dh, 'auth', auth_secret, 'site', substring(
      nullif(current_setting('request.headers', true), '')::json ->> 'origin' from '^https://[\w.-]{1,200}'
    ))
  )
  on conflict (url) where kind = 'push' do update set
    user_id = excluded.user_id, session_id = excluded.session_id, push_keys = excluded.push_keys, created_at = now(), disabled = false;
  delete from private.destinations
  where id in (select id from private.destinations where user_id = auth.uid() order by created_at desc offset 10);
  return jsonb_build_object('known', known);
end;
$$;
revoke all on function public.save_subscription from public, anon;
grant execute on function public.save_subscription to authenticated;
