-- The media library takes PDFs, and the doctor is told whether the COF's bucket is private.

update storage.buckets
set file_size_limit = 26214400, allowed_mime_types = array['image/webp', 'image/jpeg', 'image/png', 'application/pdf']
where id = 'media';

-- The bucket has one limit, which is a PDF's. Every tablet downloads the pictures, so they keep a lower one.
create policy "A picture holds at most 2 MB" on storage.objects
  as restrictive for all to authenticated using (true)
  with check (bucket_id <> 'media' or metadata ->> 'mimetype' = 'application/pdf'
    or coalesce((metadata ->> 'contentLength')::bigint, 0) <= 2097152);

create or replace function public.read_health() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  applied text[];
begin
  -- The Supabase CLI and the embedded backend keep this table. Migrations run by hand leave none.
  if to_regclass('supabase_migrations.schema_migrations') is not null then
    applied := array(select version from supabase_migrations.schema_migrations order by version);
  end if;
  return jsonb_build_object(
    'migrations', applied,
    -- Only Vitrine's own, which a caller could as well try one by one.
    'open_tables', array(
      select relname from pg_class
      where relnamespace = 'public'::regnamespace
        and relname in ('activities', 'admins', 'document_versions', 'erased_submissions', 'form_submissions', 'profiles', 'sync_state')
        and has_any_column_privilege('anon', oid, 'select')
        and (not relrowsecurity or exists (
          select from pg_policies
          where schemaname = 'public' and tablename = relname and permissive = 'PERMISSIVE'
            and cmd in ('SELECT', 'ALL') and roles && '{anon,public}'
        ))
      order by relname
    ),
    'media_is_public', (select public from storage.buckets where id = 'media'),
    'cof_is_public', (select public from storage.buckets where id = 'cof'),
    'sender', (
      select case
        when ran_at is null then 'never'
        -- wake-sender.sql wakes it once an hour even if nothing is due.
        when ran_at < now() - interval '70 minutes' then 'stopped'
        when exists (select from private.webhook_health where health = 'stalled') then 'stalled'
        else 'running'
      end
      from private.sender
    )
  );
end;
$$;
