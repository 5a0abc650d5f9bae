-- The commands that work on a person. The device has the same ones, in src/domain/pipeline/commands.ts.

-- Every command, with its arguments. A text names their JSON type. An object gives a pattern for each
-- argument, which is a text or null. One that is left out is matched as ''.
create function private.commands() returns jsonb
language sql immutable set search_path = '' as $$
  select replace(replace('{
    "add_note": {"text": "\\S"},
    "log_call": {"channel": "^(phone|whatsapp)$", "outcome": "^(talked|noAnswer|sent|wrongNumber)$"},
    "take_back": {"activity": "^ID$"},
    "move_to_stage": {"stage": "^\\w{1,40}$", "lostReason": "", "lostFrom": "^\\w{0,40}$", "cofDate": "^(DAY)?$", "contractDate": "^(DAY)?$"},
    "assign": {"owner_id": "^(ID)?$", "owner": ""},
    "plan_next_action": {"nextAction": "^(DAY)?$", "nextActionTime": "^(([01]\\d|2[0-3]):[0-5]\\d)?$"},
    "set_meeting": {"meeting": "^\\w{0,40}$", "meetingDate": "^(DAY)?$", "meetingTime": "^(([01]\\d|2[0-3]):[0-5]\\d)?$", "meetingPlace": ""},
    "correct_details": {"contact:name": "", "contact:phone": "", "contact:email": "", "contact:city": "", "contact:state": ""},
    "set_booking": {"booking": "^\\w{1,40}$", "bookingDate": "^(DAY)?$", "contact:preferred_day": "", "contact:preferred_time": ""},
    "work": "object",
    "propose": "object",
    "join": {"person": "^ID$"},
    "split": "array",
    "return_activities": "array",
    "erase": "boolean",
    "clear": "boolean",
    "create": "object",
    "import": "object",
    "undo_import": "boolean",
    "restore": "object",
    "repeat_erasure": "array"
  }', 'ID', '[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}'), 'DAY', '\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])')::jsonb;
$$;

-- Why a command's arguments are refused, or null.
create function private.arguments_problem(command text, args jsonb) returns text
language plpgsql immutable set search_path = '' as $$
declare
  declared jsonb := private.commands() -> command;
