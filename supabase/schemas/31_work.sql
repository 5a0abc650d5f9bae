-- What the fields of `work` mean. The database stores any field, so src/domain/pipeline/work-fields.ts
-- can gain one with no migration. Only those that a rule here reads are named here.

-- These belong to a single lead. Every other field is the person's, and is kept on their first lead.
create function private.person_work(work jsonb) returns jsonb
language sql immutable as $$
  select work - '{booking, bookingDate, bookingRepeated, bookedAfterLoss, contact:preferred_day, contact:preferred_time, spam, consultant}'::text[];
$$;

create function private.lead_work(work jsonb) returns jsonb
language plpgsql immutable set search_path = '' as $$
begin
  return work - array(select jsonb_object_keys(private.person_work(work)));
end;
$$;

-- The person's work, with this lead's own.
create function private.work_of(lead public.form_submissions) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  if lead.person_id is null then
    return lead.work;
  end if;
  return coalesce((select private.person_work(work) from public.form_submissions where id = lead.person_id), '{}') || lead.work;
end;
$$;

-- What a field means, set or not. An owner goes by their id, so `owner` counts only where it is all there is.
-- The device has the same rule, as `workValue`.
create function private.work_value(work jsonb, field text, suspected_spam boolean default false) returns jsonb
language plpgsql immutable set search_path = '' as $$
begin
  return coalesce(
    case when field <> 'owner' or work ->> 'owner_id' is null then nullif(work -> field, 'null') end,
    case field
      when 'stage' then '"new"' when 'booking' then '"requested"' when 'trashed' then 'false'
      when 'spam' then to_jsonb(suspected_spam) else 'null'
    end
  );
end;
$$;

-- The fields of `wanted` that mean something else in `held`. An owner's id and name go together.
create function private.differing(wanted jsonb, held jsonb, suspected_spam boolean default false) returns jsonb
language plpgsql immutable set search_path = '' as $$
begin
  return (
    select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(wanted)
    where private.work_value(wanted, key, suspected_spam) <> private.work_value(held, key, suspected_spam)
      or key = 'owner' and private.work_value(wanted, 'owner_id') <> private.work_value(held, 'owner_id')
  );
end;
$$;

-- Every field that differs, as `later` has it. One that `later` lacks is null.
create function private.changes_between(earlier jsonb, later jsonb, suspected_spam boolean default false) returns jsonb
language plpgsql immutable set search_path = '' as $$
begin
  return private.differing(
    (select coalesce(jsonb_object_agg(key, null), '{}') from jsonb_object_keys(earlier) as key) || later, earlier, suspected_spam
  );
end;
$$;

-- Fields that make one decision share a name here. Any other field is a decision by itself.
create function private.decision_of(field text) returns text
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

create function private.is_open(work jsonb) returns boolean
language plpgsql immutable set search_path = '' as $$
begin
  return coalesce(work ->> 'stage', '') not in ('contract', 'lost');
end;
$$;

create function private.has_owner(work jsonb) returns boolean
language plpgsql immutable set search_path = '' as $$
begin
  return concat(work ->> 'owner_id', work ->> 'owner') <> '';
end;
$$;

-- What puts a person in their owner's queue whatever their stage: another `lead`, a `colleague`'s entry, or `unsent` work.
create function private.news(what text) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return jsonb_build_object('news', what, 'newsAt', private.iso(now()));
end;
$$;

-- How far a person has come. Being lost ends an untouched lead, but never one with a next action or a later stage.
create function private.progress_of(work jsonb) returns integer
language plpgsql immutable set search_path = '' as $$
begin
  return case coalesce(work ->> 'stage', 'new')
    when 'new' then case when work ->> 'nextAction' <> '' then 2 else 0 end
    when 'lost' then 1 when 'meeting' then 4 when 'cof' then 5 when 'contract' then 6
    else 3
  end;
end;
$$;

-- One record out of two. The furthest stage and its owner win, and the other fills what the winner lacks.
-- The device has the same rule, as `mergedWork`.
create function private.merged_work(older jsonb, newer jsonb) returns jsonb
language plpgsql immutable set search_path = '' as $$
declare
  newer_wins boolean := (private.progress_of(newer), private.has_owner(newer)) > (private.progress_of(older), private.has_owner(older));
  winner jsonb := jsonb_strip_nulls(case when newer_wins then newer else older end);
  other jsonb := jsonb_strip_nulls(case when newer_wins then older else newer end);
  decided text[] := array['stage'] || array(select private.decision_of(jsonb_object_keys(winner)));
begin
  return (select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(other) where private.decision_of(key) <> all (decided))
    - 'trashed' || (winner - 'trashed') || jsonb_strip_nulls(jsonb_build_object(
      'firstContactAt', least(winner ->> 'firstContactAt', other ->> 'firstContactAt'),
      'trashed', nullif(winner @> '{"trashed": true}' and other @> '{"trashed": true}', false)
    ));
end;
$$;
