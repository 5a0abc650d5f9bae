-- The mails that the team sends by hand, and what became of those to a person.

-- When and where a person is expected: at the meeting that was arranged, or at one of their confirmed bookings. Null if they are not.
create function private.agreed_meeting(person public.form_submissions, booking uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_array(person.work ->> 'meetingDate', coalesce(person.work ->> 'meetingTime', ''), coalesce(person.work ->> 'meetingPlace', ''))
  where booking is null and person.work ->> 'meetingDate' <> '' and coalesce(person.work ->> 'meeting', 'scheduled') = 'scheduled'
  union all
  select jsonb_build_array(coalesce(private.contact_field(lead, 'preferred_day'), ''), coalesce(private.contact_field(lead, 'preferred_time'), ''))
  from private.leads_of(person.id) as lead where lead.id = booking and lead.work ->> 'booking' = 'confirmed';
$$;

-- Invites a person to a meeting. The device describes it, because only devices know a default fair's address. `agreed` is
-- JSON, as the device would answer `agreed_meeting`: if the server holds something else, nothing is sent.
create function public.send_meeting(
  lead uuid, agreed text, calendar_id text, sequence integer, starts timestamptz, ends timestamptz default null,
  place text default '', booking uuid default null
) returns void
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions := private.person_for_team(lead);
  wanted jsonb := jsonb_build_object(
    'booking', booking, 'agreed', private.agreed_meeting(person, booking), 'id', calendar_id, 'sequence', sequence,
    'starts', private.iso(starts), 'ends', private.iso(ends), 'place', coalesce(place, '')
  );
begin
  if not coalesce(calendar_id ~ '^[0-9a-f-]{36,50}$' and sequence >= 0 and isfinite(starts), false)
    or ends <= starts or not isfinite(ends) or length(place) > 2000 then
    raise sqlstate 'PT400' using message = 'invalid_meeting';
  elsif private.agreed_meeting(person, booking) is null or wanted -> 'agreed' is distinct from agreed::jsonb then
    raise sqlstate 'PT409' using message = 'meeting_changed';
  end if;
  -- A double tap sends once.
  perform pg_advisory_xact_lock(hashtext('vitrine meeting ' || person.id));
  if not exists (
    select from private.deliveries join private.mails using (id)
    where lead_id = person.id and args = wanted and address = person.email_key and error is null and queued_at > now() - interval '1 minute'
  ) then
    perform private.queue_mail('meeting', person, wanted);
  end if;
end;
$$;
revoke all on function public.send_meeting from public, anon;
grant execute on function public.send_meeting to authenticated;

-- Sends an invitation that `invite_member` has just made to the address that it is for. Gives the id that it has in the log.
create function public.send_invitation(token text) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  invited text;
begin
  perform private.require_admin();
  invited := (select email from private.invitations where invitation_hash = private.invitation_hash(token));
  if invited is null then
    raise sqlstate 'PT410' using message = 'invitation_ended';
  elsif private.mail_mode() is null then
    raise sqlstate 'PT409' using message = 'no_mail';
  elsif private.one_address(invited) is null then
    raise sqlstate 'PT400' using message = 'invalid_email';
  end if;
  return private.add_mail('invitation', invited, jsonb_build_object('token', token, 'author', private.account_name(auth.uid())));
end;
$$;
revoke all on function public.send_invitation from public, anon;
grant execute on function public.send_invitation to authenticated;

-- A person's latest 20 mails. What the SMTP server said may name the account, so that is only in the admins' log.
create function public.read_person_mails(lead uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  person public.form_submissions := private.person_for_team(lead);
begin
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'event', event, 'address', address, 'state', state, 'at', private.iso(coalesce(tried_at, queued_at)),
      'next_at', private.iso(next_at), 'error', case error when 'withheld' then reply else error end
    ) order by queued_at desc), '[]')
    from (
      select * from private.delivery_log join private.mails using (id)
      where lead_id in (select id from private.leads_of(person.id)) order by queued_at desc limit 20
    ) as latest
  );
end;
$$;
revoke all on function public.read_person_mails from public, anon;
grant execute on function public.read_person_mails to authenticated;