begin
  if jsonb_typeof(args) <> coalesce(case jsonb_typeof(declared) when 'string' then declared #>> '{}' end, 'object') or args = 'false' then
    return format('invalid_arguments: %s does not take this', command);
  elsif command in ('work', 'propose') then
    return private.fields_problem('settings/work', args);
  elsif jsonb_typeof(declared) = 'string' then
    return null;
  end if;
  return (
    select min(case
      when not declared ? name then format('invalid_arguments: %s takes no %s', command, left(name, 80))
      when length(args ->> name) > 2500 then format('too_large: at most 2500 characters in %s', name)
      when jsonb_typeof(args -> name) not in ('string', 'null') or coalesce(args ->> name, '') !~ (declared ->> name)
        then format('invalid_arguments: %s needs another %s', command, name)
    end)
    from jsonb_object_keys(declared || args) as name
  );
end;
$$;

-- Sets fields of the work. With `seen`, it sets them only over the values that its author saw. If one has
-- changed since, an action that `yields` does nothing, and any other is a conflict for its author to settle.
create function private.change_work(lead public.form_submissions, wanted jsonb, action jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  held jsonb := private.work_of(lead);
begin
  if action ? 'seen' then
    wanted := private.differing(wanted, held, lead.suspected_spam);
    -- A request for no contact that the author had not seen stands, and is not theirs to settle.
    if wanted ? 'optedOutAt' and private.is_opted_out(held) and (
      action #>> '{seen,optedOutAt}' is distinct from held ->> 'optedOutAt'
      or (private.latest_opt_out(coalesce(lead.person_id, lead.id))).data ->> 'repeatedAt' > private.iso(private.made_at())
    ) then
      if action @> '{"yields": true}' then
        return 'unchanged';
      end if;
      wanted := wanted - 'optedOutAt';
    end if;
    if exists (
      select from jsonb_object_keys(wanted) as field
      where private.work_value(action -> 'seen', field, lead.suspected_spam) <> private.work_value(held, field, lead.suspected_spam)
        or field = 'owner' and action -> 'seen' ? 'owner_id' and action #>> '{seen,owner_id}' is distinct from held ->> 'owner_id'
    ) then
      return case when action @> '{"yields": true}' then 'unchanged' else 'conflict' end;
    end if;
  end if;
  if wanted = '{}' then
    return 'unchanged';
  elsif wanted ->> 'owner_id' not in (select id::text from private.owners) then
    return case when action @> '{"yields": true}' then 'unchanged' else 'unknown_owner: this person is not on the sales team' end;
  end if;
  update public.form_submissions set work = work || wanted where id = lead.id;
  return 'applied';
end;
$$;

-- The first call that stands dates the first contact, whoever made it and whenever it arrives.
-- Someone who was imported past the first stage had been tried before, on a day that is not known.
create function private.log_call(lead public.form_submissions, call jsonb, activity uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.append(lead, 'call', call, activity);
  update public.form_submissions set work = work || jsonb_build_object('firstContactAt', private.iso(private.made_at()))
  where id = coalesce(lead.person_id, lead.id) and coalesce(first_contact_at > private.made_at(), true) and not exists (
    select from public.activities where person_id = coalesce(lead.person_id, lead.id) and kind = 'stage' and data ? 'imported'
  );
end;
$$;

-- Only its author or an admin takes back a note or a call. It stays in the timeline, marked.
create function private.take_back(actor_role text, taken uuid, activity uuid) returns text
language plpgsql security definer set search_path = '' as $$
declare
  entry public.activities;
begin
  select * into entry from public.activities where id = taken and kind in ('note', 'call');
  if not found then
    -- A restore may have taken it away, and a device will return it.
    return 'unknown_submission: no note or call has this id';
  elsif exists (
    select from public.activities where person_id = entry.person_id and kind = 'take_back' and data ->> 'activity' = taken::text
  ) then
    return 'unchanged';
  elsif actor_role <> 'admin' and entry.author_id is distinct from auth.uid() then
    return 'forbidden: only its author or an admin takes back a note or a call';
  end if;
  perform private.append(
    coalesce((select lead from private.leads_of(entry.person_id) as lead where id = entry.lead_id), private.person_named(entry.person_id)),
    'take_back', jsonb_build_object('activity', taken), activity
  );
  update public.form_submissions set work = work || jsonb_build_object('firstContactAt', (
    select private.iso(min(at)) from public.activities where person_id = entry.person_id and kind = 'call' and id::text not in (
      select data ->> 'activity' from public.activities where person_id = entry.person_id and kind = 'take_back'
    )
  ))
  where id = entry.person_id and entry.kind = 'call' and work ->> 'firstContactAt' = private.iso(entry.at);
  return 'applied';
end;
$$;

-- Whether the person has gained a lead, a note, a call or a receipt, or been changed, since an erasure's author looked.
create function private.has_unseen(person public.form_submissions, seen jsonb) returns boolean
language sql stable security definer set search_path = '' as $$
  select private.person_work(private.changes_between(seen -> 'work', person.work)) - '{firstContactAt, news, newsAt}'::text[] <> '{}'
    or exists (select from private.leads_of(person.id) where not seen -> 'leads' ? id::text)
    or exists (
      select from public.activities where person_id = person.id and not seen -> 'entries' ? id::text
        and (kind in ('note', 'call') or kind = 'cof' and data ->> 'step' = 'received' and not data ? 'unproven')
    );
$$;

-- What a member records about someone who is no longer theirs, or never was, reaches that person's owner. A change
-- does so as a proposal, so nobody alters a colleague's person. A write with no `seen` is only told 'removed'.
-- An opt-out is the person's own decision, so it holds whoever heard it.
create function private.pass_on(lead public.form_submissions, command text, args jsonb, action jsonb) returns text
language plpgsql security definer set search_path = '' as $$
begin
  if command = 'add_note' then
    perform private.append(lead, 'note', args, (action ->> 'id')::uuid);
  elsif command = 'log_call' then
    perform private.log_call(lead, args, (action ->> 'id')::uuid);
  elsif command <> 'propose' and not action ? 'seen' then
    return 'removed';
  elsif command = 'work' and private.is_opted_out(args) and args - 'optedOutAt' = '{}' and public.my_role() = 'sales' then
    perform private.write_opt_out(coalesce(lead.person_id, lead.id), args ->> 'optedOutAt', 'team');
    return 'passed_on';
  elsif action @> '{"yields": true}' or private.differing(args, private.work_of(lead), lead.suspected_spam) = '{}' then
    return 'unchanged';
  else
    perform private.append(lead, 'proposal', args, (action ->> 'id')::uuid);
  end if;
  update public.form_submissions set work = work || private.news('colleague') where id = coalesce(lead.person_id, lead.id);
  return 'passed_on';
end;
$$;

create function private.run_on_person(actor_role text, named uuid, command text, args jsonb, action jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions := private.person_named(named);
  -- The lead that was named, or the person's first if that one is gone.
  lead public.form_submissions := coalesce((select held from public.form_submissions as held where id = named), person);
  activity uuid := action ->> 'id';
  other public.form_submissions;
  outcome text;
begin
  if person.id is null and exists (select from public.erased_submissions where id = named) then
    return 'erased';
  elsif person.id is not null and command is distinct from 'take_back' and not public.may_see(actor_role, auth.uid(), person.work, person.context) then
    return case when command is null or command in ('erase', 'clear', 'join', 'split', 'return_activities') or args ? 'trashed'
      then 'removed' else private.pass_on(lead, command, args, action) end;
  elsif actor_role <> 'admin' and (command in ('erase', 'clear', 'join', 'split') or command = 'work' and args ? 'trashed') then
    return 'forbidden: only an admin erases, trashes, joins or splits';
  elsif person.id is null and command in ('erase', 'clear') then
    perform private.erase_lead(named);
    return 'erased';
  elsif person.id is null then
    return 'unknown_submission: no lead has this id';
  elsif command is null or coalesce(action ->> 'version', '') not in (
    select unnest(array['any', epoch || ':' || lead.revision, epoch || ':' || person.revision]) from public.sync_state
  ) then
    return 'stale';
  end if;

  case command
    when 'add_note' then perform private.append(lead, 'note', args, activity);
    when 'log_call' then perform private.log_call(lead, args, activity);
    when 'take_back' then return private.take_back(actor_role, (args ->> 'activity')::uuid, activity);
    when 'propose' then perform private.append(lead, 'proposal', args, activity);
    when 'return_activities' then perform private.return_activities(person.id, args);
    when 'join' then
      other := private.person_named((args ->> 'person')::uuid);
      if other.id is null or other.context @> '{"test": true}' or person.context @> '{"test": true}' then
        return 'unknown_submission: the other person is not here';
      elsif other.id = person.id then
        return 'unchanged';
      end if;
      perform private.join_people(person, other, activity);
    when 'split' then
      return case when private.split_person(
        person, array(select id from private.leads_of(person.id) where args ? id::text), activity
      ) then 'applied' else 'unchanged' end;
    when 'erase', 'clear' then
      if action ? 'seen' and private.has_unseen(person, action -> 'seen') then
        return 'conflict';
      end if;
      perform private.delete_leads(
        array(select id from private.leads_of(person.id)), case command when 'erase' then 'asked' else 'cleared' end
      );
      return 'erased';
    else
      -- Someone who wrote again while they were in the trash has a second record, which they join on leaving it.
      if person.deleted_at is not null and args @> '{"trashed": false}' then
        other := private.person_named(private.match_person(person));
      end if;
      -- A booking's fields do not pass to another lead.
      outcome := private.change_work(lead, case when lead.id = named then args else private.person_work(args) end, action);
      if outcome = 'applied' and other.created_at >= person.deleted_at then
        perform private.join_people(private.person_named(person.id), other, private.id_from('join ' || activity));
      end if;
      return outcome;
  end case;
  return 'applied';
end;
$$;

-- What push_actions calls for each action on a lead. The command is the action's one key that is not among those below.
create function private.run_command(actor_role text, lead_id uuid, action jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  names text[] := array(select jsonb_object_keys(action - '{id, target, version, made_at, seen, yields}'::text[]));
  command text := names[1];
  args jsonb := action -> command;
  problem text := case
    when cardinality(names) > 1 or not private.commands() ? command
      then 'unknown_command: an action has one command, and this has ' || left(array_to_string(names, ', '), 200)
    when jsonb_typeof(action -> 'seen') <> 'object' then 'invalid_arguments: seen must be an object'
    when command in ('erase', 'clear') and jsonb_typeof(action #> '{seen,work}') <> 'object' then 'invalid_arguments: seen.work must be an object'
    when command is not null then private.arguments_problem(command, args)
  end;
begin
  if problem is not null then
    return problem;
  elsif actor_role <> 'admin' and command in ('import', 'undo_import', 'repeat_erasure') then
    return 'forbidden: only an admin imports or erases';
  end if;
  return case command
    when 'create' then private.create_lead(actor_role, lead_id, args)
    when 'import' then private.import_lead(lead_id, args)
    when 'undo_import' then private.undo_import(lead_id)
    when 'restore' then private.take_return(actor_role, lead_id, command, args, action)
    when 'return_activities' then private.take_return(actor_role, lead_id, command, args, action)
    when 'repeat_erasure' then private.repeat_erasure(lead_id, args)
    else private.run_on_person(actor_role, lead_id, command, args, action)
  end;
end;
$$;
