-- What an action does to a lead.

-- Stores a member's copy of a lead that a replaced database lacked. A lead that is here by now keeps its own work, and
-- the device offers back the rest. It does take a later rating: a delayed request can bring a lead back as it was before that.
create function private.restore_lead(lead_id uuid, orphan jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  copy public.form_submissions := jsonb_populate_record(null::public.form_submissions, orphan);
begin
  update public.form_submissions set
    rating = case
      when (copy.rating ->> 'version')::integer > coalesce((rating ->> 'version')::integer, 0) then copy.rating else rating
    end,
    model_id = coalesce(copy.model_id, model_id),
    event_id = coalesce(copy.event_id, event_id)
  where id = lead_id;
  if found then
    return;
  end if;

  insert into public.form_submissions
    (id, form_id, data, context, rating, work, suspected_spam, captured_at, created_at, deleted_at)
  values (lead_id, copy.form_id, copy.data, copy.context, copy.rating, copy.work,
          copy.suspected_spam, copy.captured_at, copy.created_at, copy.deleted_at);
  -- What the copy knows replaces what the insert's triggers have worked out.
  update public.form_submissions set
    model_id = coalesce(copy.model_id, model_id),
    event_id = coalesce(copy.event_id, event_id),
    person_id = coalesce(copy.person_id, person_id),
    work_changes = coalesce(copy.work_changes, '{}') || work_changes,
    history = coalesce(copy.history, history)
  where id = lead_id;
end;
$$;

-- A member's copy from before a restore may have more than the lead that is here: its other copy,
-- and the answers that came with a later rating.
create function private.complete_from_orphan(lead_id uuid, orphan jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  item jsonb := orphan || jsonb_build_object('id', lead_id);
begin
  if jsonb_typeof(item -> 'data') = 'object' and jsonb_typeof(item -> 'context') = 'object' then
    perform private.join_copy(item);
    perform private.apply_rating(item || jsonb_build_object(
      'answers', (select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(item -> 'data')
                  where private.later_answers(jsonb_build_object('answer:' || key, value)) is not null),
      'chosen', jsonb_strip_nulls(jsonb_build_object('model', item #> '{context,model}'))
    ));
  end if;
end;
$$;

-- Creates, restores, erases or works on a lead, as the role allows.
create function private.change_lead(actor_role text, lead_id uuid, action jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  problem text := private.fields_problem('leads/' || lead_id, action -> 'work');
  held_version text;
  is_visible boolean;
  created jsonb := (action -> 'create') || jsonb_build_object('id', lead_id);
begin
  select epoch || ':' || revision, public.may_see(actor_role, auth.uid(), work, context) into held_version, is_visible
  from public.form_submissions, public.sync_state where id = lead_id;
  if problem is not null then
    return problem;
  elsif held_version is null and exists (select from public.erased_submissions where id = lead_id) then
    return 'erased';
  elsif not is_visible then
    return 'removed';
  elsif created is not null then
    -- Any role may, as any visitor may: the lead may have been typed in before a change of role.
    return coalesce(private.submission_problem(created), private.store_submission(created), 'applied');
  elsif actor_role = 'marketing' then
    return 'forbidden: marketing does not work on leads';
  elsif actor_role <> 'admin' and (action ? 'erase' or action -> 'work' ? 'trashed') then
    return 'forbidden: only an admin erases a lead or moves it to the trash';
  elsif action ? 'restore' then
    perform private.restore_lead(lead_id, action -> 'restore');
  elsif held_version is not null and coalesce(action ->> 'version', '') not in (held_version, 'any') then
    return 'stale';
  elsif action -> 'erase' = 'true' then
    perform private.erase_lead(lead_id);
    return 'erased';
  elsif held_version is null then
    return 'unknown_submission: no lead has this id';
  elsif action #>> '{work,owner_id}' not in (select id::text from private.owners) then
    return 'unknown_owner: this person is not on the sales team';
  elsif action -> 'work' <> '{}' then
    update public.form_submissions set work = work || (action -> 'work') where id = lead_id;
  end if;
  return 'applied';
end;
$$;

-- A lead from a spreadsheet. The device that imports it may be days behind, so the database checks again. It stores
-- nothing for someone who was erased, or who already has a lead (in this fair, if it names one).
create function private.import_lead(lead_id uuid, sent jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  item jsonb := (sent - 'work') || jsonb_build_object('id', lead_id);
  problem text := coalesce(private.submission_problem(item), private.fields_problem('leads/' || lead_id, sent -> 'work'));
  phone text := regexp_replace(item #>> '{data,phone_e164}', '^\+(55)?', '');
  email text := lower(item #>> '{data,email}');
  mine text[] := private.name_words(item #>> '{data,name}');
  known boolean;
begin
  if problem is not null then
    return problem;
  end if;
  -- Colleagues may share a landline, or one of the two contacts. Then only their names tell them apart.
  select bool_or(
    not item -> 'context' ? 'event_id' or coalesce(event_id = item #>> '{context,event_id}', context ? 'import_id')
  ) into known
  from public.form_submissions as held, private.name_words(coalesce(private.contact_field(held, 'name'), '')) as theirs
  where (phone_key = phone or email_key = email) and (
    coalesce(phone_key = phone, true) and coalesce(email_key = email, length(phone) <> 10)
    or coalesce(mine[1] = theirs[1] and (mine @> theirs or theirs @> mine), true)
  );
  if known then
    perform private.withdraw(lead_id) where not exists (select from public.form_submissions where id = lead_id);
    return 'applied';
  elsif known is null and exists (
    select from private.erased_people where hash in (private.contact_hash(phone), private.contact_hash(email))
  ) then
    perform private.bury(lead_id, '{}');
    return 'applied';
  end if;

  -- The triggers take a lead from before now() as no news: it gets no owner by rule, no alert and no webhook.
  insert into public.form_submissions (id, form_id, data, context, work, person_id, captured_at, created_at)
  values (
    lead_id, 'contact', item -> 'data', item -> 'context',
    case when sent #>> '{work,owner_id}' in (select id::text from private.owners)
      then sent -> 'work' else (sent -> 'work') - 'owner_id' - 'owner' end,
    (item ->> 'person_id')::uuid, private.device_time(left(item ->> 'captured_at', 40)), now() - interval '1 microsecond'
  )
  on conflict (id) do nothing;
  return 'applied';
end;
$$;

-- What push_actions calls for each action on a lead.
create function private.apply_to_lead(actor_role text, lead_id uuid, action jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  created jsonb := (action -> 'create') || jsonb_build_object('id', lead_id);
begin
  if not action ?| array['import', 'undo_import'] then
    -- The visitor's own copy may have come first, and gone to someone else. The two are joined all the same.
    if action #> '{create,context}' ? 'handed_over' and private.submission_problem(created) is null then
      perform private.store_submission(created);
    elsif action ? 'restore' then
      perform private.complete_from_orphan(lead_id, action -> 'restore')
      from public.form_submissions where id = lead_id and public.may_see(actor_role, auth.uid(), work);
    end if;
    return private.change_lead(actor_role, lead_id, action);
  elsif actor_role <> 'admin' then
    return 'forbidden: only an admin imports leads';
  elsif action ? 'import' then
    return private.import_lead(lead_id, action -> 'import');
  end if;
  perform set_config('vitrine.undone', lead_id::text, true);
  delete from public.form_submissions where id = lead_id and context ? 'import_id' and work_changes = '{}';
  perform set_config('vitrine.undone', '', true);
  -- The request that imports it may still be on its way.
  perform private.withdraw(lead_id) where not exists (select from public.form_submissions where id = lead_id);
  return 'applied';
end;
$$;
