-- The site's documents, in four tables. They hold only what editors have changed, and the defaults are in src/domain/site/content.

create table public.site_content (
  id uuid primary key default gen_random_uuid(),
  page_id text not null,
  section_id text not null,
  content jsonb not null default '{}' check (jsonb_typeof(content) = 'object'),
  created_by uuid references auth.users on delete set null,
  updated_at timestamptz not null default now(),
  unique (page_id, section_id)
);
alter table public.site_content enable row level security;
revoke all on public.site_content from anon, authenticated;
grant select on public.site_content to anon;
grant select, insert, update, delete on public.site_content to authenticated, service_role;
-- Its policy "Anyone reads" is in 23_published_site.sql.
create policy "Editors write" on public.site_content for all to authenticated
  using ((select public.is_editor())) with check ((select public.is_editor()));
create trigger admins_only before insert or update or delete on public.site_content
  for each statement when (current_user in ('anon', 'authenticated')) execute function private.refuse_strangers();
create trigger lock_first before insert or update or delete or truncate on public.site_content
  for each statement execute function private.lock_before_write();
create trigger publish after insert or update or delete or truncate on public.site_content
  for each statement execute function private.publish_documents();

create table public.site_settings (
  id uuid primary key default gen_random_uuid(),
  section text not null unique,
  settings jsonb not null default '{}' check (jsonb_typeof(settings) = 'object'),
  created_by uuid references auth.users on delete set null,
  updated_at timestamptz not null default now()
);
alter table public.site_settings enable row level security;
revoke all on public.site_settings from anon, authenticated;
grant select on public.site_settings to anon;
grant select, insert, update, delete on public.site_settings to authenticated, service_role;
create policy "Anyone reads" on public.site_settings for select to anon, authenticated using (section <> 'media');
create policy "Editors write" on public.site_settings for all to authenticated
  using ((select public.is_editor())) with check ((select public.is_editor()));
create trigger admins_only before insert or update or delete on public.site_settings
  for each statement when (current_user in ('anon', 'authenticated')) execute function private.refuse_strangers();
create trigger lock_first before insert or update or delete or truncate on public.site_settings
  for each statement execute function private.lock_before_write();
create trigger publish after insert or update or delete or truncate on public.site_settings
  for each statement execute function private.publish_documents();
create trigger guard_admin_fields after insert or update or delete on public.site_settings
  for each row execute function private.guard_admin_fields();

create table public.forms (
  id uuid primary key default gen_random_uuid(),
  form_id text not null unique,
  fields jsonb not null default '[]' check (jsonb_typeof(fields) = 'array'),
  settings jsonb not null default '{}' check (jsonb_typeof(settings) = 'object'),
  created_by uuid references auth.users on delete set null,
  updated_at timestamptz not null default now()
);
alter table public.forms enable row level security;
revoke all on public.forms from anon, authenticated;
grant select on public.forms to anon;
grant select, insert, update, delete on public.forms to authenticated, service_role;
create policy "Anyone reads" on public.forms for select to anon, authenticated using (true);
create policy "Editors write" on public.forms for all to authenticated
  using ((select public.is_editor())) with check ((select public.is_editor()));
create trigger admins_only before insert or update or delete on public.forms
  for each statement when (current_user in ('anon', 'authenticated')) execute function private.refuse_strangers();
create trigger lock_first before insert or update or delete or truncate on public.forms
  for each statement execute function private.lock_before_write();
create trigger publish after insert or update or delete or truncate on public.forms
  for each statement execute function private.publish_documents();
create trigger guard_admin_fields after insert or update or delete on public.forms
  for each row execute function private.guard_admin_fields();

-- Every save adds a row, and the newest of each section is the one in force.
create table public.site_styles (
  id uuid primary key default gen_random_uuid(),
  section text not null,
  styles jsonb not null default '{}' check (jsonb_typeof(styles) = 'object'),
  created_by uuid references auth.users on delete set null,
  created_at timestamptz not null default clock_timestamp(),
  position bigint generated always as identity
);
alter table public.site_styles enable row level security;
revoke all on public.site_styles from anon, authenticated;
grant select on public.site_styles to anon;
grant select, insert, update, delete on public.site_styles to authenticated, service_role;
create policy "Anyone reads" on public.site_styles for select to anon, authenticated using (true);
create policy "Editors write" on public.site_styles for all to authenticated
  using ((select public.is_editor())) with check ((select public.is_editor()));
create trigger admins_only before insert or update or delete on public.site_styles
  for each statement when (current_user in ('anon', 'authenticated')) execute function private.refuse_strangers();
create trigger lock_first before insert or update or delete or truncate on public.site_styles
  for each statement execute function private.lock_before_write();
create trigger publish after insert or update or delete or truncate on public.site_styles
  for each statement execute function private.publish_documents();

-- Each section keeps as many rows as the history keeps versions.
create function private.prune_styles() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  old_rows uuid[] := array(
    select id from public.site_styles where section = new.section order by position desc offset 50
  );
begin
  -- Even a delete of no rows would publish the site again.
  if cardinality(old_rows) > 0 then
    delete from public.site_styles where id = any (old_rows);
  end if;
  return null;
end;
$$;
create trigger prune after insert on public.site_styles
  for each row execute function private.prune_styles();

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

-- Stores a document in whichever table its key names.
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
