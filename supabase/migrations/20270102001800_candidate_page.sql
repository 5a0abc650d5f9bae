-- The candidate's page: its links, what it shows, and a member's WhatsApp number.

-- The link that opens a candidate's own page. Revoking one deletes its row, and a restore keeps today's rows.

create table private.candidate_links (
  -- It is kept as it is, because a seller who sends the link again must send the same one.
  token text primary key,
  -- The person's first lead when the link was last given out.
  lead_id uuid not null,
  -- Digests of the phone and the e-mail that their record had then, which is where the link may have gone.
  phone uuid,
  email uuid,
  expires_at timestamptz not null
);
create index on private.candidate_links (lead_id);
alter table private.candidate_links enable row level security;

create function private.has_page(person public.form_submissions) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return person.id is not null and not person.work @> '{"trashed": true}' and not private.is_only_spam(person);
end;
$$;

-- A corrected phone or e-mail ends a link, since the old one may be a stranger's.
create function private.is_live(link private.candidate_links, person public.form_submissions) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return coalesce(link.expires_at > now()
    and (link.phone is null or link.phone = private.id_from(link.token || person.phone_key))
    and (link.email is null or link.email = private.id_from(link.token || person.email_key)), false);
end;
$$;

create function private.links_of(person uuid) returns setof private.candidate_links
language sql stable as $$
  select * from private.candidate_links where lead_id in (select id from private.leads_of(person));
$$;

-- The person's live token, which is made if they have none. Giving it out starts its 90 days again.
create function private.link_token(person public.form_submissions) returns text
language plpgsql security definer set search_path = '' as $$
declare
  given text;
begin
  perform private.lock_revisions();
  person := private.person_named(person.id);
  if not private.has_page(person) then
    raise sqlstate 'PT409' using message = 'no_page';
  end if;
  delete from private.candidate_links as link where lead_id = person.id and not private.is_live(link, person);
  given := coalesce(
    (select token from private.candidate_links where lead_id = person.id order by expires_at desc limit 1),
    left(encode(sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())), 'hex'), 32)
  );
  insert into private.candidate_links (token, lead_id, phone, email, expires_at)
  values (given, person.id, private.id_from(given || person.phone_key), private.id_from(given || person.email_key), now() + interval '90 days')
  on conflict (token) do update set phone = excluded.phone, email = excluded.email, expires_at = excluded.expires_at;
  return given;
end;
$$;

-- The person whose page a token opens. Every other token gets the same refusal, whatever is wrong with it.
create function private.candidate_of(token text) returns public.form_submissions
language plpgsql stable security definer set search_path = '' as $$
declare
  link private.candidate_links;
  person public.form_submissions;
begin
  select * into link from private.candidate_links where candidate_links.token = candidate_of.token;
  person := private.person_named(link.lead_id);
  if not private.has_page(person) or not private.is_live(link, person) then
    raise sqlstate 'PT404' using message = 'unknown_link';
  end if;
  return person;
end;
$$;

-- Takes the writers' lock for a candidate's step, and gives their person. A wrong token is refused before it can make anyone wait.
create function private.lock_as_candidate(token text) returns public.form_submissions
language plpgsql security definer set search_path = '' as $$
begin
  perform private.candidate_of(token);
  perform private.lock_revisions();
  return private.candidate_of(token);
end;
$$;

-- A deleted lead's links pass to whoever now holds the record, and go with an erased person. It runs after `bury_deleted`, by its name.
create function private.pass_links() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from private.candidate_links where lead_id in (select id from deleted) and (private.person_named(lead_id)).id is null;
  update private.candidate_links set lead_id = (private.person_named(lead_id)).id where lead_id in (select id from deleted);
  return null;
end;
$$;
create trigger pass_links after delete on public.form_submissions referencing old table as deleted
  for each statement execute function private.pass_links();

-- Takes the writers' lock for a member's step, and gives the person. Someone who may not see them is refused before anyone waits.
create function private.lock_for_person(lead uuid) returns public.form_submissions
language plpgsql security definer set search_path = '' as $$
begin
  perform private.person_for_team(lead);
  perform private.lock_revisions();
  return private.person_for_team(lead);
end;
$$;

create function public.candidate_link(lead uuid) returns text
language plpgsql security definer set search_path = '' as $$
begin
  return '/candidato#' || private.link_token(private.lock_for_person(lead));
end;
$$;
revoke all on function public.candidate_link from public, anon;
grant execute on function public.candidate_link to authenticated;

