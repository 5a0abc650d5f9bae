-- A draft lives only in the history, under the key `drafts/<id>`. So it reaches editors, and nobody
-- else, as versions do, and the uploads that it names are kept. A closed draft has no `changes`.

create function private.write_draft(draft_key text, draft jsonb) returns void
language sql security definer set search_path = '' as $$
  delete from public.document_versions where key = draft_key;
  insert into public.document_versions (revision, key, value, author)
  values (nextval('private.revisions'), draft_key, draft, auth.jwt() ->> 'email');
$$;

create or replace function private.apply_to_site(actor_role text, action jsonb) returns text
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

revoke all on all functions in schema private from public, anon, authenticated;
