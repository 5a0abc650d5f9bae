-- How each source fares, and what an admin does about a post that made no lead.

-- A lead that a device has returned after a restore is no longer missing.
create view private.failed_posts as
  select id, source_id, received_at from private.source_posts
  where state = 'failed' and not exists (select from public.form_submissions where id = lead_id);

create function public.list_sources() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'name', name, 'kind', kind, 'url', private.address_of(source), 'secret', secret, 'mapping', mapping, 'disabled', disabled,
      'trouble', trouble,
      'failed', (select count(*) from private.failed_posts where source_id = source.id),
      'waiting', (select count(*) from private.source_posts where source_id = source.id and state = 'waiting'),
      'received_at', (
        select private.iso(received_at) from private.source_posts
        where source_id = source.id and state <> 'test' order by source_posts.received_at desc limit 1
      ),
      'refused', case when refused_at is not null then array[private.iso(refused_since), private.iso(refused_at)] end
    ) order by created_at), '[]')
    from private.sources as source, private.source_trouble(source) as trouble
  );
end;
$$;
revoke all on function public.list_sources from public, anon;
grant execute on function public.list_sources to authenticated;

-- A source's latest 50 posts, or only those that failed. `before` names the last post of the page before.
create function public.read_source_log(source uuid, failed_only boolean default false, before uuid default null) returns jsonb
language plpgsql security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  last_at timestamptz := coalesce((select received_at from private.source_posts where id = before), 'infinity');
begin
  perform private.source(source);
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'lead_id', lead_id, 'post', post, 'name', name, 'repeats', repeats, 'at', private.iso(received_at),
      'state', case when is_back then 'stored' else state end, 'problem', case when not is_back then problem end
    ) order by received_at desc, id desc), '[]')
    from (
      select * from private.source_posts,
        lateral (select state = 'failed' and exists (select from public.form_submissions where id = lead_id)) as lead (is_back)
      where source_id = source and state <> 'gone' and (not failed_only or state = 'failed' and not is_back)
        and received_at <= last_at and (received_at < last_at or id < before)
      order by received_at desc, id desc limit 50
    ) as latest
  );
end;
$$;
revoke all on function public.read_source_log from public, anon;
grant execute on function public.read_source_log to authenticated;

-- Runs a failed post again, as the admin's device reads it with today's mapping, and gives its new state.
-- `reading` is JSON as text, as an item of `store_posts`. With none, the post is discarded.
create function public.settle_failed_post(post uuid, reading text default null) returns text
language plpgsql security definer set search_path = '' as $$
#variable_conflict use_variable
declare
  held private.source_posts;
begin
  perform private.lock_as_admin();
  select * into held from private.source_posts where id = post;
  if held.state is distinct from 'failed' then
    return coalesce(held.state, 'gone');
  elsif reading is null then
    perform private.clear_posts(array[post]);
    return 'gone';
  elsif not reading::jsonb ?| '{lead, problem}' then
    raise sqlstate 'PT400' using message = 'invalid_reading', detail = 'reading must have a lead or a problem.';
  end if;
  return private.settle_post(held, reading::jsonb);
end;
$$;
revoke all on function public.settle_failed_post from public, anon;
grant execute on function public.settle_failed_post to authenticated;