-- For the panel: until when a link works, and the contacts that the server would send one to.
create function public.read_candidate_link(lead uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  person public.form_submissions := private.person_for_team(lead);
begin
  return jsonb_build_object(
    'expires_at', (select private.iso(max(expires_at)) from private.links_of(person.id) as link where private.is_live(link, person)),
    'phone', coalesce(private.contact_field(person, 'phone'), ''),
    'email', coalesce(private.contact_field(person, 'email'), ''),
    'whatsapp', (select whatsapp from public.admins where user_id::text = person.work ->> 'owner_id')
  );
end;
$$;
revoke all on function public.read_candidate_link from public, anon;
grant execute on function public.read_candidate_link to authenticated;

-- Tells the timeline that `link` was opened in `whatsapp`, `copied`, or sent by `email`, which this also does.
-- A link that has ended since the caller got it is refused, because their screen may show contacts that are no longer the record's.
create function public.share_candidate_link(lead uuid, link text, how text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions := private.lock_for_person(lead);
  shared text := split_part(link, '#', 2);
  step jsonb := jsonb_strip_nulls(jsonb_build_object('step', how, 'mail', case when how = 'email' then private.mail_mode() end));
begin
  if coalesce(how, '') not in ('whatsapp', 'email', 'copied') then
    raise sqlstate 'PT400' using message = 'how must be whatsapp, email or copied';
  elsif not exists (select from private.links_of(person.id) as held where token = shared and private.is_live(held, person)) then
    raise sqlstate 'PT409' using message = 'link_ended';
  elsif how = 'email' then
    perform private.queue_mail('link', person, jsonb_build_object('token', private.link_token(person)));
  end if;
  -- A double tap is told once.
  perform private.append(person, 'link', step) where not exists (
    select from (select * from public.activities where person_id = person.id and kind = 'link' order by position desc limit 1) as latest
    where data = step and at > now() - interval '1 minute'
  );
end;
$$;
revoke all on function public.share_candidate_link from public, anon;
grant execute on function public.share_candidate_link to authenticated;

-- It also ends the links that only a split or an undone correction would bring back.
create function private.end_links(person public.form_submissions) returns void
language plpgsql security definer set search_path = '' as $$
begin
  delete from private.candidate_links where token in (select token from private.links_of(person.id));
  if found then
    perform private.append(person, 'link', '{"step": "revoked"}');
  end if;
end;
$$;

create function public.revoke_candidate_link(lead uuid) returns void
language sql security definer set search_path = '' as $$
  select private.end_links(private.lock_for_person(lead));
$$;
revoke all on function public.revoke_candidate_link from public, anon;
grant execute on function public.revoke_candidate_link to authenticated;

-- The number that a member's candidates are shown. They set their own, and an admin anyone's. An empty one removes it.
create function public.save_whatsapp(member uuid, number text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_role('admin', 'sales');
  if member is distinct from auth.uid() then
    perform private.require_admin();
  end if;
  if number !~ '^([1-9][0-9]{7,14})?$' then
    raise sqlstate 'PT400' using message = 'invalid_phone';
  end if;
  update public.admins set whatsapp = nullif(number, '') where user_id = member;
  if not found then
    raise sqlstate 'PT404' using message = 'unknown_member';
  end if;
end;
$$;
revoke all on function public.save_whatsapp from public, anon;
grant execute on function public.save_whatsapp to authenticated;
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

-- Whether to alert to this person: they await their first call, which someone who opted out does not, or have news.
-- Nobody is told of their own doing.
create or replace function private.needs_alert(person public.form_submissions) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return (coalesce(person.work ->> 'stage', 'new') = 'new' and person.work ->> 'optedOutAt' is null or person.work ->> 'news' is not null)
    and not person.work @> '{"trashed": true}' and not person.context @> '{"test": true}'
    and coalesce(person.work ->> 'owner_id' <> auth.uid()::text, true);
end;
$$;

-- Leads that come within half a second of each other make one notice, which waits half a minute at most.
-- It goes to the owner, or to the admins if the person has none on the team. People who were a colleague's
-- are not new, so they make a notice of their own, as the event `handed_on`. What a candidate did on their
-- own page is no new lead either, so each person's makes a notice that says what it was.
create or replace function private.queue_alert(lead uuid, owner text, event_name text default 'alert') returns void
language plpgsql security definer set search_path = '' as $$
begin
  if not exists (select from private.destinations where kind = 'push') then
    return;
  end if;
  insert into private.deliveries as queued (destination_id, event, lead_id, merge_key, next_at)
  select id, event_name, lead, coalesce((
    select 'news ' || lead from public.form_submissions as person
    where person.id = lead and event_name = 'alert' and work ->> 'news' in ('cof', 'meetingConfirmed', 'anotherTime', 'optedOut')
  ), event_name), now() + interval '500 milliseconds' from private.destinations
  where kind = 'push' and user_id is distinct from auth.uid()
    and exists (select from private.owners where owners.id = user_id and coalesce(
      owners.id = (select id from private.owners where id::text = owner), role = 'admin'
    ))
    and (session_id is null or exists (select from auth.sessions where sessions.id = session_id))
  for key share of destinations
  on conflict (destination_id, merge_key) where merge_key is not null do update set
    merged = queued.merged + (queued.lead_id is distinct from lead)::integer,
    lead_id = case when queued.lead_id = lead then lead end,
    next_at = least(excluded.next_at, queued.queued_at + interval '30 seconds');
end;
$$;

alter table public.admins add column whatsapp text check (whatsapp ~ '^[1-9][0-9]{7,14}$');

revoke all on all functions in schema private from public, anon, authenticated;
