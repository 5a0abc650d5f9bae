-- Joining two people, and splitting one. The device previews both, in src/domain/people/regrouping.ts.

-- Makes these leads one person, with `record` as their work, and gives the first. Nothing else may change a
-- `person_id`. The join or split is what the timeline tells, so the changes to `work` add no activity.
create function private.regroup(leads uuid[], first_lead uuid, record jsonb, changes jsonb) returns uuid
language plpgsql security definer set search_path = '' as $$
begin
  perform set_config('vitrine.regrouping', 'on', true);
  -- A booking keeps its place even if the record that it joins says "lost".
  update public.form_submissions set work = work || '{"bookedAfterLoss": true}'
  where id = any (leads) and slot is not null and record ->> 'stage' = 'lost';
  update public.form_submissions
  set person_id = null, work = private.person_work(record) || private.lead_work(work), work_changes = work_changes || changes
  where id = first_lead;
  update public.form_submissions set person_id = first_lead, work = private.lead_work(work)
  where id = any (leads) and id <> first_lead and person_id is distinct from first_lead;
  perform set_config('vitrine.regrouping', '', true);
  return first_lead;
end;
$$;

create function private.earliest_of(leads uuid[]) returns uuid
language sql stable security definer set search_path = '' as $$
  select id from public.form_submissions where id = any (leads) order by created_at, captured_at, id limit 1;
$$;

-- Gives a person's record and timeline to `heirs`, their other leads, because their first is leaving. Gives the new first.
create function private.pass_record(person public.form_submissions, heirs uuid[]) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  heir uuid := private.earliest_of(heirs);
begin
  update public.activities set person_id = heir,
    -- A booking's changes and the stand's rating are about the lead itself. The rest is about the person.
    lead_id = case when lead_id = person.id and kind <> 'booking' and not data ? 'device_id' then heir else lead_id end
  where person_id = person.id;
  perform private.pass_cofs(person.id, heir);
  update private.candidate_links set lead_id = heir where lead_id = person.id;
  return private.regroup(heirs, heir, person.work, person.work_changes);
end;
$$;

-- The older person's first lead stays the first. The activity keeps both records as they were, so that a split can undo it.
create function private.join_people(one public.form_submissions, other public.form_submissions, activity uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  older public.form_submissions := case private.earliest_of(array[one.id, other.id]) when one.id then one else other end;
  newer public.form_submissions := case when older.id = one.id then other else one end;
  added uuid[] := array(select id from private.leads_of(newer.id) order by id <> newer.id, created_at, captured_at, id);
  record jsonb := private.merged_work(private.person_work(older.work), private.person_work(newer.work));
begin
  -- Whoever holds either's link would be shown what was the other's, and may not be that person.
  delete from private.candidate_links
  where (one.phone_key, one.email_key) is distinct from (other.phone_key, other.email_key)
    and token in (select token from unnest(array[one.id, other.id]) as side, private.links_of(side));
  update public.activities set person_id = older.id where person_id = newer.id;
  perform private.regroup(
    array(select id from private.leads_of(older.id)) || added, older.id, record, newer.work_changes || older.work_changes
  );
  perform private.append(older, 'join', jsonb_build_object(
    'leads', added, 'brought', private.person_work(newer.work), 'former', private.person_work(older.work), 'result', record
  ), activity);
end;
$$;

-- A record without what a join gave it. A decision that has changed since the join stays.
create function private.without_join(record jsonb, joined jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select jsonb_strip_nulls(record || coalesce(jsonb_object_agg(key, value), '{}'))
  from jsonb_each(private.changes_between(joined -> 'result', joined -> 'former'))
  where private.decision_of(key) not in (
    select private.decision_of(jsonb_object_keys(private.changes_between(joined -> 'result', record)))
  );
$$;

-- A record without a corrected phone or e-mail that only the leads of the person `leaves` had given, and so is theirs.
create function private.without_adopted(record jsonb, stays uuid, leaves uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select record - array(
    select 'contact:' || field
    from unnest(array[stays, leaves]) as side, private.leads_of(side), lateral (values
      ('phone', private.phone_key(left(data ->> 'phone', 254)) = private.phone_key(left(record ->> 'contact:phone', 254))),
      ('email', private.email_key(left(data ->> 'email', 254)) = private.email_key(left(record ->> 'contact:email', 254)))
    ) as given (field, is_same)
    where is_same group by field having bool_and(side = leaves)
  );
$$;

-- Makes `leaving` a person of their own, with the activities recorded under them. Leads that came by a join get back the
-- record that they brought. Any others start with only the owner. It says whether there was anything to split.
create function private.split_person(person public.form_submissions, leaving uuid[], activity uuid) returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  staying uuid[] := array(select id from private.leads_of(person.id) where id <> all (leaving));
  joined jsonb := (
    select data from public.activities
    where person_id = person.id and kind = 'join' and person.id <> all (leaving) and data #>> '{leads,0}' = any (leaving::text[])
    order by position desc limit 1
  );
  stays uuid;
  leaves uuid;
  kept jsonb;
begin
  leaving := array(select id from private.leads_of(person.id) where id = any (leaving));
  if cardinality(staying) = 0 or cardinality(leaving) = 0 then
    return false;
  end if;
  stays := case when person.id = any (leaving) then private.pass_record(person, staying) else person.id end;
  leaves := private.earliest_of(leaving);
  update public.activities set person_id = leaves where person_id = stays and lead_id = any (leaving);
  -- Either of them may have asked for an opt-out, so both keep it, unless it was there before they were joined.
  perform private.regroup(leaving, leaves, coalesce(joined -> 'brought', (
    select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(person.work) where key in ('owner', 'owner_id', 'trashed')
  )) || jsonb_strip_nulls(jsonb_build_object('optedOutAt', nullif(person.work -> 'optedOutAt', joined #> '{result,optedOutAt}'))), '{}');
  kept := private.without_adopted(
    case when joined is null then private.person_work(person.work) else private.without_join(private.person_work(person.work), joined) end,
    stays, leaves
  );
  if kept <> private.person_work(person.work) then
    perform private.regroup(staying, stays, kept, '{}');
  end if;
  perform private.sort_cofs(array[stays, leaves]);
  perform private.append(private.person_named(stays), 'split', jsonb_build_object('leads', leaving, 'other', leaves), activity);
  perform private.append(private.person_named(leaves), 'split', jsonb_build_object('other', stays), private.id_from('split ' || activity));
  return true;
end;
$$;
