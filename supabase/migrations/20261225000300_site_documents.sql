create table public.site_content (
  id uuid primary key default gen_random_uuid(),
  page_id text not null,
  section_id text not null,
  content jsonb not null default '{}' check (jsonb_typeof(content) = 'object'),
  created_by uuid references auth.users on delete set null,
  updated_at timestamptz not null default now(),
  unique (page_id, section_id)
);

create table public.site_settings (
  id uuid primary key default gen_random_uuid(),
  section text not null unique,
  settings jsonb not null default '{}' check (jsonb_typeof(settings) = 'object'),
  created_by uuid references auth.users on delete set null,
  updated_at timestamptz not null default now()
);

-- Every save adds a row, and the newest of each section is the one in force.
create table public.site_styles (
  id uuid primary key default gen_random_uuid(),
  section text not null,
  styles jsonb not null default '{}' check (jsonb_typeof(styles) = 'object'),
  created_by uuid references auth.users on delete set null,
  created_at timestamptz not null default clock_timestamp(),
  position bigint generated always as identity
);

create table public.forms (
  id uuid primary key default gen_random_uuid(),
  form_id text not null unique,
  fields jsonb not null default '[]' check (jsonb_typeof(fields) = 'array'),
  settings jsonb not null default '{}' check (jsonb_typeof(settings) = 'object'),
  created_by uuid references auth.users on delete set null,
  updated_at timestamptz not null default now()
);

-- The four tables as devices see them: one JSON object under one key.
create view private.documents (key, value) as
  select 'content/' || page_id || '/' || section_id, content from public.site_content
  union all
  select 'settings/' || section, settings from public.site_settings
  union all
  (select distinct on (section) 'styles/' || section, styles
   from public.site_styles order by section, position desc)
  union all
  select 'forms/' || form_id,
         settings || case when fields = '[]' then '{}' else jsonb_build_object('fields', fields) end
  from public.forms;

create function private.write_document(key text, value jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  name text := split_part(key, '/', 2);
begin
  case split_part(key, '/', 1)
    when 'content' then
      insert into public.site_content (page_id, section_id, content, created_by)
      values (name, split_part(key, '/', 3), value, auth.uid())
      on conflict (page_id, section_id) do update set content = excluded.content, updated_at = now();
    when 'settings' then
      insert into public.site_settings (section, settings, created_by)
      values (name, value, auth.uid())
      on conflict (section) do update set settings = excluded.settings, updated_at = now();
    when 'styles' then
      insert into public.site_styles (section, styles, created_by) values (name, value, auth.uid());
    when 'forms' then
      insert into public.forms (form_id, fields, settings, created_by)
      values (name, coalesce(value -> 'fields', '[]'), value - 'fields', auth.uid())
      on conflict (form_id) do update
        set fields = excluded.fields, settings = excluded.settings, updated_at = now();
  end case;
end;
$$;

-- The last 50 versions of each document.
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
create policy "Admins read the history" on public.document_versions
  for select to authenticated using ((select public.is_admin()));

-- A trigger, so that a script which writes to the tables reaches devices and the history too.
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

do $$
declare
  name text;
begin
  foreach name in array array['site_content', 'site_settings', 'site_styles', 'forms'] loop
    execute format('alter table public.%I enable row level security', name);
    execute format('revoke all on public.%I from anon, authenticated', name);
    execute format('grant select on public.%I to anon', name);
    execute format('grant select, insert, update, delete on public.%I to authenticated, service_role', name);
    execute format('create policy "Anyone reads" on public.%I for select to anon, authenticated using (true)', name);
    execute format('create policy "Admins write" on public.%I for all to authenticated
      using ((select public.is_admin())) with check ((select public.is_admin()))', name);
    execute format('create trigger lock_first before insert or update or delete or truncate on public.%I
      for each statement execute function private.lock_before_write()', name);
    execute format('create trigger publish after insert or update or delete or truncate on public.%I
      for each statement execute function private.publish_documents()', name);
  end loop;
end;
$$;

-- Every published document. `documents` is null when `known` is still "<epoch>:<revision>".
create function public.pull_site(known text default '') returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'epoch', epoch,
    'revision', site_revision,
    'now', private.iso(now()),
    'documents', case when known is distinct from epoch || ':' || site_revision then
      (select coalesce(jsonb_object_agg(key, value), '{}') from private.documents)
    end
  )
  from public.sync_state;
$$;

revoke all on all functions in schema private from public, anon, authenticated;
revoke all on function public.pull_site from public;
grant execute on function public.pull_site to anon, authenticated, service_role;
