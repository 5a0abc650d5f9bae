-- All that happens when a lead is written. Within each group Postgres runs triggers by name, which is
-- the order here, and each sees what those before it have set.

-- Before the statement.

create trigger lock_first before insert or update or delete or truncate on public.form_submissions
  for each statement execute function private.lock_before_write();

-- "Delete all rows" in Supabase's table editor truncates. Its name puts this after the lock.
create trigger then_bury_all before truncate on public.form_submissions
  for each statement execute function private.bury_submission();

-- Before each row is written. `place` chooses the owner and the person, so whatever reads those follows it.

create trigger check_consultant before insert or update of context on public.form_submissions
  for each row when (new.context ->> 'consultant' <> '') execute function private.check_consultant();

create trigger forget_unknown_owner before insert on public.form_submissions
  for each row when (new.work ->> 'owner_id' <> '') execute function private.forget_unknown_owner();

create trigger identify before insert or update of data, context on public.form_submissions
  for each row execute function private.identify_submission();

create trigger measure before insert or update of context, work on public.form_submissions
  for each row execute function private.measure_submission();

create trigger place before insert or update of data, work on public.form_submissions
  for each row execute function private.place_submission();

create trigger raise_alert before insert or update of work on public.form_submissions
  for each row when (new.context -> 'test' is distinct from 'true') execute function private.raise_alert();

create trigger record_first_owner before insert on public.form_submissions
  for each row when (new.created_at = now() and new.work ? 'owner') execute function private.record_history();

create trigger record_history before update of work on public.form_submissions
  for each row execute function private.record_history();

create trigger record_work_changes before update of work on public.form_submissions
  for each row execute function private.record_work_changes();

create trigger reserve_slot before insert or update of data, context, work on public.form_submissions
  for each row when (new.form_id = 'scheduling') execute function private.reserve_slot();

create trigger stamp before insert or update on public.form_submissions
  for each row execute function private.stamp_submission();

-- After the statement, for each row that it wrote.

create trigger bury after delete on public.form_submissions
  for each row execute function private.bury_submission();

create trigger move_suspects after update of work on public.form_submissions
  for each row when (not new.suspected_spam and new.work ->> 'owner_id' is distinct from old.work ->> 'owner_id')
  execute function private.place_suspects();

create trigger place_suspects after insert on public.form_submissions
  for each row when (new.suspected_spam and new.work ->> 'owner_id' is null or not new.suspected_spam and new.work ->> 'owner_id' <> '')
  execute function private.place_suspects();

create trigger push_alert after insert or update of work on public.form_submissions
  for each row when (new.alerted_at = now()) execute function private.push_alert();

create trigger queue_event after insert or update of data, work, rating on public.form_submissions
  for each row when (new.context -> 'test' is distinct from 'true') execute function private.queue_lead_event();

create trigger release_other_bookings after insert or update of data, context, work on public.form_submissions
  for each row when (new.slot is not null and not new.work @> '{"booking": "waitlisted"}')
  execute function private.release_other_bookings();
