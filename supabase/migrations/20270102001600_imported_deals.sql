-- An import brings a whole pipeline: its history keeps its own days, and it can assign by the team's rule.

-- Someone on the team has changed the person, or written to their timeline. What the server does by itself has no author.
create or replace function private.is_touched(person public.form_submissions) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from jsonb_each(person.work_changes) where value ->> 'by' is not null)
    or exists (select from public.activities where person_id = person.id and kind in ('note', 'call') and not data ? 'imported');
$$;

-- The first call that stands dates the first contact, whoever made it and whenever it arrives.
-- Someone who was imported past the first stage had been tried before, on a day that is not known.
create or replace function private.log_call(lead public.form_submissions, call jsonb, activity uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.append(lead, 'call', call, activity);
  update public.form_submissions set work = work || jsonb_build_object('firstContactAt', private.iso(private.made_at()))
  where id = coalesce(lead.person_id, lead.id) and coalesce(first_contact_at > private.made_at(), true) and not exists (
    select from public.activities where person_id = coalesce(lead.person_id, lead.id) and kind = 'stage' and data ? 'imported'
  );
end;
$$;

-- Tells a seller of a person whom an import has given them by the team's rule. A long list takes many
-- calls to arrive, so the alert waits for a pause in them, and then tells of all its people at once.
create or replace function private.alert_to_import(lead public.form_submissions) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.queue_alert(lead.id, lead.work ->> 'owner_id', 'handed_on');
  update private.deliveries set next_at = now() + interval '20 seconds'
  where merge_key = 'handed_on' and destination_id in (select id from private.destinations where user_id::text = lead.work ->> 'owner_id');
end;
$$;

-- A row of a spreadsheet, with its `notes` as [{id, text}]. The device that imports it may be days behind, so the database
-- checks again. It stores no lead for someone who asked to be erased, or who has one already (in this fair, if it
-- names one). In that last case the notes still reach the person, and the deal as a proposal.
-- With `by_rule`, someone new who is open and has no owner gets one by the team's rule. `lost_at` dates a loss.
create or replace function private.import_lead(lead_id uuid, sent jsonb) returns text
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
    proposed := private.differing(private.person_work(lead.work), (private.person_named(lead.person_id)).work) - 'firstContactAt';
    proposed := proposed - array(select key from jsonb_object_keys(proposed) as key where key ~ '^(note|call):');
    perform private.append(lead, 'proposal', proposed) where proposed - '{owner, owner_id}'::text[] <> '{}';
  elsif lead.person_id is null and private.is_barred(lead) then
    perform private.bury(lead_id, '{}');
    return 'applied';
  else
    if sent @> '{"by_rule": true}' and lead.person_id is null and private.is_open(lead.work) and not private.has_owner(lead.work) then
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

revoke all on all functions in schema private from public, anon, authenticated;
