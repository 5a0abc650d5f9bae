-- Meetings, and the team's cadence, messages and goals.

alter table public.sync_state add column playbook jsonb not null default '{}' check (jsonb_typeof(playbook) = 'object');

drop function public.save_team_settings(text,text);

create or replace function private.decision_of(field text) returns text
language sql immutable as $$
  select case
    when field in ('stage', 'lostReason', 'lostFrom') then 'stage'
    when field in ('owner', 'owner_id') then 'owner'
    when field in ('nextAction', 'nextActionTime') then 'next_action'
    when field in ('booking', 'bookingDate', 'contact:preferred_day', 'contact:preferred_time') then 'booking'
    when field in ('meeting', 'meetingDate', 'meetingTime', 'meetingPlace') then 'meeting'
    when field in ('news', 'newsAt') then 'news'
    else field
  end;
$$;

create or replace function private.kind_of_change(field text) returns text
language plpgsql immutable set search_path = '' as $$
begin
  return case
    when field in ('firstContactAt', 'news', 'newsAt', 'bookingRepeated', 'bookedAfterLoss') then null
    when private.decision_of(field) in ('stage', 'owner', 'next_action', 'meeting', 'booking') then private.decision_of(field)
    when field like 'contact:%' then 'details'
    when field like '%Date' then 'date'
    when field = 'temperature' then 'rating'
    else 'change'
  end;
end;
$$;

create or replace function public.list_team() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (
    select jsonb_build_object('assignment', assignment, 'whatsapp_template', whatsapp_template, 'playbook', playbook, 'people', (
      select jsonb_agg(jsonb_build_object(
        'id', id, 'email', email, 'name', coalesce(name, email), 'role', admins.role,
        'away', admins.away, 'states', admins.states,
        'open_leads', (select count(*) from private.open_people(id) where deleted_at is null),
        'state', case
          when places.on_hold then 'on_hold'
          when id is not null then 'active'
          when invitation_hash is null then 'listed'
          when email in (select email from private.invitations) then 'invited'
          else 'expired'
        end
      ) order by lower(coalesce(name, email)))
      from public.admins left join private.places using (email)
    ))
    from public.sync_state
  );
end;
$$;
revoke all on function public.list_team from public, anon;
grant execute on function public.list_team to authenticated;

create or replace function public.save_team_settings(rule text, template text, playbook text default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  if rule not in ('off', 'turn', 'state') then
    raise sqlstate 'PT400' using message = 'rule must be off, turn or state';
  elsif length(template) > 1000 then
    raise sqlstate 'PT400' using message = 'template must have at most 1000 characters';
  end if;
  update public.sync_state
  set assignment = coalesce(rule, assignment), whatsapp_template = coalesce(template, whatsapp_template),
    playbook = sync_state.playbook || coalesce(save_team_settings.playbook::jsonb, '{}')
  where singleton;
end;
$$;
revoke all on function public.save_team_settings from public, anon;
grant execute on function public.save_team_settings to authenticated;

create or replace function private.commands() returns jsonb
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

create or replace function private.team_overview(viewer_role text, known text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  overview jsonb := jsonb_build_object(
    'members', (select jsonb_agg(jsonb_build_object('id', id, 'name', name, 'role', role, 'away', away) order by lower(name), id)
                from private.members),
    'whatsapp_template', (select whatsapp_template from public.sync_state),
    'playbook', (select playbook from public.sync_state),
    -- A destination that only rebuilds the site gets no leads.
    'has_destinations', exists (select from private.destinations where kind = 'webhook' and events <> '{site.published}'),
    'troubles', (select coalesce(jsonb_agg(jsonb_build_object('name', name, 'health', health) order by name), '[]')
                 from private.webhook_health where viewer_role = 'admin' and health <> 'working')
  ) || jsonb_strip_nulls(jsonb_build_object(
    'on_hold', (select jsonb_agg(id order by id) from private.places where viewer_role = 'admin' and on_hold),
    'destinations', (select jsonb_agg(id order by id) from private.destinations where viewer_role = 'admin' and kind = 'webhook')
  ));
  version text := md5(concat(overview, case viewer_role when 'marketing' then concat_ws(':',
    (select max(revision) from public.form_submissions), (select max(revision) from public.erased_submissions)
  ) end));
begin
  return case when version is distinct from known then overview || jsonb_build_object(
    'version', version, 'read_at', case viewer_role when 'admin' then private.iso(now()) end,
    'totals', case viewer_role when 'marketing' then private.lead_totals() end
  ) end;
end;
$$;

create or replace function private.append_changes(lead public.form_submissions, changes jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  meeting text[] := '{meeting, meetingDate, meetingTime, meetingPlace}';
begin
  -- A meeting is told whole, so that each activity says which one it is about.
  if changes ?| meeting then
    changes := (select jsonb_object_agg(field, lead.work -> field) from unnest(meeting) as field) || changes;
  end if;
  -- A new reason for an old loss is no change of stage.
  perform private.append(lead, case when kind = 'stage' and not fields ? 'stage' then 'change' else kind end, fields)
  from (
    select private.kind_of_change(key) as kind,
      jsonb_object_agg(key, case key when 'stage' then private.work_value(changes, key) else value end) || jsonb_build_object(
        'former', jsonb_object_agg(key, coalesce(nullif(lead.work -> key, 'null'), lead.data -> substring(key from '^contact:(.*)')))
      ) as fields
    from jsonb_each(changes) group by 1 order by private.kind_of_change(key) <> 'stage', 1
  ) as told
  where kind is not null;
end;
$$;
