-- What one call of submit_forms can cost is bounded, and every check comes before the lock that
-- all writers share. docs/limits.md lists the limits.

-- True if the brackets outside strings are balanced and nest no deeper than `levels`.
-- This check and the next read JSON as text, in one pass, because parsing it is what can be costly.
create function private.nests_within(source text, levels integer) returns boolean
language plpgsql immutable set search_path = '' as $$
declare
  plain constant text := '[^]["{}]|"(?:[^"\\]|\\.)*"';
  pattern text := '(?:' || plain || ')*';
begin
  for level in 1..levels loop
    pattern := '(?:' || plain || '|[[{]' || pattern || '[]}])*';
  end loop;
  return source ~ ('^' || pattern || '$');
end;
$$;

-- Postgres writes numbers out in full, so the 8 bytes of 1e131071 would become 128 KB.
create function private.has_long_exponent(source text) returns boolean
language sql immutable set search_path = '' as $$
  select source ~ '^(?:[^"]|"(?:[^"\\]|\\.)*")*[eE][-+]?0*[1-9][0-9][0-9]';
$$;

-- A batch's items, still unparsed. It refuses the whole call if the batch is too large or is no array.
create function private.split_batch(batch text) returns json[]
language plpgsql immutable set search_path = '' as $$
declare
  items json[];
begin
  if octet_length(batch) > 262144 then
    raise sqlstate 'PT413' using message = 'At most 256 KB a call, and 100 submissions of up to 16 KB each';
  end if;
  if private.nests_within(batch, 8) then
    items := array(select json_array_elements(batch::json) limit 101);
  else
    raise invalid_text_representation;
  end if;
  if cardinality(items) > 100 then
    raise sqlstate 'PT413' using message = 'At most 100 submissions a call';
  end if;
  return items;
exception when data_exception then
  raise sqlstate 'PT400' using message = 'batch must be a JSON array, as text, at most 8 levels deep';
end;
$$;

-- Why an item is refused, or null. Required fields are not checked: a queued lead may be older than a change to the form.
create function private.submission_problem(item jsonb) returns text
language plpgsql immutable set search_path = '' as $$
declare
  nested constant text := 'nested: data, context and rating must be objects with flat values';
  part jsonb;
begin
  -- Depth comes first because it makes counting costly. The count starts with the item itself.
  if item @? 'strict $.**{3}' then
    return nested;
  elsif jsonb_path_query_array(item, 'strict $.**') -> 101 is not null then
    return 'too_large: at most 100 values a submission';
  elsif octet_length(item::text) > 16384 then
    return 'too_large: at most 16 KB a submission';
  elsif coalesce(item ->> 'id', '') !~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then
    return 'invalid_id: id must be a UUID';
  elsif coalesce(item ->> 'form_id', '') !~ '^[a-z0-9_-]{1,40}$' then
    return 'invalid_form: form_id must be 1 to 40 lower-case letters, digits, _ or -';
  end if;
  foreach part in array array[item -> 'data', item -> 'context', item -> 'rating'] loop
    if jsonb_typeof(part) <> 'object'
      or part @? 'strict $.* ? (@.type() == "object" || @.type() == "array")' then
      return nested;
    end if;
  end loop;
  if item ? 'rating' and coalesce(item #>> '{rating,version}', '') !~ '^[0-9]{1,9}$' then
    return 'invalid_rating: rating.version must be a whole number';
  end if;
  return null;
end;
$$;

-- The caller's network address. They can write the first x-forwarded-for entry; the last one is the proxy's own.
create function private.caller_address() returns text
language plpgsql stable set search_path = '' as $$
declare
  headers json := coalesce(nullif(current_setting('request.headers', true), ''), '{}');
begin
  return coalesce(headers ->> 'cf-connecting-ip', btrim(split_part(headers ->> 'x-forwarded-for', ',', -1)), '');
end;
$$;

-- How many submissions each address has sent in its current ten minutes.
create table private.submission_counts (
  address_hash text primary key,
  since timestamptz not null default now(),
  total integer not null
);
alter table private.submission_counts enable row level security;

-- Going over the limit undoes the whole call. It waits only for calls from the same address.
create function private.count_submissions(added integer) returns void
language plpgsql security definer set search_path = '' as $$
declare
  allowed integer := (select submission_limit from public.sync_state);
  cutoff timestamptz := now() - interval '10 minutes';
  used integer;
begin
  insert into private.submission_counts as counts (address_hash, total) values (md5(private.caller_address()), added)
  on conflict (address_hash) do update set
    total = case when counts.since > cutoff then counts.total else 0 end + added,
    since = case when counts.since > cutoff then counts.since else now() end
  returning total into used;
  if used > allowed then
    raise sqlstate 'PT429'
      using message = format('At most %s submissions per 10 minutes from one address', allowed);
  end if;
  delete from private.submission_counts where address_hash in (
    select address_hash from private.submission_counts where since <= cutoff for update skip locked
  );
end;
$$;
