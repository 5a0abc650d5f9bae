-- The team's settings: the assignment rule, the first message and the playbook.

create function private.is_whole(value jsonb, lowest integer, highest integer) returns boolean
language sql immutable set search_path = '' as $$
  select case when jsonb_typeof(value) = 'number' then value::numeric between lowest and highest and value::numeric % 1 = 0 else false end;
$$;

create function private.is_message(value jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select coalesce(jsonb_typeof(value) = 'string' and length(value #>> '{}') <= 1000, false);
$$;

-- Why a part of the playbook is refused, or null. src/domain/pipeline/playbook.ts has the same limits.
create function private.playbook_problem(part text, value jsonb) returns text
language plpgsql immutable set search_path = '' as $$
begin
  case part
    when 'cadence' then
      if jsonb_typeof(value) <> 'array' then
        return 'cadence must be a list of steps';
      elsif jsonb_array_length(value) > 12 then
        return 'cadence must have at most 12 steps';
      end if;
      return (select min(case
        when not private.is_whole(step -> 'days', 1, 60) then 'a step''s days must be a whole number from 1 to 60'
        when not private.is_message(step -> 'message') then 'a step''s message must be a text of at most 1000 characters'
        when step - 'days' - 'message' <> '{}' then 'a step has only days and message'
      end) from jsonb_array_elements(value) as step);
    when 'messages' then
      if jsonb_typeof(value) <> 'object' then
        return 'messages must be an object';
      end if;
      return (select min(case
        when name not in ('contacted', 'meeting', 'cof', 'invitation') then 'messages has only contacted, meeting, cof and invitation'
        when not private.is_message(message) then 'a message must be a text of at most 1000 characters'
      end) from jsonb_each(value) as messages (name, message));
    when 'goals' then
      if jsonb_typeof(value -> 'sellers') is distinct from 'object' then
        return 'goals must have team and sellers';
      elsif value - 'team' - 'sellers' <> '{}' then
        return 'goals has only team and sellers';
      elsif not private.is_whole(value -> 'team', 0, 100000)
        or exists (select from jsonb_each(value -> 'sellers') as goals (seller, goal) where not private.is_whole(goal, 0, 100000)) then
        return 'a goal must be a whole number from 0 to 100000';
      end if;
      return (
        select 'sellers must have at most 500 goals, each under the id of an account' from jsonb_object_keys(value -> 'sellers') as seller
        having count(*) > 500 or bool_or(seller !~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$')
      );
    else
      return 'playbook has only cadence, messages and goals';
  end case;
end;
$$;

-- Refuses a bad value in words that say what is allowed. It is a trigger because scripts write these too, and every pull carries them.
create function private.check_team_settings() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  problem text := case
    when new.assignment not in ('off', 'turn', 'state') then 'rule must be off, turn or state'
    when length(new.whatsapp_template) > 1000 then 'template must have at most 1000 characters'
    when jsonb_typeof(new.playbook) <> 'object' then 'playbook must be a JSON object'
    else (select min(private.playbook_problem(key, value)) from jsonb_each(new.playbook))
  end;
begin
  if problem is not null then
    raise sqlstate 'PT400' using message = problem;
  end if;
  return new;
end;
$$;
create trigger check_team_settings before update of assignment, whatsapp_template, playbook on public.sync_state
  for each row execute function private.check_team_settings();

-- Null keeps a value. `playbook` replaces only the parts that it has, and within `messages` only those that it
-- names, so that two admins do not undo each other. A part or a message that is null there goes back to its default.
create function public.save_team_settings(rule text, template text, playbook text default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  change jsonb;
begin
  perform private.require_admin();
  if octet_length(playbook) > 262144 then
    raise sqlstate 'PT400' using message = 'playbook must have at most 256 KB';
  end if;
  begin
    change := coalesce(playbook, '{}');
  exception when data_exception or program_limit_exceeded then
    change := null;
  end;
  if jsonb_typeof(change) is distinct from 'object' then
    raise sqlstate 'PT400' using message = 'playbook must be a JSON object, as text';
  end if;

  perform private.lock_as_admin();
  update public.sync_state as held
  set assignment = coalesce(rule, assignment), whatsapp_template = coalesce(template, whatsapp_template),
    playbook = jsonb_strip_nulls(held.playbook || change || case when jsonb_typeof(change -> 'messages') = 'object'
      then jsonb_build_object('messages', coalesce(held.playbook -> 'messages', '{}') || (change -> 'messages')) else '{}' end)
  where singleton;
end;
$$;
revoke all on function public.save_team_settings from public, anon;
grant execute on function public.save_team_settings to authenticated;
