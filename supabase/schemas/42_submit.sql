-- How a lead arrives from a form.

-- What a valid item asks for: 'new', 'rating' for anything that a repeat adds, 'nothing', or else the reason for a rejection.
create function private.submission_effect(item jsonb) returns text
language plpgsql stable security definer set search_path = '' as $$
declare
  item_id uuid := item ->> 'id';
  held public.form_submissions;
begin
  select * into held from public.form_submissions where id = item_id;
  if not found then
    return case when exists (select from public.erased_submissions where id = item_id) then 'nothing' else 'new' end;
  elsif private.has_later_rating(held, item) or private.is_other_copy(held, item) or private.adds_rating(held, item) then
    return case
      when octet_length((coalesce(held.rating, '{}') || (item -> 'rating'))::text) > 4096
      then 'too_large: at most 4 KB a rating, earlier ones included'
      else 'rating'
    end;
  elsif item ? 'rating' and not item ? 'data' and item -> 'context' ? 'device_id' and not held.context ? 'device_id' then
    -- A restore took this tablet's copy away. With no receipt, the tablet keeps the rating until that copy is back.
    return 'unknown_submission: there is no data, and no copy from this tablet to rate';
  end if;
  return 'nothing';
end;
$$;

-- Stores a valid item, or what it adds. Call it holding the lock. Gives the reason for a rejection, or null.
create function private.store_submission(item jsonb, way text) returns text
language plpgsql security definer set search_path = '' as $$
declare
  effect text := private.submission_effect(item);
begin
  item := private.with_later_answers(item - 'answers' - 'chosen');
  if effect = 'rating' then
    perform private.add_to_submission(item);
  elsif effect = 'new' and item ? 'data' then
    insert into public.form_submissions (id, form_id, data, context, rating, suspected_spam, captured_at, came_by)
    values (
      (item ->> 'id')::uuid, item ->> 'form_id', (item -> 'data') || coalesce(item -> 'answers', '{}'),
      coalesce(item -> 'context', '{}') || coalesce(item -> 'chosen', '{}'), item -> 'rating',
      coalesce(item #> '{context,trap}' = 'true', false), private.device_time(left(item ->> 'captured_at', 40)), way
    );
  elsif effect = 'new' then
    return 'unknown_submission: there is no data, and no submission with this id to rate';
  elsif effect <> 'nothing' then
    return effect;
  end if;
  return null;
end;
$$;

-- Checks and stores each item, and gives its receipt or its reason.
create function private.store_batch(batch text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  sent json[] := private.split_batch(batch);
  items jsonb[];
  ids text[];
  reasons text[];
  to_store integer[] := '{}';
  counted integer := 0;
  effect text;
  place integer;
begin
  for place in 1..cardinality(sent) loop
    -- Only bad data is a rejection. Any other error fails the call, and the device tries again.
    begin
      if private.has_long_exponent(sent[place]::text) then
        effect := 'invalid_number: an exponent has at most 2 digits';
      else
        items[place] := sent[place]::jsonb;
        effect := coalesce(private.submission_problem(items[place]), private.submission_effect(items[place]));
      end if;
    exception when data_exception or program_limit_exceeded then
      effect := 'invalid_text: holds a NUL, half a surrogate pair or a number out of range';
    end;
    ids[place] := coalesce(
      case when jsonb_typeof(items[place] -> 'id') in ('string', 'number') then left(items[place] ->> 'id', 100) end,
      substring(sent[place]::text from '"id"\s*:\s*"([0-9a-fA-F-]{36})"')
    );
    if effect in ('new', 'rating') then
      to_store := to_store || place;
    elsif effect <> 'nothing' then
      reasons[place] := effect;
    end if;
    counted := counted + (effect <> 'nothing')::integer;
  end loop;

  -- Plain repeats are free, so a tablet whose reply was lost always gets its receipts.
  if counted > 0 then
    perform private.count_submissions(counted);
  end if;
  perform private.erase_expired();
  if cardinality(to_store) > 0 then
    perform private.lock_revisions();
  end if;
  foreach place in array to_store loop
    reasons[place] := private.store_submission(items[place], case when items[place] -> 'context' ? 'device_id' then 'stand' else 'form' end);
  end loop;

  return (
    select coalesce(jsonb_agg(case
      when reasons[nth] is null then jsonb_build_object('id', ids[nth], 'status', 'received')
      else jsonb_build_object('id', ids[nth], 'status', 'rejected', 'reason', reasons[nth])
    end order by nth), '[]')
    from generate_subscripts(sent, 1) as nth
  );
end;
$$;

-- Takes a JSON array of submissions and answers each with a receipt or a reason. Sending one again gives the same
-- receipt and no second row. The receipt of a booking says why it has no place, if it has none. The array travels
-- as text so that one item which Postgres cannot hold fails alone, instead of failing the call before it starts.
create function public.submit_forms(batch text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  receipts jsonb := private.store_batch(batch);
begin
  return (
    select coalesce(jsonb_agg(case when receipt ->> 'status' <> 'received' then receipt else receipt || coalesce((
      select jsonb_strip_nulls(jsonb_build_object(
        'waitlisted', nullif(private.is_waitlisted(work), false),
        'repeated', nullif(work @> '{"bookingRepeated": true}', false),
        'gone', nullif(private.slot_is_gone(booking, created_at), false)
      ))
      from public.form_submissions as booking where id = (receipt ->> 'id')::uuid and form_id = 'scheduling'
    ), '{}') end order by nth), '[]')
    from jsonb_array_elements(receipts) with ordinality as answered (receipt, nth)
  );
end;
$$;
revoke all on function public.submit_forms from public;
grant execute on function public.submit_forms to anon, authenticated, service_role;
