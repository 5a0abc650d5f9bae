-- Sources that post leads, and their log.

alter table public.form_submissions drop constraint form_submissions_came_by_check,
  add constraint form_submissions_came_by_check check (came_by in ('form', 'stand', 'typed', 'import', 'source', 'script', 'restore'));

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

-- Each source's log. A post and its lead are stored in one transaction, and only then is its sender told of success.

create table private.source_posts (
  id uuid primary key default gen_random_uuid(),
  source_id uuid not null references private.sources on delete cascade,
  -- It is `waiting` while only its vendor has its fields. One that is `gone` was erased or discarded, and only keeps a repeat out.
  state text not null check (state in ('stored', 'failed', 'waiting', 'test', 'gone')),
  -- The id that its lead has, or will have. It follows from the vendor's own id where there is one.
  lead_id uuid not null,
  -- A hash of its fields, which tells a repeat where there is no vendor's id.
  fingerprint uuid,
  -- As `Post` in src/domain/sources/post.ts.
  post jsonb,
  -- What was read as the person's name, and why it made no lead: {"cause", "value"}.
  name text,
  problem jsonb,
  -- Of a post with no lead: whatever looks like an e-mail or a phone in it, for an erasure to find it by.
  contacts text[],
  received_at timestamptz not null default clock_timestamp(),
  -- When it last came, and how many times after the first.
  seen_at timestamptz not null default now(),
  repeats integer not null default 0
);
create unique index on private.source_posts (lead_id, source_id);
create index on private.source_posts (source_id, received_at);
create index on private.source_posts (source_id, fingerprint) where fingerprint is not null;
create index on private.source_posts (source_id, state, received_at) where state in ('failed', 'waiting');
create index on private.source_posts (seen_at) where state not in ('failed', 'waiting');
create index on private.source_posts using gin (contacts) where contacts is not null;
alter table private.source_posts enable row level security;

-- E-mails, and the last eight digits of each number, since a post that failed may lack its area code.
create function private.contacts_in(written text) returns text[]
language sql immutable set search_path = '' as $$
  select array(
    select found[1] from regexp_matches(lower(written), '[[:alnum:]._+-]{1,64}@[[:alnum:].-]{0,200}[[:alnum:]]', 'g') as found
    union
    select right(regexp_replace(found[1], '\D', '', 'g'), 8) from regexp_matches(written, '\d[\d ().-]{6,20}\d', 'g') as found
  );
$$;

create function private.contacts_of(post jsonb) returns text[]
language sql immutable set search_path = '' as $$
  select private.contacts_in(string_agg(field ->> 1, ' | ')) from jsonb_array_elements(post -> 'fields') as field;
$$;

