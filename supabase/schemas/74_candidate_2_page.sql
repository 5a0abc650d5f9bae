-- What a candidate's page shows, and their answer about a meeting. It shows nothing that the team wrote for itself.

-- Anyone can send a form under someone else's name and phone, before or after them, and the two become one person.
-- So a link's holder is shown only the leads that gave every contact to which the link may have gone.
create function private.candidate_leads(person public.form_submissions) returns setof public.form_submissions
language sql stable security definer set search_path = '' as $$
  select * from private.leads_of(person.id) as lead
  where lead.id = person.id or coalesce(person.phone_key, person.email_key) is not null and not private.is_spam(lead)
    and (person.phone_key is null or lead.phone_key = person.phone_key)
    and (person.email_key is null or lead.email_key = person.email_key);
$$;

-- The meeting that was arranged and the bookings at fairs, from today on. `plan` says exactly which one each is:
-- `booking` (a lead's id, or empty), `day`, `time` and `place`. Only one that `is_open` takes an answer.
create function private.candidate_meetings(person public.form_submissions)
returns table (plan jsonb, fair text, state text, is_open boolean)
language sql stable security definer set search_path = '' as $$
  with clock as (select to_char(now() at time zone 'America/Sao_Paulo', 'YYYY-MM-DD HH24:MI') as minute),
  meetings as (
    select '' as booking, null as fair, person.work ->> 'meetingDate' as day, person.work ->> 'meetingTime' as time,
      person.work ->> 'meetingPlace' as place, coalesce(person.work ->> 'meeting', 'scheduled') as state,
      (person.work ->> 'meetingDate') || ' ' || coalesce(nullif(person.work ->> 'meetingTime', ''), '24:00') > minute as is_ahead
    from clock
    union all
    select lead.id::text, lead.event_id, coalesce(lead.work ->> 'bookingDate', lead.context ->> 'date'),
      private.contact_field(lead, 'preferred_time'), '',
      case when lead.slot is null then 'cancelled' else coalesce(lead.work ->> 'booking', 'requested') end, true
    from private.candidate_leads(person) as lead
    where lead.form_id = 'scheduling' and lead.event_id is not null and not private.slot_is_gone(lead, now())
      and not lead.work @> any (array['{"bookingRepeated": true}', '{"booking": "noShow"}']::jsonb[])
  )
  select jsonb_build_object('booking', booking, 'day', day, 'time', coalesce(time, ''), 'place', coalesce(place, '')),
    fair, state, is_ahead and state <> 'cancelled'
  from meetings, clock
  where day ~ '^\d{4}-\d\d-\d\d$' and day >= left(minute, 10) and state in ('scheduled', 'requested', 'confirmed', 'waitlisted', 'cancelled');
$$;

-- The `data` of the candidate's last answer about this meeting, unless it has been moved since. Adding a place that
-- it lacked is no move. The device has the same rule, as `standingAnswer`.
create function private.standing_answer(person uuid, plan jsonb) returns jsonb
language sql stable security definer set search_path = '' as $$
  select data from (
    select data from public.activities
    where person_id = person and kind = 'answer' and data -> 'booking' = plan -> 'booking' order by at desc, position desc limit 1
  ) as latest
  where data @> (plan - 'place') and data ->> 'place' in ('', plan ->> 'place');
$$;

-- The id and the version of a meeting's calendar event. They are those of an e-mailed invitation (`identityOf`, on the device),
-- so that a candidate who takes both files has one event.
create function private.calendar_event(person uuid, booking text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object('sequence', count(*), 'id', coalesce(
    nullif(booking, ''), person || '-' || count(*) filter (where kind = 'meeting' and data ->> 'meeting' is distinct from 'scheduled')
  ))
  from public.activities where person_id = person and data ? 'former';
$$;

-- It records nothing, because mail scanners open links and run their pages.
create function public.read_candidate(token text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  person public.form_submissions := private.candidate_of(token);
  stage text := coalesce(person.work ->> 'stage', 'new');
begin
  return jsonb_build_object(
    'name', coalesce(private.contact_field(person, 'name'), ''),
    'step', case when stage in ('new', 'meeting', 'cof', 'contract') then stage when stage = 'lost' then 'paused' else 'contacted' end,
    -- A member who gave no name goes by their e-mail, which is not for candidates.
    'consultant', (
      select jsonb_build_object('name', nullif(owners.name, owners.email), 'whatsapp', whatsapp)
      from private.owners join public.admins on user_id = owners.id where owners.id::text = person.work ->> 'owner_id'
    ),
    'meetings', (
      select coalesce(jsonb_agg(
        to_jsonb(meeting) || jsonb_build_object(
          'answer', private.standing_answer(person.id, plan) -> 'answer', 'event', private.calendar_event(person.id, plan ->> 'booking')
        ) order by plan ->> 'day', plan ->> 'time'
      ), '[]')
      from private.candidate_meetings(person) as meeting
    ),
    'cof', private.candidate_cof(person),
    'opted_out', person.work ->> 'optedOutAt' is not null
  );
end;
$$;
revoke all on function public.read_candidate from public;
grant execute on function public.read_candidate to anon, authenticated;

-- `plan` is the meeting's, as JSON, exactly as the page showed it. `answer` is `confirmed` or `anotherTime`, which may have a `message`.
create function public.answer_meeting(token text, plan text, answer text, message text default '') returns void
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions := private.lock_as_candidate(token);
  said text := case when answer = 'anotherTime' then nullif(btrim(regexp_replace(message, '[\s[:cntrl:]]+', ' ', 'g')), '') end;
  seen jsonb;
  told jsonb;
begin
  begin
    seen := left(plan, 20000);
  exception when data_exception or program_limit_exceeded then
    seen := null;
  end;
  if seen is null or coalesce(answer, '') not in ('confirmed', 'anotherTime') or length(said) > 300 then
    raise sqlstate 'PT400' using message = 'invalid_answer';
  elsif not exists (
    select from private.candidate_meetings(person) as meeting
    where meeting.plan = seen and is_open and (state <> 'waitlisted' or answer = 'anotherTime')
  ) then
    raise sqlstate 'PT409' using message = 'meeting_changed';
  end if;

  told := seen || jsonb_strip_nulls(jsonb_build_object('answer', answer, 'text', said));
  if told = private.standing_answer(person.id, seen) then
    return;
  elsif (
    select count(*) filter (where data @> seen) >= 5 or count(*) filter (where at > now() - interval '1 day') >= 10
    from public.activities where person_id = person.id and kind = 'answer'
  ) then
    raise sqlstate 'PT429' using message = 'too_many_answers';
  end if;

  perform private.append(coalesce((select lead from private.leads_of(person.id) as lead where id::text = seen ->> 'booking'), person), 'answer', told);
  -- A confirmation asks for nothing, so it does not push aside news that does.
  update public.form_submissions set work = work || private.news(case answer when 'confirmed' then 'meetingConfirmed' else answer end)
  where id = person.id and (answer = 'anotherTime' or coalesce(work ->> 'news', 'anotherTime') in ('anotherTime', 'meetingConfirmed'));
end;
$$;
revoke all on function public.answer_meeting from public;
grant execute on function public.answer_meeting to anon, authenticated;
