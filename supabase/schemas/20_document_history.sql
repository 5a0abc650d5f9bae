-- Every version of the site's documents, and the drafts.

-- The last 50 versions of each document. Two other subjects have a trigger on it: `learn_names` in
-- 31_lasting_ids.sql, and `announce_site` in 61_deliveries.sql.
create table public.document_versions (
  revision bigint primary key,
  key text not null,
  value jsonb not null,
  author text,
  created_at timestamptz not null default now()
);
create index on public.document_versions (key, revision);
alter table public.document_versions enable row level security;
revoke all on public.document_versions from anon, authenticated;
grant select on public.document_versions to authenticated;
grant all on public.document_versions to service_role;
create policy "Editors read the history" on public.document_versions
  for select to authenticated using ((select public.is_editor()));

create function private.version_json(version public.document_versions) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(version) || jsonb_build_object('created_at', private.iso(version.created_at));
$$;

-- Gives the site a new revision, and each changed document a version. It is a trigger, so that a
-- script which writes to the site's tables reaches devices and the history too.
create function private.publish_documents() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.sync_state set site_revision = nextval('private.revisions') where singleton;

  insert into public.document_versions (revision, key, value, author)
  select nextval('private.revisions'), documents.key, documents.value, auth.jwt() ->> 'email'
  from private.documents
  where documents.value is distinct from (
    select value from public.document_versions as versions
    where versions.key = documents.key order by revision desc limit 1
  );

  delete from public.document_versions where revision in (
    select revision from (
      select revision, row_number() over (partition by key order by revision desc) as age
      from public.document_versions
    ) as ranked where age > 50
  );
  return null;
end;
$$;

-- A draft lives only in the history, under the key `drafts/<id>`. So it reaches editors, and nobody
-- else, as versions do, and the uploads that it names are kept. A closed draft has no `changes`.
create function private.write_draft(draft_key text, draft jsonb) returns void
language sql security definer set search_path = '' as $$
  delete from public.document_versions where key = draft_key;
  insert into public.document_versions (revision, key, value, author)
  values (nextval('private.revisions'), draft_key, draft, auth.jwt() ->> 'email');
$$;
