-- The answer given to each edit, so that a repeat gets the same one and changes nothing.
create table private.mutations (
  id uuid primary key,
  outcome text not null,
  created_at timestamptz not null default now()
);
alter table private.mutations enable row level security;

create function private.lead_json(lead public.form_submissions) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(lead) || jsonb_build_object(
    'captured_at', private.iso(lead.captured_at),
    'created_at', private.iso(lead.created_at),
    'deleted_at', private.iso(lead.deleted_at)
  );
$$;

-- A field never written holds its default, which only devices know: any base matches it.
create function private.base_matches(held jsonb, edit jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select held is null or held = edit -> 'base' or held = edit -> 'value';
$$;

create function private.edit_problem(edit jsonb) returns text
language sql immutable set search_path = '' as $$
  select case
    when coalesce(edit ->> 'target', '') !~
      '^(leads/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|(content/[\w-]{1,60}|settings|styles|forms)/[\w-]{1,60})$'
      then 'invalid_target: not a document or a lead'
    when coalesce(length(edit ->> 'field'), 0) not between 1 and 80 or not edit ?& array['base', 'value']
      then 'invalid_edit: needs a field of 1 to 80 characters, a base and a value'
    when edit ->> 'target' like 'forms/%' and edit ->> 'field' = 'fields'
      and jsonb_typeof(edit -> 'value') <> 'array' then 'invalid_edit: fields must be a list'
    when octet_length((edit -> 'value')::text) > 262144 then 'too_large: at most 256 KB a field'
  end;
$$;

-- Gives 'applied', 'conflict', 'erased', or the reason for a rejection.
create function private.edit_lead(lead_id uuid, edit jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  field text := edit ->> 'field';
  held jsonb;
  copy public.form_submissions;
begin
  if field = 'erased' and edit -> 'value' = 'true' then
    delete from public.form_submissions where id = lead_id;
    -- The lead may not have arrived yet, or may be missing from a replaced database.
    perform private.bury(lead_id, '{}');
  end if;
  if exists (select from public.erased_submissions where id = lead_id) then
    return 'erased';
  end if;

  if field = 'restored' then
    -- An admin's copy of a lead that a replaced database lacks. What the database has wins,
    -- except over a later rating: a delayed request can bring a lead back as it was before that.
    copy := jsonb_populate_record(copy, edit -> 'value');
    insert into public.form_submissions as leads
      (id, form_id, data, context, rating, work, suspected_spam, captured_at, created_at, deleted_at)
    values (lead_id, copy.form_id, copy.data, copy.context, copy.rating, copy.work,
            copy.suspected_spam, copy.captured_at, copy.created_at, copy.deleted_at)
    on conflict (id) do update set work = excluded.work || leads.work, rating = case
      when (excluded.rating ->> 'version')::integer > coalesce((leads.rating ->> 'version')::integer, 0)
      then excluded.rating else leads.rating
    end;
    return 'applied';
  end if;

  select work -> field into held from public.form_submissions where id = lead_id;
  if not found then
    return 'unknown_submission: no lead has this id';
  elsif not private.base_matches(held, edit) then
    return 'conflict';
  end if;
  update public.form_submissions set work = work || jsonb_build_object(field, edit -> 'value')
  where id = lead_id;
  return 'applied';
end;
$$;

-- Takes a JSON array of {id, target, field, base, value} as text. A field whose base still matches
-- is applied; otherwise nothing is written and the answer carries the value that the server holds.
-- The reply includes what was touched, so a device can swap an edit for its result in one step.
create function public.apply_edits(batch text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  edits jsonb;
  edit jsonb;
  target text;
  lead_id uuid;
  lead_ids uuid[] := '{}';
  document jsonb;
  -- Each document is written once, at the end, so that one save is one version in the history.
  drafts jsonb := '{}';
  site_touched boolean := false;
  answer text;
  outcomes jsonb := '[]';
begin
  perform private.require_admin();
  edits := batch::jsonb;
  if jsonb_array_length(edits) > 100 then
    raise sqlstate 'PT413' using message = 'At most 100 edits a call';
  end if;
  perform private.lock_revisions();

  for edit in select jsonb_array_elements(edits) loop
    target := edit ->> 'target';
    answer := private.edit_problem(edit);
    if answer is null then
      select outcome into answer from private.mutations where id = (edit ->> 'id')::uuid;
      if target like 'leads/%' then
        lead_id := substr(target, 7);
        lead_ids := lead_ids || lead_id;
        if answer is null then
          answer := private.edit_lead(lead_id, edit);
        end if;
        select work into document from public.form_submissions where id = lead_id;
      else
        site_touched := true;
        document := coalesce(drafts -> target, (select value from private.documents where key = target), '{}');
        if answer is null and private.base_matches(document -> (edit ->> 'field'), edit) then
          answer := 'applied';
          drafts := drafts || jsonb_build_object(target, document || jsonb_build_object(edit ->> 'field', edit -> 'value'));
        end if;
        answer := coalesce(answer, 'conflict');
      end if;
      insert into private.mutations (id, outcome) values ((edit ->> 'id')::uuid, answer) on conflict do nothing;
    end if;

    outcomes := outcomes || (jsonb_build_object('id', edit -> 'id') || case
      when answer in ('applied', 'erased') then jsonb_build_object('outcome', answer)
      when answer = 'conflict'
        then jsonb_build_object('outcome', answer, 'current', document -> (edit ->> 'field'))
      else jsonb_build_object('outcome', 'rejected', 'reason', answer)
    end);
  end loop;

  perform private.write_document(key, value) from jsonb_each(drafts);

  return jsonb_build_object(
    'epoch', (select epoch from public.sync_state),
    'outcomes', outcomes,
    'site', case when site_touched then public.pull_site() end,
    'leads', (select coalesce(jsonb_agg(private.lead_json(leads)), '[]')
              from public.form_submissions as leads where id = any (lead_ids)),
    'tombstones', (select coalesce(jsonb_agg(erased), '[]')
                   from public.erased_submissions as erased where id = any (lead_ids))
  );
end;
$$;

-- The next 500 changes after a revision: leads, tombstones and document versions, in one stream.
-- It is one JSON value, which the API's cap on rows cannot cut short, read in one snapshot.
create function public.pull_changes(after_revision bigint) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_admin();
  perform private.empty_old_trash();
  return (
    with page as (
      select max(revision) as last from (
        select revision from (
          select revision from public.form_submissions
          union all select revision from public.erased_submissions
          union all select revision from public.document_versions
        ) as stream
        where revision > after_revision order by revision limit 500
      ) as upcoming
    )
    select jsonb_build_object(
      'epoch', (select epoch from public.sync_state),
      'head', (select last_value from private.revisions),
      'leads', (
        select coalesce(jsonb_agg(private.lead_json(leads)), '[]') from public.form_submissions as leads
        where revision > after_revision and revision <= page.last
      ),
      'tombstones', (
        select coalesce(jsonb_agg(erased), '[]') from public.erased_submissions as erased
        where revision > after_revision and revision <= page.last
      ),
      'versions', (
        select coalesce(jsonb_agg(to_jsonb(versions) || jsonb_build_object('created_at', private.iso(created_at))), '[]')
        from public.document_versions as versions
        where revision > after_revision and revision <= page.last
      )
    )
    from page
  );
end;
$$;

revoke all on all functions in schema private from public, anon, authenticated;
revoke all on function public.apply_edits, public.pull_changes from public, anon;
grant execute on function public.apply_edits, public.pull_changes to authenticated;
