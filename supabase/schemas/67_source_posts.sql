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
  repeats integer not null default 0,
  -- Of a post whose fields the sender has to fetch: its failed attempts, and the next one, which is null once it is given up.
  attempts integer not null default 0,
  next_at timestamptz default now()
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
