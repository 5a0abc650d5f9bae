-- An action is one named command, for the site or for a person. The site's is applied only to the version that
-- its device last saw: the device does that merging, because only it knows the documents' defaults and rules.
--
-- Each function that applies one gives an outcome that docs/database.md lists, or the reason for a rejection.
-- It may also give 'unchanged' or 'passed_on', which the reply shows as 'applied' with that mark.

-- What became of each action, so that a repeat gets the same answer and changes nothing.
create table private.mutations (
  id uuid primary key,
  outcome text not null,
  created_at timestamptz not null default now()
);
create index on private.mutations (created_at);
alter table private.mutations enable row level security;

-- Old rows go as new ones come, so this needs no scheduler. A device that asks about an action
-- over a year old finds its target at a later version, and merges again.
create function private.prune_mutations() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from private.mutations where id = any (array(
    select id from private.mutations where created_at < now() - interval '1 year' order by created_at limit 10
  ));
  return null;
end;
$$;
create trigger prune after insert on private.mutations
  for each statement execute function private.prune_mutations();

-- Why these fields cannot be written to a document or a lead, or null. `target` is a document's key, or `leads/<id>`.
create function private.fields_problem(target text, fields jsonb) returns text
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

-- The uploads that an action needs and Storage lacks, or null.
create function private.missing_uploads(action jsonb) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_agg(path) from jsonb_array_elements_text(action -> 'uploads') as path
  where not exists (select from storage.objects where bucket_id = 'media' and name = path);
$$;

-- What push_actions calls for each action on the site.
create function private.apply_to_site(actor_role text, action jsonb) returns text
language plpgsql security definer set search_path = '' as $$
declare
  problem text := (
    select min(case
      when key like 'leads/%' then 'invalid_target: not a document'
      else private.fields_problem(regexp_replace(key, '^drafts/', 'settings/'), value)
    end)
    from jsonb_each(action -> 'documents')
  );
begin
  if actor_role = 'sales' then
    return 'forbidden: a seller does not edit the site';
  elsif problem is not null then
    return problem;
  elsif action ->> 'version' is distinct from (select epoch || ':' || site_revision from public.sync_state) then
    return 'stale';
  elsif private.missing_uploads(action) is not null then
    return 'missing';
  end if;
  perform private.write_document(changed.key, coalesce(held.value, '{}') || changed.value)
  from jsonb_each(action -> 'documents') as changed left join private.documents as held using (key)
  where key not like 'drafts/%';
  perform private.write_draft(key, value) from jsonb_each(action -> 'documents') where key like 'drafts/%';
  return 'applied';
exception when insufficient_privilege then
  return sqlerrm;
end;
$$;

-- Takes a JSON array of actions as text: see docs/database.md. The reply includes what they name or change, so
-- a device can swap an action for its result in one step, or merge it again.
create function public.push_actions(batch text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  actor_role text := private.require_role('admin', 'marketing', 'sales');
  actions jsonb;
  action jsonb;
  lead_id uuid;
  lead_ids uuid[] := '{}';
  people uuid[];
  site_named boolean := false;
  started_at bigint;
  answer text;
  outcomes jsonb[] := '{}';
begin
  actions := batch::jsonb;
  if jsonb_array_length(actions) > 100 then
    raise sqlstate 'PT413' using message = 'At most 100 actions a call';
  end if;
  perform private.lock_revisions();
  started_at := nextval('private.revisions');

  for action in select jsonb_array_elements(actions) loop
    lead_id := nullif(action ->> 'target', 'site');
    lead_ids := lead_ids || lead_id;
    site_named := site_named or lead_id is null;
    -- Only success is remembered: any other action may come again, merged with a later version.
    select outcome into answer from private.mutations
    where id = (action ->> 'id')::uuid and outcome in ('applied', 'unchanged', 'passed_on', 'erased');
    if answer is null then
      perform set_config('vitrine.made_at', left(action ->> 'made_at', 40), true);
      answer := case when lead_id is null
        then private.apply_to_site(actor_role, action) else private.run_command(actor_role, lead_id, action) end;
      if answer in ('applied', 'unchanged', 'passed_on') then
        insert into private.mutations (id, outcome) values ((action ->> 'id')::uuid, answer)
        on conflict (id) do update set outcome = excluded.outcome;
      end if;
    end if;
    outcomes := outcomes || (jsonb_build_object('id', action -> 'id') || case
      when answer in ('applied', 'conflict', 'erased', 'removed', 'stale') then jsonb_build_object('outcome', answer)
      when answer in ('unchanged', 'passed_on') then jsonb_build_object('outcome', 'applied', answer, true)
      when answer = 'missing' then jsonb_build_object('outcome', answer, 'uploads', private.missing_uploads(action))
      else jsonb_build_object('outcome', 'rejected', 'reason', answer)
    end);
  end loop;
  people := array(select (private.person_named(id)).id from unnest(lead_ids) as id);

  return jsonb_build_object(
    'epoch', (select epoch from public.sync_state),
    'role', actor_role,
    'outcomes', outcomes,
    'site', case when site_named then public.pull_site() end,
    'leads', (select coalesce(jsonb_agg(lead), '[]')
              from public.form_submissions as person, jsonb_array_elements(private.person_json(person)) as lead
              where (id = any (people) or revision > started_at) and person_id is null
                and public.may_see(actor_role, auth.uid(), work, context)),
    'removed', (select coalesce(jsonb_agg(removal || jsonb_build_object('owner', case when deleted_at is null then private.owner_name(work) end)), '[]')
                from public.form_submissions as person, jsonb_array_elements(private.removals_json(person)) as removal
                where id = any (people) and not public.may_see(actor_role, auth.uid(), work, context)),
    'tombstones', (select coalesce(jsonb_agg(private.tombstone_json(erased, actor_role)), '[]')
                   from public.erased_submissions as erased where id = any (lead_ids) or revision > started_at),
    'versions', (select coalesce(jsonb_agg(private.version_json(versions)), '[]')
                 from public.document_versions as versions where revision > started_at)
  );
end;
$$;
revoke all on function public.push_actions from public, anon;
grant execute on function public.push_actions to authenticated;
