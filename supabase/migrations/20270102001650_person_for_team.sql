alter table public.sync_state add column retention_months integer check (retention_months between 0 and 120);

-- The first lead of a person whom the caller may see. It refuses any other.
create function private.person_for_team(lead uuid) returns public.form_submissions
language plpgsql stable security definer set search_path = '' as $$
declare
  viewer_role text := private.require_role('admin', 'sales');
  person public.form_submissions := private.person_named(lead);
begin
  if person.id is null or not public.may_see(viewer_role, auth.uid(), person.work, person.context) then
    raise sqlstate 'PT404' using message = 'unknown_person';
  end if;
  return person;
end;
$$;

revoke all on function private.person_for_team from public;
