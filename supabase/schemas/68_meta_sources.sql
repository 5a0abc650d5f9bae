-- Meta's lead ads as a source. Its `settings` are {page_id, app_secret, token}. Meta gives only ids, by a post or to
-- a catch-up, and each is stored as a post that waits. 68_meta_work.sql is how the sender then fetches its fields.

-- How the page of each source that is set up fares.
create table private.meta_pages (
  source_id uuid primary key references private.sources on delete cascade,
  -- It rises when an admin saves or checks, so that the outcome of an earlier request is dropped.
  version integer not null default 0,
  -- When Meta was last asked. Null while an admin waits for its answer.
  checked_at timestamptz,
  page_name text,
  -- Null until the sender has tried to make Meta post this page's leads, and then '' or why it could not.
  subscription_problem text,

  -- The start of the last catch-up that read every form to its end.
  caught_up_at timestamptz,
  -- How far the one under way has come, as `Progress` in supabase/functions/deliver/meta-catch-up.ts.
  progress jsonb,
  -- A lease moves it ahead, so a sender that dies loses nothing.
  next_at timestamptz not null default now(),
  -- The failures since the last complete catch-up, and the last of them. After `bad_token`, no lead is fetched.
  failures integer not null default 0,
  error text,
  reply text
);
alter table private.meta_pages enable row level security;

-- The source with this id, if the caller is an admin and it is Meta's.
create function private.meta_source(source uuid) returns private.sources
language plpgsql security definer set search_path = '' as $$
declare
  held private.sources := private.source(source);
begin
  if held.kind <> 'meta' then
    raise sqlstate 'PT404' using message = 'unknown_source';
  end if;
  return held;
end;
$$;

-- Has the sender ask Meta now: for the page's name, for the leads that were missed, and for each lead that is still to fetch.
create function public.check_meta_source(source uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.meta_source(source);
  update private.meta_pages set
    version = version + 1, checked_at = null, subscription_problem = null, progress = null, next_at = now(), failures = 0, error = null, reply = null
  where source_id = source;
  update private.source_posts set next_at = now(), attempts = 0 where id = any (array(
    select id from private.source_posts where source_id = source and private.lacks_fields(source_posts) for update skip locked
  ));
end;
$$;
revoke all on function public.check_meta_source from public, anon;
grant execute on function public.check_meta_source to authenticated;

-- A secret that is left out stays as it is.
create function public.set_up_meta_source(source uuid, page text, app_secret text default null, token text default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  held jsonb;
begin
  perform private.lock_as_admin();
  held := (private.meta_source(source)).settings;
  page := btrim(page);
  app_secret := btrim(coalesce(app_secret, held ->> 'app_secret', ''));
  if not private.is_meta_id(page) then
    raise sqlstate 'PT400' using message = 'invalid_page';
  elsif app_secret !~ '^[A-Za-z0-9]{16,64}$' then
    raise sqlstate 'PT400' using message = 'invalid_app_secret';
  end if;
  update private.sources set refused_at = null, settings = jsonb_build_object(
    'page_id', page, 'app_secret', app_secret, 'token', private.checked_meta_token(coalesce(token, held ->> 'token'))
  ) where id = source;
  insert into private.meta_pages (source_id) values (source) on conflict do nothing;
  update private.meta_pages set page_name = null, caught_up_at = null where source_id = source and page <> held ->> 'page_id';
  perform public.check_meta_source(source);
end;
$$;
revoke all on function public.set_up_meta_source from public, anon;
grant execute on function public.set_up_meta_source to authenticated;

-- `page` is null until it is set up. Neither secret is ever given back.
create function public.read_meta_source(source uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  held private.sources := private.meta_source(source);
begin
  return jsonb_build_object('page', (
    select jsonb_build_object(
      'id', held.settings -> 'page_id', 'name', page_name, 'caught_up_at', private.iso(caught_up_at),
      'error', error, 'reply', reply, 'subscription_problem', nullif(subscription_problem, ''),
      'state', case
        when held.disabled then 'disabled'
        when private.source_trouble(held) = 'stalled' then 'stalled'
        when checked_at is null then 'checking'
        when error is not null then 'failing'
        when progress is not null then 'catching_up'
        else 'working'
      end
    ) from private.meta_pages where source_id = source
  ));
end;
$$;
revoke all on function public.read_meta_source from public, anon;
grant execute on function public.read_meta_source to authenticated;
