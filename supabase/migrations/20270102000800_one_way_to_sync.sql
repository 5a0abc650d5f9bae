-- Release 1's panel is no longer served. What it has queued waits on its device, and arrives through
-- push_actions once that has updated. `private.mutations` keeps its rows, so nothing is applied twice.

drop function public.apply_edits, public.list_admins, private.edit_lead, private.edit_problem, private.base_matches;

create or replace function private.fields_problem(target text, fields jsonb) returns text
language sql immutable set search_path = '' as $$
  select min(case
    when coalesce(target, '') !~
      '^(leads/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|(content/[\w-]{1,60}|settings|styles|forms)/[\w-]{1,60})$'
      then 'invalid_target: not a document or a lead'
    when length(key) not between 1 and 80 then 'invalid_edit: the name of a field has 1 to 80 characters'
    when target like 'forms/%' and key = 'fields' and jsonb_typeof(value) <> 'array' then 'invalid_edit: fields must be a list'
    when octet_length(value::text) > 262144 then 'too_large: at most 256 KB a field'
  end)
  from jsonb_each(fields);
$$;

create function private.restore_lead(lead_id uuid, orphan jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  copy public.form_submissions := jsonb_populate_record(null::public.form_submissions, orphan);
begin
  update public.form_submissions set
    rating = case
      when (copy.rating ->> 'version')::integer > coalesce((rating ->> 'version')::integer, 0) then copy.rating else rating
    end,
    model_id = coalesce(copy.model_id, model_id),
    event_id = coalesce(copy.event_id, event_id)
  where id = lead_id;
  if found then
    return;
  end if;

  insert into public.form_submissions
    (id, form_id, data, context, rating, work, suspected_spam, captured_at, created_at, deleted_at)
  values (lead_id, copy.form_id, copy.data, copy.context, copy.rating, copy.work,
          copy.suspected_spam, copy.captured_at, copy.created_at, copy.deleted_at);
  -- What the copy knows replaces what the insert's triggers have worked out.
  update public.form_submissions set
    model_id = coalesce(copy.model_id, model_id),
    event_id = coalesce(copy.event_id, event_id),
    person_id = coalesce(copy.person_id, person_id),
    work_changes = coalesce(copy.work_changes, '{}') || work_changes,
    history = coalesce(copy.history, history)
  where id = lead_id;
end;
$$;

create or replace function private.change_lead(actor_role text, lead_id uuid, action jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  problem text := private.fields_problem('leads/' || lead_id, action -> 'work');
  held_version text;
  is_visible boolean;
  created jsonb := (action -> 'create') || jsonb_build_object('id', lead_id);
begin
  select epoch || ':' || revision, public.may_see(actor_role, auth.uid(), work, context) into held_version, is_visible
  from public.form_submissions, public.sync_state where id = lead_id;
  if problem is not null then
    return problem;
  elsif held_version is null and exists (select from public.erased_submissions where id = lead_id) then
    return 'erased';
  elsif not is_visible then
    return 'removed';
  elsif created is not null then
    -- Any role may, as any visitor may: the lead may have been typed in before a change of role.
    return coalesce(private.submission_problem(created), private.store_submission(created), 'applied');
  elsif actor_role = 'marketing' then
    return 'forbidden: marketing does not work on leads';
  elsif actor_role <> 'admin' and (action ? 'erase' or action -> 'work' ? 'trashed') then
    return 'forbidden: only an admin erases a lead or moves it to the trash';
  elsif action ? 'restore' then
    perform private.restore_lead(lead_id, action -> 'restore');
  elsif held_version is not null and coalesce(action ->> 'version', '') not in (held_version, 'any') then
    return 'stale';
  elsif action -> 'erase' = 'true' then
    perform private.erase_lead(lead_id);
    return 'erased';
  elsif held_version is null then
    return 'unknown_submission: no lead has this id';
  elsif action #>> '{work,owner_id}' not in (select id::text from private.owners) then
    return 'unknown_owner: this person is not on the sales team';
  elsif action -> 'work' <> '{}' then
    update public.form_submissions set work = work || (action -> 'work') where id = lead_id;
  end if;
  return 'applied';
end;
$$;

create or replace function private.place_submission() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  digits text := regexp_replace(private.contact_field(new, 'phone'), '\D', '', 'g');
  owner_id text := new.work ->> 'owner_id';
begin
  -- As in src/domain/formats/phone-digits.ts. A placeholder such as 99999-9999 identifies nobody.
  new.phone_key := case when length(digits) >= 8 and digits !~ '(\d)\1{7}$' then coalesce(
    substring(digits from '^(?:0*550?|0\d\d|0)?([1-9]{2}(?:9\d{8}|[2-5]\d{7}))$'), digits
  ) end;
  new.email_key := substring(lower(btrim(private.contact_field(new, 'email'))) from '^.+@.+$');

  if tg_op = 'INSERT' and not new.suspected_spam and new.context -> 'test' is distinct from 'true' then
    new.person_id := coalesce(new.person_id, private.person_of(new));
    -- A lead with an earlier date is being restored or imported, and stays as it was.
    if new.created_at = now() and coalesce(owner_id, new.work ->> 'owner') is null then
      owner_id := private.choose_owner(new);
    end if;
  elsif new.work -> 'stage' is distinct from old.work -> 'stage' and private.is_open(new.work) and not private.is_open(old.work) then
    -- A lead that is opened again may have an owner who has left.
    owner_id := (select id from private.owners where id::text = owner_id);
  end if;

  if owner_id is distinct from old.work ->> 'owner_id' and new.work ->> 'owner' is not distinct from old.work ->> 'owner' then
    new.work := new.work || jsonb_build_object(
      'owner_id', owner_id, 'owner', (select name from private.members where id::text = owner_id)
    );
  end if;
  return new;
end;
$$;

drop function public.pull_changes;
create function public.pull_changes(
  after_revision bigint, removed_after bigint, max_bytes integer default null, known_team text default null
) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  viewer_role text := private.require_role('admin', 'marketing', 'sales');
  page jsonb;
begin
  perform private.erase_expired(200);
  page := private.changes_page(viewer_role, after_revision, removed_after, least(max_bytes, 524288));
  return page || jsonb_build_object(
    'role', viewer_role,
    'team', private.team_overview(viewer_role, known_team),
    'tombstones', (
      select coalesce(jsonb_agg(tombstone || jsonb_strip_nulls(jsonb_build_object('people', (
        select jsonb_agg(hash) from private.erased_people where viewer_role = 'admin' and lead_id = (tombstone ->> 'id')::uuid
      )))), '[]')
      from jsonb_array_elements(page -> 'tombstones') as tombstone
    )
  );
end;
$$;

revoke all on all functions in schema private from public, anon, authenticated;
revoke all on function public.pull_changes from public, anon;
grant execute on function public.pull_changes to authenticated;
