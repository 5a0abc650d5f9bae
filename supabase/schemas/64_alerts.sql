-- Telling the team that a person is waiting for a call.

-- Whether to alert to this person: they await their first call, which someone who opted out does not, or have news.
-- Nobody is told of their own doing.
create function private.needs_alert(person public.form_submissions) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return (coalesce(person.work ->> 'stage', 'new') = 'new' and person.work ->> 'optedOutAt' is null or person.work ->> 'news' is not null)
    and not person.work @> '{"trashed": true}' and not person.context @> '{"test": true}'
    and coalesce(person.work ->> 'owner_id' <> auth.uid()::text, true);
end;
$$;

-- Leads that come within half a second of each other make one notice, which waits half a minute at most.
-- It goes to the owner, or to the admins if the person has none on the team. People who were a colleague's
-- are not new, so they make a notice of their own, as the event `handed_on`. What a candidate did on their
-- own page is no new lead either, so each person's makes a notice that says what it was.
create function private.queue_alert(lead uuid, owner text, event_name text default 'alert') returns void
language plpgsql security definer set search_path = '' as $$
begin
  if not exists (select from private.destinations where kind = 'push') then
    return;
  end if;
  insert into private.deliveries as queued (destination_id, event, lead_id, merge_key, next_at)
  select id, event_name, lead, coalesce((
    select 'news ' || lead from public.form_submissions as person
    where person.id = lead and event_name = 'alert' and work ->> 'news' in ('cof', 'meetingConfirmed', 'anotherTime', 'optedOut')
  ), event_name), now() + interval '500 milliseconds' from private.destinations
  where kind = 'push' and user_id is distinct from auth.uid()
    and exists (select from private.owners where owners.id = user_id and coalesce(
      owners.id = (select id from private.owners where id::text = owner), role = 'admin'
    ))
    and (session_id is null or exists (select from auth.sessions where sessions.id = session_id))
  for key share of destinations
  on conflict (destination_id, merge_key) where merge_key is not null do update set
    merged = queued.merged + (queued.lead_id is distinct from lead)::integer,
    lead_id = case when queued.lead_id = lead then lead end,
    next_at = least(excluded.next_at, queued.queued_at + interval '30 seconds');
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
