-- Anyone can sign up, so an account must cost little and reach no lock.

-- Auth merges each update into the metadata, so a limit on one request would not be enough.
create function private.limit_metadata() returns trigger
language plpgsql set search_path = '' as $$
begin
  if octet_length(new.raw_user_meta_data::text) > 4096
    and new.raw_user_meta_data is distinct from old.raw_user_meta_data then
    raise sqlstate 'PT413' using message = 'At most 4 KB of metadata an account';
  end if;
  return new;
end;
$$;
create trigger limit_metadata before insert or update of raw_user_meta_data on auth.users
  for each row execute function private.limit_metadata();

-- Row-level security leaves a stranger's update or delete with no rows, but its statement triggers
-- would still take the lock and make every device download the site again.
create function private.refuse_strangers() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if not public.is_admin() then
    raise insufficient_privilege using message = format('Only admins write to %s', tg_table_name);
  end if;
  return null;
end;
$$;

do $$
declare
  name text;
begin
  foreach name in array array['site_content', 'site_settings', 'site_styles', 'forms'] loop
    -- Triggers run by name, so this one comes before lock_first.
    execute format('create trigger admins_only before insert or update or delete on public.%I
      for each statement when (current_user in (''anon'', ''authenticated''))
      execute function private.refuse_strangers()', name);
  end loop;
end;
$$;

revoke all on all functions in schema private from public, anon, authenticated;
