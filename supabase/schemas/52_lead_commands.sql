-- The commands that add a lead, or take one away. Each new lead goes through the door in 70_door.sql.

-- Any role may, as any visitor may: the lead may have been typed in before a change of role.
-- It may turn out to be a colleague's person, or the visitor's own copy of it may have come first.
create function private.create_lead(actor_role text, lead_id uuid, sent jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  item jsonb := sent || jsonb_build_object('id', lead_id);
  person public.form_submissions := private.person_named(lead_id);
  problem text := private.submission_problem(item);
begin
  if problem is not null then
    return problem;
  elsif exists (select from public.erased_submissions where id = lead_id) then
    return 'erased';
  elsif person.id is not null and not item -> 'context' ? 'handed_over'
    and not public.may_see(actor_role, auth.uid(), person.work, person.context) then
    return 'removed';
  end if;
  problem := private.store_submission(item, 'typed');
  person := private.person_named(lead_id);
  return coalesce(problem, case when public.may_see(actor_role, auth.uid(), person.work, person.context) then 'applied' else 'passed_on' end);
end;
$$;

-- Tells a seller of a person whom an import has given them by the team's rule. A long list takes many
-- calls to arrive, so the alert waits for a pause in them, and then tells of all its people at once.
create function private.alert_to_import(lead public.form_submissions) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.queue_alert(lead.id, lead.work ->> 'owner_id', 'handed_on');
  update private.deliveries set next_at = now() + interval '20 seconds'
  where merge_key = 'handed_on' and destination_id in (select id from private.destinations where user_id::text = lead.work ->> 'owner_id');
end;
$$;

-- A row of a spreadsheet, with its `notes` as [{id, text}]. The device that imports it may be days behind, so the database
-- checks again. It stores no lead for someone who asked to be erased, or who has one already (in this fair, if it
-- names one). In that last case the notes and an opt-out still reach the person, and the deal as a proposal.
-- With `by_rule`, someone new who is open and has no owner gets one by the team's rule. `lost_at` dates a loss.
create function private.import_lead(lead_id uuid, sent jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  item jsonb := (sent - '{work, notes, by_rule, lost_at}'::text[]) || jsonb_build_object('id', lead_id);
  problem text := coalesce(
    private.submission_problem(item), private.arguments_problem('work', coalesce(sent -> 'work', '{}')),
    case when jsonb_typeof(sent -> 'notes') <> 'array' then 'invalid_arguments: notes must be a list' else (
      select min(case
        when coalesce(note ->> 'id', '') !~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then 'invalid_arguments: a note needs an id'
        else private.arguments_problem('add_note', note - 'id')
      end) from jsonb_array_elements(sent -> 'notes') as note
    ) end
  );
  lead public.form_submissions;
  proposed jsonb;
  owner uuid;
  lost_at timestamptz := case when sent #>> '{work,stage}' = 'lost' and sent ->> 'lost_at' <> '' then private.device_time(left(sent ->> 'lost_at', 40)) end;
begin
  if problem is not null then
    return problem;
  elsif not item ? 'data' then
    return 'invalid_arguments: import needs data';
  elsif exists (select from public.form_submissions where id = lead_id) or exists (select from public.erased_submissions where id = lead_id) then
    return 'applied';
  end if;
  lead.id := lead_id;
  lead.data := item -> 'data';
  lead.context := coalesce(item -> 'context', '{}');
  lead.work := private.without_unknown_owner(coalesce(sent -> 'work', '{}'));
  lead.work_changes := '{}';
  lead := private.with_keys(lead);
  lead.person_id := private.match_person(lead);

  if exists (
    select from private.leads_of(lead.person_id)
    where not lead.context ? 'event_id' or coalesce(event_id = lead.context ->> 'event_id', context ? 'import_id')
  ) then
    perform private.withdraw(lead_id, lead.person_id), private.move_entries(lead, null);
    perform private.write_opt_out(lead.person_id, lead.work ->> 'optedOutAt', 'import') where private.is_opted_out(lead.work);
    proposed := private.differing(private.person_work(lead.work), (private.person_named(lead.person_id)).work) - 'firstContactAt' - 'optedOutAt';
    proposed := proposed - array(select key from jsonb_object_keys(proposed) as key where key ~ '^(note|call):');
    perform private.append(lead, 'proposal', proposed) where proposed - '{owner, owner_id}'::text[] <> '{}';
  elsif lead.person_id is null and private.is_barred(lead) then
    perform private.bury(lead_id, '{}');
    return 'applied';
  else
    if sent @> '{"by_rule": true}' and lead.person_id is null and private.is_open(lead.work) and not private.has_owner(lead.work)
      and not private.is_opted_out(lead.work) and private.earlier_opt_out(lead) is null then
      owner := private.choose_owner(lead);
    end if;
    if owner is not null then
      lead.work := lead.work || jsonb_build_object('owner_id', owner);
      lead.alerted_at := case when private.needs_alert(lead) then now() end;
    end if;
    insert into public.form_submissions (id, form_id, data, context, work, person_id, captured_at, came_by, alerted_at)
    values (
      lead_id, 'contact', lead.data, lead.context, lead.work, coalesce(lead.person_id, lead_id),
      private.device_time(left(item ->> 'captured_at', 40)), 'import', lead.alerted_at
    );
    perform private.alert_to_import(lead) where lead.alerted_at is not null;
    -- The door has told of the work as if it had been done now. It is history, so its stage counts on no day
    -- in the results, unless it is a loss with a date.
    update public.activities set
      data = data || case when kind = 'stage' and lost_at is null then '{"imported": true, "undated": true}'::jsonb else '{"imported": true}' end,
      at = case when kind = 'stage' then coalesce(lost_at, at) else at end
    where person_id = lead.id and lead.work <> '{}';
  end if;
  perform private.append(lead, 'note', jsonb_build_object('text', note -> 'text', 'imported', true), (note ->> 'id')::uuid)
  from jsonb_array_elements(sent -> 'notes') as note
  where not exists (select from public.activities where person_id = lead.person_id and kind = 'note' and data -> 'text' = note -> 'text');
  return 'applied';
end;
$$;

-- A person who was only imported stays if anyone has worked on them, or they have a receipt. Someone who was here before loses only that lead.
create function private.undo_import(lead_id uuid) returns text
language plpgsql security definer set search_path = '' as $$
begin
  perform private.delete_leads(array(
    select id from public.form_submissions as lead
    where id = lead_id and context ? 'import_id' and (person_id is not null or not private.is_worked(lead) and not private.has_receipt(id))
  ), 'withdrawn');
  if exists (select from public.form_submissions where id = lead_id) then
    return 'unchanged';
  end if;
  -- An opt-out that only the list told of goes with it, since its column may have been the mistake.
  delete from private.opt_outs where opt_outs.lead_id = undo_import.lead_id;
  -- The request that imports it may still be on its way.
  perform private.withdraw(lead_id);
  return 'applied';
end;
$$;

-- Adds the activities that a device holds and a replaced database lacks. One that is not the caller's own says who returned it.
-- A colleague's person takes only notes and calls, or what comes with a lead that turned out to be theirs. Even then
-- they take no join or take-back, since those decide what a split does and what the timeline shows.
create function private.return_activities(person uuid, held jsonb) returns void
language sql security definer set search_path = '' as $$
  insert into public.activities (id, person_id, lead_id, kind, author_id, author, at, data)
  select id, whose, lead_id, kind, author_id, author, private.device_time(at),
    data || case when author_id = auth.uid() then '{}' else jsonb_build_object('returned_by', auth.uid()) end
  from jsonb_to_recordset(held) as activity (id uuid, lead_id uuid, kind text, author_id uuid, author text, at text, data jsonb),
    coalesce((private.person_named(lead_id)).id, person) as whose
  where kind in ('note', 'call') or whose = person and kind not in ('join', 'take_back') or public.sees_person(whose)
  on conflict do nothing;
$$;

-- What push_actions answers for both kinds of return. A copy that the tables refuse fails alone, and not with its whole batch.
create function private.take_return(actor_role text, lead_id uuid, command text, args jsonb, action jsonb) returns text
language plpgsql security definer set search_path = '' as $$
begin
  return case command
    when 'restore' then private.restore_lead(actor_role, lead_id, args)
    else private.run_on_person(actor_role, lead_id, command, args, action)
  end;
exception when data_exception or not_null_violation or check_violation then
  return format('invalid_arguments: %s does not take this', command);
end;
$$;

-- Stores a member's copy of a lead that a replaced database lacks, or that an undone import took while they worked on it.
-- A lead that is here by now keeps its own work, and the device offers back the rest. It does take the other
-- copy of a hand-over and a later rating: a delayed request can bring a lead back as it was before those.
create function private.restore_lead(actor_role text, lead_id uuid, orphan jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  copy public.form_submissions := jsonb_populate_record(null::public.form_submissions, orphan);
  item jsonb := orphan || jsonb_build_object('id', lead_id);
  person public.form_submissions := private.person_named(lead_id);
begin
  if exists (select from public.erased_submissions where id = lead_id and context <> '{"withdrawn": true}') then
    return 'erased';
  elsif person.id is not null and not public.may_see(actor_role, auth.uid(), person.work, person.context) then
    return 'removed';
  elsif actor_role = 'marketing' then
    return 'forbidden: marketing does not work on leads';
  elsif person.id is not null then
    perform private.join_copy(item) where jsonb_typeof(item -> 'data') = 'object' and jsonb_typeof(item -> 'context') = 'object';
    perform private.apply_rating(item || jsonb_build_object(
      'answers', (select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(item -> 'data')
                  where private.later_answers(jsonb_build_object('answer:' || key, value)) is not null),
      'chosen', jsonb_strip_nulls(jsonb_build_object('model', item #> '{context,model}'))
    ));
    update public.form_submissions set
      rating = case when (copy.rating ->> 'version')::integer > coalesce((rating ->> 'version')::integer, 0) then copy.rating else rating end,
      model_id = coalesce(copy.model_id, model_id), event_id = coalesce(copy.event_id, event_id)
    where id = lead_id;
  else
    delete from public.erased_submissions where id = lead_id;
    insert into public.form_submissions (
      id, form_id, data, context, rating, work, work_changes, suspected_spam, captured_at, created_at, deleted_at,
      model_id, event_id, came_by, person_id
    ) values (
      lead_id, copy.form_id, copy.data, copy.context, copy.rating, private.without_unknown_owner(copy.work), coalesce(copy.work_changes, '{}'),
      copy.suspected_spam, copy.captured_at, copy.created_at, copy.deleted_at, copy.model_id, copy.event_id, 'restore',
      -- People whom an admin split stay apart.
      coalesce(copy.person_id, case when orphan -> 'activities' @> '[{"kind": "split"}]' then lead_id end)
    );
  end if;
  perform private.return_activities((private.person_named(lead_id)).id, orphan -> 'activities');
  return 'applied';
end;
$$;

-- After a restore, erases again a lead whose tombstone a device holds, and keeps that tombstone's hashes.
create function private.repeat_erasure(lead_id uuid, hashes jsonb) returns text
language plpgsql security definer set search_path = '' as $$
begin
  perform private.erase_lead(lead_id);
  insert into private.erased_people select left(hash, 16), lead_id from jsonb_array_elements_text(hashes) as hash
  where hash is not null on conflict do nothing;
  return 'erased';
end;
$$;
