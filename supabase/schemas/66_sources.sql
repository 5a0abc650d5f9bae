-- Who posts leads to us: portals, Google's forms and Meta's. The receiver in supabase/functions/receive takes their posts.

create table private.sources (
  id uuid primary key default gen_random_uuid(),
  -- Its row in the results. A lead keeps the name that it came under.
  name text not null,
  kind text not null check (kind in ('webhook', 'google', 'meta')),
  -- The end of a webhook's address, Google's `google_key`, or Meta's verify token.
  secret text not null default replace(gen_random_uuid()::text, '-', ''),
  -- What an admin said each field is, where the guess was wrong: see src/domain/sources/read-post.ts.
  mapping jsonb not null default '{}' check (jsonb_typeof(mapping) = 'object'),
  -- What its kind needs besides, secrets included. No admin's call gives it back.
  settings jsonb not null default '{}',
  -- A restore brought it back. It takes nothing until an admin saves it again.
  disabled boolean not null default false,
  created_at timestamptz not null default now(),
  -- When posts with the wrong secret last came, to the minute, and when they began. They are news until an admin dismisses them.
  refused_at timestamptz,
  refused_since timestamptz
);
create unique index on private.sources (lower(name));
alter table private.sources enable row level security;

-- The source with this id. It refuses a caller who is not an admin, and an id that is not a source's.
create function private.source(source uuid) returns private.sources
language plpgsql security definer set search_path = '' as $$
declare
  held private.sources;
begin
  perform private.require_admin();
  select * into held from private.sources where id = source;
  if not found then
    raise sqlstate 'PT404' using message = 'unknown_source';
  end if;
  return held;
end;
$$;

-- Where a source posts. A hosted project names itself in each session's token. The embedded backend is wherever the caller reached it.
create function private.address_of(source private.sources) returns text
language plpgsql stable security definer set search_path = '' as $$
declare
  headers json := coalesce(nullif(current_setting('request.headers', true), ''), '{}');
begin
  return concat(
    coalesce(
      substring(auth.jwt() ->> 'iss' from '^(https?://.+)/auth/v1$'),
      coalesce(headers ->> 'x-forwarded-proto', 'http') || '://' || (headers ->> 'host')
    ),
    '/functions/v1/receive/', source.id, case source.kind when 'webhook' then '/' || source.secret end
  );
end;
$$;

-- Creates the source of that name, or renames the one with that id, and turns it on. A name that is there already, in any
-- case, gives that source again. It is refused if that one is of another kind, or with `only_new`.
create function public.save_source(name text, kind text, source uuid default null, only_new boolean default false) returns jsonb
language plpgsql security definer set search_path = '' as $$
#variable_conflict use_variable
declare
  title text := btrim(regexp_replace(normalize(name), '\s+', ' ', 'g'));
  saved private.sources;
begin
  perform private.lock_as_admin();
  select * into saved from private.sources as held where lower(held.name) = lower(title);
  -- The results put their own rows in brackets.
  if coalesce(length(title), 0) not between 1 and 80 or title like '(%' then
    raise sqlstate 'PT400' using message = 'invalid_source_name';
  elsif coalesce(kind, '') not in ('webhook', 'google', 'meta') then
    raise sqlstate 'PT400' using message = 'invalid_kind', detail = 'kind must be webhook, google or meta.';
  elsif saved.id is not null and (only_new or saved.id <> source or saved.kind <> kind) then
    raise sqlstate 'PT409' using message = 'source_name_taken';
  elsif source is not null then
    saved := private.source(source);
  elsif saved.id is null and (select count(*) from private.sources) >= 50 then
    raise sqlstate 'PT409' using message = 'too_many_sources';
  elsif saved.id is null then
    insert into private.sources (name, kind) values (title, kind) returning * into saved;
  end if;
  update private.sources set name = case when source is null then saved.name else title end, disabled = false where id = saved.id;
  return jsonb_build_object('id', saved.id, 'url', private.address_of(saved), 'secret', saved.secret);
end;
$$;
revoke all on function public.save_source from public, anon;
grant execute on function public.save_source to authenticated;

-- The old secret stops at once, since the usual reason is that it has leaked.
create function public.replace_source_secret(source uuid) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  saved private.sources := private.source(source);
begin
  update private.sources set secret = default where id = source returning * into saved;
  return jsonb_build_object('id', saved.id, 'url', private.address_of(saved), 'secret', saved.secret);
end;
$$;
revoke all on function public.replace_source_secret from public, anon;
grant execute on function public.replace_source_secret to authenticated;

-- `fields` is a JSON object, as text. Each of its fields takes that target from now on, and the others keep theirs.
create function public.map_source(source uuid, fields text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  merged jsonb;
begin
  perform private.source(source);
  if jsonb_typeof(fields::jsonb) is distinct from 'object' or fields::jsonb @? 'strict $.* ? (@.type() != "string")' then
    raise sqlstate 'PT400' using message = 'invalid_mapping', detail = 'fields must be a JSON object whose values are texts.';
  end if;
  update private.sources set mapping = mapping || fields::jsonb where id = source returning mapping into merged;
  if octet_length(merged::text) > 65536 then
    raise sqlstate 'PT413' using message = 'invalid_mapping', detail = 'A mapping may hold at most 64 KB.';
  end if;
end;
$$;
revoke all on function public.map_source from public, anon;
grant execute on function public.map_source to authenticated;

-- Its leads stay. Its log goes with it and may be long, so this does not take the writers' lock.
create function public.remove_source(source uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  delete from private.sources where id = source;
end;
$$;
revoke all on function public.remove_source from public, anon;
grant execute on function public.remove_source to authenticated;

-- For the receiver, with the secret key. Null if there is no such source.
create function public.find_source(source text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select to_jsonb(held) from private.sources as held where id::text = lower(source);
$$;
revoke all on function public.find_source from public, anon, authenticated;
grant execute on function public.find_source to service_role;

-- A sender with an old secret loses leads without anyone knowing, so the panel shows that it was turned away.
create function public.note_refusal(source uuid) returns void
language sql security definer set search_path = '' as $$
  update private.sources set refused_at = now(), refused_since = case when refused_at is null then now() else refused_since end
  where id = source and coalesce(refused_at < now() - interval '1 minute', true);
$$;
revoke all on function public.note_refusal from public, anon, authenticated;
grant execute on function public.note_refusal to service_role;

create function public.dismiss_refusals(source uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.source(source);
  update private.sources set refused_at = null where id = source;
end;
$$;
revoke all on function public.dismiss_refusals from public, anon;
grant execute on function public.dismiss_refusals to authenticated;
