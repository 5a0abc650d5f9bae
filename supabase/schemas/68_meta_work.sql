-- What the sender calls for Meta's sources, with the secret key. 68_meta_sources.sql has the set-up.

create function private.lacks_fields(held private.source_posts) returns boolean
language sql immutable as $$
  select held.state in ('failed', 'waiting') and not held.post ? 'fields';
$$;

-- Takes, for 40 seconds, up to eight of a source's leads that are due to be fetched, or else the next step of its catch-up.
create function public.lease_meta_source(source uuid) returns json
language plpgsql security definer set search_path = '' as $$
declare
  held private.sources;
  page private.meta_pages;
  leads text[];
begin
  -- The page is read first, so that an admin who saves in between cannot leave an old token under the new version.
  select * into page from private.meta_pages where source_id = source;
  select * into held from private.sources where id = page.source_id and not disabled;
  with taken as (
    update private.source_posts set next_at = now() + interval '40 seconds'
    where id = any (array(
      select id from private.source_posts
      where source_id = held.id and private.lacks_fields(source_posts) and next_at <= now() and page.error is distinct from 'bad_token'
      order by next_at limit 8 for update skip locked
    ))
    returning post ->> 'vendor_id' as id
  )
  select array_agg(id) into leads from taken;
  if leads is null then
    update private.meta_pages set next_at = now() + interval '40 seconds'
    where source_id = held.id and next_at <= now() and version = page.version returning * into page;
  end if;

  return case when page.source_id is not null then json_build_object(
    'version', page.version, 'page', held.settings -> 'page_id', 'mapping', held.mapping,
    'token', held.settings -> 'token', 'app_secret', held.settings -> 'app_secret',
    'leads', coalesce(leads, '{}'), 'is_subscribed', coalesce(page.subscription_problem = '', false),
    'progress', coalesce(page.progress, jsonb_build_object(
      'started_at', private.iso(now()),
      -- Catch-ups overlap, because Meta may list a lead some time after it was made.
      'since', private.iso(greatest(held.created_at, page.caught_up_at - interval '1 hour'))
    ))
  ) end;
end;
$$;
revoke all on function public.lease_meta_source from public, anon, authenticated;
grant execute on function public.lease_meta_source to service_role;

-- A catch-up that fails is never given up.
create function private.note_page_failure(source uuid, failure jsonb) returns void
language sql security definer set search_path = '' as $$
  update private.meta_pages set
    error = failure ->> 'error', reply = failure ->> 'reply', failures = failures + 1, checked_at = now(),
    next_at = least(private.next_attempt('fetch', failures + 1), now() + interval '1 hour')
  where source_id = source;
$$;

-- Takes the leads that could not be fetched, as a JSON array of {id, error, reply} as text. Each is tried again as a delivery
-- would be, and shows as failed from its third attempt on. After a refused token they all wait for another.
create function public.record_meta_failures(source uuid, version integer, failures text) returns void
language plpgsql security definer set search_path = '' as $$
#variable_conflict use_variable
declare
  bad_token jsonb := jsonb_path_query_first(failures::jsonb, '$[*] ? (@.error == "bad_token")');
begin
  perform from private.meta_pages as page where source_id = source and page.version = version for update;
  if not found then
    return;
  elsif bad_token is not null then
    perform private.note_page_failure(source, bad_token);
  end if;
  update private.source_posts as held set
    attempts = attempts + 1, next_at = private.next_attempt('fetch', attempts + 1),
    state = case when attempts >= 2 then 'failed' else state end,
    problem = case when attempts >= 2 then jsonb_build_object('cause', 'notFetched', 'value', coalesce(failure.reply, '')) else problem end
  from jsonb_to_recordset(failures::jsonb) as failure (id text, reply text)
  where held.id = (
    select id from private.source_posts
    where source_id = source and lead_id = private.id_from('meta ' || failure.id) and private.lacks_fields(source_posts) for update skip locked
  );
end;
$$;
revoke all on function public.record_meta_failures from public, anon, authenticated;
grant execute on function public.record_meta_failures to service_role;

-- Takes a `Step` of supabase/functions/deliver/meta-catch-up.ts, as JSON text. The ids that it found are stored in the
-- transaction that moves the catch-up on, so none is passed over.
create function public.record_catch_up(source uuid, version integer, step text) returns void
language plpgsql security definer set search_path = '' as $$
#variable_conflict use_variable
declare
  taken jsonb := step::jsonb;
  unseen jsonb := (
    select jsonb_agg(jsonb_build_object('post', jsonb_build_object('vendor_id', found.id)))
    from jsonb_array_elements_text(taken -> 'leads') as found (id)
    where not exists (select from private.source_posts where source_id = source and lead_id = private.id_from('meta ' || found.id))
  );
begin
  if unseen is not null then
    perform private.lock_revisions();
  end if;
  perform from private.meta_pages as page join private.sources on id = source_id
  where id = source and page.version = version and not disabled for update of page;
  if not found then
    return;
  end if;
  perform public.store_posts(source, unseen::text) where unseen is not null;
  update private.meta_pages set
    checked_at = now(), next_at = now(), progress = taken -> 'progress', page_name = coalesce(taken ->> 'page_name', page_name),
    subscription_problem = coalesce(taken ->> 'subscription_problem', subscription_problem)
  where source_id = source;
  if taken ? 'failure' then
    perform private.note_page_failure(source, taken -> 'failure');
  elsif taken ? 'caught_up_at' then
    update private.meta_pages set
      caught_up_at = (taken ->> 'caught_up_at')::timestamptz, next_at = now() + interval '1 hour', failures = 0, error = null, reply = null
    where source_id = source;
  end if;
exception when sqlstate 'PT429' then
  -- The source has had all the leads that it may for now, so this step is taken again later.
  update private.meta_pages set next_at = now() + interval '5 minutes' where source_id = source;
end;
$$;
revoke all on function public.record_catch_up from public, anon, authenticated;
grant execute on function public.record_catch_up to service_role;
