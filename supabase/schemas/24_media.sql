-- The media library's uploads. A migration creates their bucket, `media`: public to read, for WebP, JPEG, PNG
-- and PDF of up to 25 MB. SVG is left out because it can carry scripts.
--
-- An upload stays in Storage while any version of a document names it, and for 30 days after that.
-- The documents in force are among those versions.

create policy "Editors manage the media library" on storage.objects
  for all to authenticated
  using (bucket_id = 'media' and (select public.is_editor()))
  with check (bucket_id = 'media' and (select public.is_editor()));

-- The bucket has one limit, which is a PDF's. Every tablet downloads the pictures, so they keep a lower one.
create policy "A picture holds at most 2 MB" on storage.objects
  as restrictive for all to authenticated using (true)
  with check (bucket_id <> 'media' or metadata ->> 'mimetype' = 'application/pdf'
    or coalesce((metadata ->> 'contentLength')::bigint, 0) <= 2097152);

-- A colleague may start to use a file just as someone's device deletes it.
create policy "A named upload cannot be deleted" on storage.objects
  as restrictive for delete to authenticated
  using (bucket_id <> 'media' or not exists (
    select from public.document_versions where strpos(value::text, '/media/' || objects.name || '"') > 0
  ));

-- When each upload was first found to be named nowhere.
create table private.unused_uploads (
  path text primary key,
  since timestamptz not null default now()
);
alter table private.unused_uploads enable row level security;

-- The uploads that are due for deletion. Only Storage's own API deletes a file, so the caller does that.
create function public.expired_uploads() returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  unused text[];
begin
  perform private.require_role('admin', 'marketing');
  unused := array(
    select name from storage.objects where bucket_id = 'media' and name ~ '^[0-9a-f-]{36}\.\w+$'
    except
    select named[1] from public.document_versions, regexp_matches(value::text, '/media/([0-9a-f-]{36}\.\w+)', 'g') as named
  );
  delete from private.unused_uploads where path <> all (unused);
  insert into private.unused_uploads (path) select unnest(unused) on conflict do nothing;
  return to_jsonb(array(select path from private.unused_uploads where since < now() - interval '30 days' limit 100));
end;
$$;
revoke all on function public.expired_uploads from public, anon;
grant execute on function public.expired_uploads to authenticated;
