-- What reaches a lead after it was stored: the stand's rating, the answers given after the submit, and a
-- second copy that was handed over by QR code. Each can change who its owner is.

-- Only the tablet that took the lead may rate it.
create function private.has_later_rating(held public.form_submissions, item jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select (item #>> '{rating,version}')::integer > coalesce((held.rating ->> 'version')::integer, 0)
    and held.context ->> 'device_id' = item #>> '{context,device_id}';
$$;

-- Later answers travel in the rating, as `answer:<field>`, so that its version puts them in order.
create function private.later_answers(rating jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select jsonb_object_agg(name, left(rating ->> ('answer:' || name), 120))
  from unnest(array['state', 'investmentAmount', 'investmentTime', 'paymentMethod', 'interestType', 'model']) as name
  where rating ? ('answer:' || name);
$$;

-- `item`, with its later answers moved to where the form would have put them.
create function private.with_later_answers(item jsonb) returns jsonb
language plpgsql immutable set search_path = '' as $$
declare
  answers jsonb := case when item ? 'rating' then private.later_answers(item -> 'rating') end;
begin
  return case when answers is null then item else item || jsonb_build_object(
    'rating', (item -> 'rating') - array(select 'answer:' || jsonb_object_keys(answers)),
    'answers', answers - 'model',
    'chosen', jsonb_strip_nulls(jsonb_build_object('model', answers -> 'model'))
  ) end;
end;
$$;

-- `item` has been through `with_later_answers`.
create function private.apply_rating(item jsonb) returns void
language plpgsql security definer set search_path = '' as $$
begin
  update public.form_submissions as lead set
    rating = coalesce(rating, '{}') || (item -> 'rating'),
    data = data || coalesce(item -> 'answers', '{}'),
    context = context || coalesce(item -> 'chosen', '{}'),
    model_id = coalesce(item #>> '{chosen,model}', model_id)
  where id = (item ->> 'id')::uuid and private.has_later_rating(lead, item);
end;
$$;

-- A lead that was handed over comes twice. The carrier's copy has `handed_over` and the stand's marks,
-- and only the visitor's has `page_url`. A tablet's copy also joins a consultant's, because its rating
-- needs its marks. A member's copy from before a restore may be both. As in src/domain/stand/hand-over.ts.
create function private.is_other_copy(held public.form_submissions, item jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select item ? 'data' and held.data -> 'name' is not distinct from item #> '{data,name}' and coalesce(
    item -> 'context' ? 'handed_over' and not held.context ? 'device_id'
      and (not held.context ? 'handed_over' or item -> 'context' ? 'device_id')
    or item -> 'context' ? 'page_url' and held.context ? 'handed_over' and not held.context ? 'page_url',
    false
  );
$$;

-- Adds what only the other copy has, and says whether `item` was that copy. No copy can make a lead
-- a test or an import, since those are erased more easily.
create function private.join_copy(item jsonb) returns boolean
language plpgsql security definer set search_path = '' as $$
begin
  update public.form_submissions as lead
  set data = (item -> 'data') || data, context = ((item -> 'context') - 'test' - 'import_id') || context
  where id = (item ->> 'id')::uuid and private.is_other_copy(lead, item);
  return found;
end;
$$;

-- Applies what a repeat adds, and then looks at the lead's owner again.
create function private.add_to_submission(item jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  former_state text := (select data ->> 'state' from public.form_submissions where id = (item ->> 'id')::uuid);
  joined boolean := private.join_copy(item);
  held public.form_submissions;
  owner uuid;
begin
  perform private.apply_rating(item);

  -- It may only now have the consultant or the state by which its owner is chosen.
  select * into held from public.form_submissions where id = (item ->> 'id')::uuid;
  if held.suspected_spam then
    return;
  elsif private.awaits_owner(held) and (item -> 'answers' ? 'state' or joined and not held.work ? 'owner_id') then
    owner := private.choose_owner(held);
  elsif joined and not private.is_touched(held) and private.consultant_of(held.context) is not null then
    owner := private.consultant_of(held.context);
  elsif private.has_left_territory(held, former_state) then
    -- The new state may have no seller, and then the lead has no owner.
    owner := private.next_seller(held);
  else
    return;
  end if;
  if owner::text is distinct from held.work ->> 'owner_id' then
    update public.form_submissions set work = work || jsonb_build_object('owner_id', owner) where id = held.id;
    perform private.share_owner(held.id, held.work ->> 'owner_id');
  end if;
end;
$$;
