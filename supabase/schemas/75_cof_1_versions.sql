-- The versions of the franchise disclosure document (COF). A migration creates their bucket, `cof`: private, for PDFs of up to 25 MB.
-- No policy lets anyone replace or delete a file there, because receipts name it.

create policy "Admins upload the COF" on storage.objects
  for insert to authenticated with check (bucket_id = 'cof' and (select public.is_admin()));
create policy "Admins and sellers read the COF" on storage.objects
  for select to authenticated using (bucket_id = 'cof' and (select public.my_role()) in ('admin', 'sales'));

create table private.cof_versions (
  -- Its file is `<id>.pdf`.
  id uuid primary key,
  name text not null,
  -- A model's id, or null for all of them.
  model text,
  file_name text not null,
  size bigint not null,
  -- As the uploader's browser worked it out. The server checks it at every download by a candidate.
  sha256 text not null,
  created_at timestamptz not null default clock_timestamp(),
  author text,
  withdrawn_at timestamptz
);
alter table private.cof_versions enable row level security;

-- The latest version for each model. Withdrawing it does not bring back the one before, which may be out of date.
create view private.cofs_in_force as
  select id, name, model, created_at
  from (select distinct on (model) * from private.cof_versions order by model, created_at desc) as latest
  where withdrawn_at is null;

-- Makes a version of the file that was uploaded as `<version>.pdf`. Calling it again for that file changes nothing.
create function public.add_cof(version uuid, name text, model text, file_name text, sha256 text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  bytes bigint;
begin
  perform private.lock_as_admin();
  select (metadata ->> 'size')::bigint into bytes from storage.objects
  where bucket_id = 'cof' and objects.name = add_cof.version || '.pdf';
  if not found then
    raise sqlstate 'PT404' using message = 'unknown_file';
  elsif coalesce(length(btrim(name)), 0) not between 1 and 80 or name ~ '[[:cntrl:]]' then
    raise sqlstate 'PT400' using message = 'invalid_name';
  elsif coalesce(sha256 !~ '^[0-9a-f]{64}$' or btrim(file_name) = '', true) or length(model) > 100 then
    raise sqlstate 'PT400' using message = 'invalid_file';
  end if;
  insert into private.cof_versions (id, name, model, file_name, size, sha256, author)
  values (version, btrim(name), nullif(model, ''), left(btrim(file_name), 200), coalesce(bytes, 0), sha256, private.account_name(auth.uid()))
  on conflict do nothing;
end;
$$;
revoke all on function public.add_cof from public, anon;
grant execute on function public.add_cof to authenticated;

-- Nobody can be sent it or confirm it from now on. Its receipts stay, and so does its file.
create function public.withdraw_cof(version uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  update private.cof_versions set withdrawn_at = coalesce(withdrawn_at, now()) where id = version;
  if not found then
    raise sqlstate 'PT404' using message = 'unknown_version';
  end if;
end;
$$;
revoke all on function public.withdraw_cof from public, anon;
grant execute on function public.withdraw_cof to authenticated;

create function public.list_cofs() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (
    select coalesce(jsonb_agg(to_jsonb(versions) - 'withdrawn_at' || jsonb_build_object(
      'created_at', private.iso(created_at),
      'in_force', id in (select id from private.cofs_in_force),
      'withdrawn', withdrawn_at is not null,
      'receipts', (select count(*) from private.cof_receipts where version_id = versions.id)
    ) order by created_at desc), '[]')
    from private.cof_versions as versions
  );
end;
$$;
revoke all on function public.list_cofs from public, anon;
grant execute on function public.list_cofs to authenticated;
