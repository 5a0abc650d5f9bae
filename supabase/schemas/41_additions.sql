-- What reaches a lead after it was stored: the stand's rating, the answers given after the submit, and a
-- second copy that was handed over by QR code. Each can change who its owner is.

-- Only the tablet that took the lead sets its `rating`.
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

-- What a tablet's rating adds to the person's timeline, or null. A tablet sends all its notes on a visitor
-- each time, one to a line, and sends them for each lead of the visit.
create function private.rating_news(lead public.form_submissions, rating jsonb, tablet jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  earlier jsonb[];
  news jsonb;
begin
  if not coalesce(rating ?| array['temperature', 'note'], false) then
    return null;
  end if;
  earlier := array(
    select data from public.activities
    where person_id = coalesce(lead.person_id, lead.id) and kind = 'rating' and data ->> 'device_id' = coalesce(tablet ->> 'device_id', '')
    order by position desc
  );
  news := jsonb_strip_nulls(jsonb_build_object(
    'temperature', nullif(rating ->> 'temperature', (select data ->> 'temperature' from unnest(earlier) as data where data ? 'temperature' limit 1)),
    'note', (
      select string_agg(line, E'\n' order by place) from string_to_table(rating ->> 'note', E'\n') with ordinality as lines (line, place)
      where line <> '' and line not in (select string_to_table(data ->> 'note', E'\n') from unnest(earlier) as data)
    )
  ));
  return case when news <> '{}' then news || jsonb_build_object(
    'device_id', coalesce(tablet ->> 'device_id', ''), 'device_name', tablet -> 'device_name', 'version', rating -> 'version'
  ) end;
end;
$$;

-- A rating has no time of its own, so it takes that of the visit.
create function private.append_rating(lead public.form_submissions, rating jsonb, tablet jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  news jsonb := private.rating_news(lead, rating, tablet);
begin
  if news is not null then
    insert into public.activities (id, person_id, lead_id, kind, at, data)
    values (
      private.id_from(concat_ws(' ', lead.id, 'rating', tablet ->> 'device_id', rating ->> 'version')),
      coalesce(lead.person_id, lead.id), lead.id, 'rating', least(lead.captured_at, lead.created_at), news
    )
    on conflict do nothing;
  end if;
end;
$$;

-- Any tablet that read a lead's QR code may add its rating to the timeline. It needs no account, so a person takes 200 at most.
create function private.adds_rating(held public.form_submissions, item jsonb) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return item ? 'rating' and coalesce(private.has_later_rating(held, item) or (
    held.context ? 'handed_over' and held.context ->> 'device_id' <> item #>> '{context,device_id}' and not exists (
      select from public.activities where person_id = coalesce(held.person_id, held.id) and lead_id = held.id
        and data ->> 'device_id' = item #>> '{context,device_id}' and data -> 'version' >= item #> '{rating,version}'
    )
  ), false) and private.rating_news(held, item -> 'rating', item -> 'context') is not null
    and (select count(*) < 200 from public.activities where person_id = coalesce(held.person_id, held.id) and data ? 'device_id');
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

-- Applies what a repeat adds, and then looks at the person's owner again.
create function private.add_to_submission(item jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  former_state text := (select data ->> 'state' from public.form_submissions where id = (item ->> 'id')::uuid);
  joined boolean := private.join_copy(item);
  held public.form_submissions;
  person public.form_submissions;
  owner uuid;
begin
  perform private.append_rating(lead, item -> 'rating', item -> 'context')
  from public.form_submissions as lead where id = (item ->> 'id')::uuid and private.adds_rating(lead, item);
  perform private.apply_rating(item);

  -- The lead may only now have the consultant or the state by which an owner is chosen.
  select * into held from public.form_submissions where id = (item ->> 'id')::uuid;
  person := private.person_named(held.id);
  if private.is_spam(held) then
    return;
  elsif private.awaits_owner(person) and (item -> 'answers' ? 'state' or joined and not person.work ? 'owner_id') then
    owner := private.choose_owner(held);
  elsif not private.owner_is_provisional(person, held) then
    return;
  elsif joined and private.consultant_of(held.context) is not null then
    owner := private.consultant_of(held.context);
  elsif private.has_left_territory(person, held, former_state) then
    -- The new state may have no seller, and then the person has no owner.
    owner := private.next_seller(held);
  else
    return;
  end if;
  update public.form_submissions set work = work || jsonb_build_object('owner_id', owner)
  where id = person.id and owner::text is distinct from work ->> 'owner_id';
end;
$$;