-- Ends a post as `reading` says: {name, lead: {data, context, note, captured_at}} or {name, problem}. Call it holding the writers' lock.
create function private.settle_post(held private.source_posts, reading jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  source private.sources;
  lead jsonb := reading -> 'lead';
  why text;
begin
  select * into source from private.sources where id = held.source_id;
  held.problem := reading -> 'problem';
  if held.post @> '{"test": true}' then
    held.state := 'test';
  elsif exists (select from public.erased_submissions where id = held.lead_id) then
    held.state := 'gone';
  elsif exists (select from public.form_submissions where id = held.lead_id) then
    -- Another source brought it, or a device has returned it after a restore.
    held.state := 'stored';
  elsif jsonb_typeof(lead -> 'data') = 'object' then
    why := private.submission_problem((lead - 'note') || jsonb_build_object('id', held.lead_id, 'form_id', 'contact'));
    held.state := case when why is null then 'stored' else 'failed' end;
    held.problem := jsonb_build_object('cause', 'refused', 'value', why);
    insert into public.form_submissions (id, form_id, data, context, captured_at, came_by)
    select held.lead_id, 'contact', lead -> 'data',
      coalesce(lead -> 'context', '{}') || jsonb_build_object('source_id', source.id, 'source_name', source.name),
      least(private.device_time(coalesce(lead ->> 'captured_at', private.iso(held.received_at))), held.received_at), 'source'
    where why is null;
    insert into public.activities (person_id, kind, data)
    select held.lead_id, 'note', jsonb_build_object('text', lead -> 'note', 'imported', true) where why is null and lead ->> 'note' <> '';
  else
    held.state := case when held.problem is null then 'waiting' else 'failed' end;
  end if;

  update private.source_posts set
    state = held.state, seen_at = now(),
    post = case when held.state <> 'gone' then held.post end,
    name = case when held.state <> 'gone' then nullif(left(reading ->> 'name', 200), '') end,
    problem = case when held.state in ('failed', 'test') then held.problem end,
    contacts = case when held.state in ('failed', 'test') then private.contacts_of(held.post) end
  where id = held.id;
  return held.state;
end;
$$;

-- For the receiver and the sender, with the secret key. It takes a JSON array of {post, digest, name, lead, problem} as text, and
-- answers each with its lead's `id` and a `status`: a post's state, or `repeat`. A post that waits, or whose fetching failed,
-- takes the fields that it lacked. Going over the limit undoes the whole call.
create function public.store_posts(source uuid, posts text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  kind text;
  item jsonb;
  held private.source_posts;
  vendors_id uuid;
  hash uuid;
  has_added boolean := false;
  answers jsonb := '[]';
  status text;
begin
  perform private.lock_revisions();
  select sources.kind into kind from private.sources where id = source and not disabled;
  if not found then
    raise sqlstate 'PT404' using message = 'unknown_source';
  end if;

  for item in select jsonb_array_elements(posts::jsonb) loop
    held := null;
    vendors_id := null;
    hash := null;
    if item -> 'post' @> '{"test": true}' then
      -- Each test shows in the log. One that was announced by its id alone takes that row.
      select * into held from private.source_posts
      where source_id = source and state in ('waiting', 'failed') and lead_id = private.id_from(kind || ' ' || (item #>> '{post,vendor_id}'));
    elsif item #>> '{post,vendor_id}' <> '' then
      -- Google's and Meta's ids are unique whichever source brings them. A portal's are only its own.
      vendors_id := private.id_from(case kind when 'webhook' then source::text else kind end || ' ' || (item #>> '{post,vendor_id}'));
      select * into held from private.source_posts where lead_id = vendors_id and source_id = source;
    else
      hash := private.id_from(source || (item ->> 'digest'));
      select * into held from private.source_posts
      where source_id = source and fingerprint = hash and (state = 'failed' or seen_at > now() - interval '7 days');
    end if;

    if held.id is null and (private.person_named(vendors_id)).id is null
      and not exists (select from public.erased_submissions where id = vendors_id) then
      insert into private.source_posts (source_id, state, lead_id, fingerprint)
      values (source, 'waiting', coalesce(vendors_id, gen_random_uuid()), hash) returning * into held;
      has_added := true;
    elsif held.id is null or held.state not in ('waiting', 'failed') or held.post ? 'fields'
      or not (item -> 'post' ? 'fields' or item ? 'problem') then
      update private.source_posts set repeats = repeats + 1, seen_at = now() where id = held.id;
      answers := answers || jsonb_build_object('id', coalesce(held.lead_id, vendors_id), 'status', 'repeat');
      continue;
    end if;
    held.post := item -> 'post';
    status := private.settle_post(held, item);
    answers := answers || jsonb_build_object('id', held.lead_id, 'status', status);
  end loop;

  if has_added and exists (
    select from private.source_posts where source_id = source and received_at > now() - interval '10 minutes' offset 2000
  ) then
    raise sqlstate 'PT429' using message = 'At most 2000 new leads per 10 minutes from one source';
  end if;
  return answers;
end;
$$;
revoke all on function public.store_posts from public, anon, authenticated;
grant execute on function public.store_posts to service_role;

-- A post that made no lead stays until an admin deals with it. The rest lasts 30 days.
create function private.prune_posts() returns void
language plpgsql security definer set search_path = '' as $$
begin
  delete from private.source_posts where id = any (array(
    select id from private.source_posts where state not in ('failed', 'waiting') and seen_at < now() - interval '30 days'
    order by seen_at limit 200 for update skip locked
  ));
end;
$$;

create function private.clear_posts(posts uuid[]) returns void
language plpgsql security definer set search_path = '' as $$
begin
  update private.source_posts set state = 'gone', post = null, name = null, problem = null, contacts = null, seen_at = now()
  where id = any (posts);
end;
$$;

-- Clears the post that a lead came in. With `whole_person`, also each post that made no lead and is about the same person:
-- it has a contact of theirs and no other person's name, or their full name and no contact.
create function private.forget_posts(lead public.form_submissions, whole_person boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  own text[];
  names text[];
begin
  perform private.clear_posts(array(select id from private.source_posts where lead_id = lead.id));
  if not whole_person then
    return;
  end if;
  own := array(
    select contact from unnest(private.contacts_in(concat_ws(
      ' | ', lead.phone_key, lead.email_key, left(lead.data ->> 'phone', 254), left(lead.data ->> 'email', 254)
    ))) as contact where not private.is_filler(contact)
  );
  names := array[lead.name_key, private.name_key(lead.data ->> 'name')];
  perform private.clear_posts(array(
    select id from private.source_posts, unnest(names) as known
    where contacts is not null and (
      contacts && own and (name is null or known = '' or private.names_fit(string_to_array(known, ' '), string_to_array(private.name_key(name), ' ')))
      or contacts = '{}' and known like '% %' and known = private.name_key(name)
    )
  ));
end;
$$;

-- A restore keeps today's log, and may take away a lead that it tells of. That post then waits to be run again.
create function private.reopen_lost_posts() returns void
language sql security definer set search_path = '' as $$
  update private.source_posts set state = 'failed', problem = '{"cause": "restored", "value": ""}', contacts = private.contacts_of(post)
  where state = 'stored' and not exists (select from public.form_submissions where id = lead_id);
$$;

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

create or replace function private.after_deleting(lead public.form_submissions, person uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  why text := coalesce(nullif(current_setting('vitrine.deleting', true), ''), 'asked');
begin
  perform private.forget_joins(lead.id);
  delete from public.activities where person_id = lead.id;
  if why = 'withdrawn' then
    -- No destination had been told of it.
    perform private.withdraw(lead.id, person);
  else
    perform private.bury(lead.id, lead.context, jsonb_build_object('person', person));
    perform private.forget_deliveries(lead.id, lead.form_id, lead.context);
    perform private.forget_posts(lead, why = 'asked' and person is null);
  end if;
  if why = 'asked' and person is null and not private.is_spam(lead) and not lead.context @> '{"test": true}' then
    -- As the team had corrected them, and as they were sent.
    insert into private.erased_people
    select private.contact_hashes(
      array[lead.phone_key, lead.email_key, private.phone_key(left(lead.data ->> 'phone', 254)), private.email_key(left(lead.data ->> 'email', 254))],
      name, true
    ), lead.id
    from unnest(array[lead.name_key, private.name_key(lead.data ->> 'name')]) as name on conflict do nothing;
  end if;
  update public.form_submissions set revision = default where id = person;
end;
$$;

create or replace function private.erase_lead(lead_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.forget_posts(lead, true) from public.form_submissions as lead where id = lead_id;
  perform private.delete_leads(array[lead_id], 'cleared');
  if not exists (select from public.erased_submissions where id = lead_id) then
    perform private.bury(lead_id, '{}');
    insert into private.deliveries (destination_id, event, lead_id)
    select id, 'lead.erased', erase_lead.lead_id from private.destinations where 'lead.erased' = any (events) for key share;
  end if;
end;
$$;

create or replace function private.keep_up() returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  has_work boolean := exists (select from private.handovers) or exists (select from private.expired);
  leaver uuid;
  ends timestamptz;
begin
  if not has_work then
    perform private.clear_removed_destination(), private.prune_posts();
    return false;
  elsif not pg_try_advisory_xact_lock(hashtext('vitrine upkeep')) then
    return false;
  end if;
  perform private.lock_revisions();
  ends := clock_timestamp() + private.moment();
  leaver := (select owner from private.handovers order by handed limit 1);
  if leaver is not null then
    perform private.hand_on_for_a_moment(leaver, 5);
  end if;
  while private.erase_expired() and clock_timestamp() < ends loop
  end loop;
  return true;
end;
$$;

create or replace function public.finish_restore(address text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  first_admin uuid := (select id from private.places where email = lower(btrim(address)) and role = 'admin');
  webhooks jsonb := private.form_webhooks();
begin
  if first_admin is null then
    raise sqlstate 'PT404' using message = 'unknown_admin',
      hint = 'Give the address of an admin in the backup, or first add one as docs/deploy.md says under "The first admin".';
  end if;
  -- A new epoch makes every device read everything again.
  update public.sync_state set epoch = gen_random_uuid() where singleton;
  delete from auth.sessions where true;
  update public.admins set on_hold = user_id <> first_admin where user_id is not null;
  update public.admins set invitation_expires_at = now() where invitation_hash is not null;
  delete from private.destinations where kind = 'push';
  update private.destinations set disabled = true where true;
  update private.sources set disabled = true where true;
  perform private.fit_restored_rows('{}');
  return jsonb_build_object(
    'on_hold', array(select email from private.places where on_hold order by email),
    'destinations_turned_off', array(select name from private.destinations where kind in ('webhook', 'meta') order by name),
    'sources_turned_off', array(select name from private.sources order by name),
    'form_webhooks_cleared', webhooks
  );
end;
$$;

-- Postgres lets everyone call a new function. This comes last, so that it covers all the private ones.
revoke all on all functions in schema private from public, anon, authenticated;
