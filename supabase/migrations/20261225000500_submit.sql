-- How many submissions each address has sent in its current ten minutes.
create table private.submission_counts (
  address_hash text primary key,
  since timestamptz not null default now(),
  total integer not null
);
alter table private.submission_counts enable row level security;

create function private.count_submissions(added integer) returns void
language plpgsql security definer set search_path = '' as $$
declare
  headers json := coalesce(nullif(current_setting('request.headers', true), ''), '{}');
  -- The caller can write the first x-forwarded-for entry; the last one is the proxy's own.
  address text := coalesce(
    headers ->> 'cf-connecting-ip', btrim(substring(headers ->> 'x-forwarded-for' from '[^,]*$')), ''
  );
  allowed integer := (select submission_limit from public.sync_state);
  used integer;
begin
  delete from private.submission_counts where since <= now() - interval '10 minutes';
  insert into private.submission_counts as counts (address_hash, total) values (md5(address), added)
  on conflict (address_hash) do update set total = counts.total + added
  returning total into used;
  if used > allowed then
    raise sqlstate 'PT429'
      using message = format('At most %s submissions per 10 minutes from one address', allowed);
  end if;
end;
$$;

create function private.is_flat(value jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select case when jsonb_typeof(value) = 'object' then not exists (
    select from jsonb_each(value) as entry where jsonb_typeof(entry.value) in ('object', 'array')
  ) else false end;
$$;

-- Required fields are not checked: a queued lead may be older than a change to the form.
create function private.submission_problem(item jsonb) returns text
language sql immutable set search_path = '' as $$
  select case
    when octet_length(item::text) > 16384 then 'too_large: at most 16 KB a submission'
    when coalesce(item ->> 'id', '') !~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
      then 'invalid_id: id must be a UUID'
    when coalesce(item ->> 'form_id', '') !~ '^[a-z0-9_-]{1,40}$'
      then 'invalid_form: form_id must be 1 to 40 lower-case letters, digits, _ or -'
    when exists (
      select from unnest(array['data', 'context', 'rating']) as part
      where item ? part and not private.is_flat(item -> part)
    ) then 'nested: data, context and rating must be objects with flat values'
    when item ? 'rating' and coalesce(item #>> '{rating,version}', '') !~ '^\d{1,9}$'
      then 'invalid_rating: rating.version must be a whole number'
  end;
$$;

-- A device's clock can say anything, and that must not cost a lead.
create function private.device_time(claimed text) returns timestamptz
language plpgsql stable set search_path = '' as $$
begin
  return case when claimed ~ '^2\d{3}-' then least(claimed::timestamptz, now()) else now() end;
exception when data_exception then
  return now();
end;
$$;

-- Gives 'stored', 'known', or the reason for a rejection.
create function private.store_submission(item jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  problem text := private.submission_problem(item);
  item_id uuid;
begin
  if problem is not null then
    return problem;
  end if;
  item_id := item ->> 'id';

  if exists (select from public.form_submissions where id = item_id) then
    -- A repeat changes nothing but the rating, and only the tablet that took the lead may do that.
    update public.form_submissions set rating = coalesce(rating, '{}') || (item -> 'rating')
    where id = item_id
      and context ->> 'device_id' = item #>> '{context,device_id}'
      and (item #>> '{rating,version}')::integer > coalesce((rating ->> 'version')::integer, 0);
    return 'known';
  elsif exists (select from public.erased_submissions where id = item_id) then
    return 'known';
  elsif not item ? 'data' then
    return 'unknown_submission: there is no data, and no submission with this id to rate';
  end if;

  insert into public.form_submissions (id, form_id, data, context, rating, suspected_spam, captured_at)
  values (
    item_id, item ->> 'form_id', item -> 'data', coalesce(item -> 'context', '{}'), item -> 'rating',
    coalesce(item #> '{context,trap}' = 'true', false), private.device_time(item ->> 'captured_at')
  );
  return 'stored';
end;
$$;

-- Takes a JSON array of submissions and answers each with a receipt or a reason. Sending one again
-- gives the same receipt and no second row. The array travels as text so that one item which
-- Postgres cannot hold fails alone, instead of failing the call before it starts.
create function public.submit_forms(batch text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  items json[];
  item json;
  item_id text;
  outcome text;
  added integer := 0;
  answers jsonb := '[]';
begin
  if octet_length(batch) > 100 * 17408 then
    raise sqlstate 'PT413' using message = 'At most 100 submissions a call, 16 KB each';
  end if;
  begin
    items := array(select json_array_elements(batch::json));
  exception when data_exception or program_limit_exceeded then
    raise sqlstate 'PT400' using message = 'batch must be a JSON array of flat submissions, as text';
  end;
  if cardinality(items) > 100 then
    raise sqlstate 'PT413' using message = 'At most 100 submissions a call';
  end if;

  perform private.lock_revisions();
  perform private.empty_old_trash();
  foreach item in array items loop
    -- Only bad data is a rejection. Any other error fails the call, and the device tries again.
    begin
      item_id := item::jsonb ->> 'id';
      outcome := private.store_submission(item::jsonb);
    exception when data_exception or program_limit_exceeded then
      item_id := substring(item::text from '"id"\s*:\s*"([0-9a-fA-F-]{36})"');
      outcome := 'invalid_text: holds a NUL, half a surrogate pair or a number out of range';
    end;
    added := added + (outcome = 'stored')::integer;
    answers := answers || case
      when outcome in ('stored', 'known') then jsonb_build_object('id', item_id, 'status', 'received')
      else jsonb_build_object('id', item_id, 'status', 'rejected', 'reason', outcome)
    end;
  end loop;

  -- Repeats are free. Going over the limit undoes the whole call.
  if added > 0 then
    perform private.count_submissions(added);
  end if;
  return answers;
end;
$$;

revoke all on all functions in schema private from public, anon, authenticated;
revoke all on function public.submit_forms from public;
grant execute on function public.submit_forms to anon, authenticated, service_role;
