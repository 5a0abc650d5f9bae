-- What `vitrine doctor` cannot see from outside. Anyone may call it, so it gives no count or
-- time: on a hosted project, the time of the sender's last run would be that of the last lead.
create function public.read_health() returns jsonb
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
revoke all on function public.read_health from public;
grant execute on function public.read_health to anon, authenticated, service_role;
