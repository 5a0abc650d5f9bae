-- Whom the server sends to: webhooks, Meta's datasets and an SMTP server, which admins manage, and browsers' push subscriptions.

create table private.destinations (
  id uuid primary key default gen_random_uuid(),
  -- An admin's destination is `removed` while its log is being deleted.
  kind text not null check (kind in ('webhook', 'meta', 'mail', 'push', 'removed')),
  -- Empty for e-mail, and for Meta, whose address the sender knows.
  url text not null,
  created_at timestamptz not null default now(),
  -- When it was made, or an admin last turned it on again.
  admitted_at timestamptz not null default now(),
  -- It answered 410, or a restore brought it back. Its deliveries wait until an admin turns it on again.
  disabled boolean not null default false,
  -- When an attempt was last recorded, or an admin last sent something again.
  active_at timestamptz,

  -- Only a webhook and Meta's have one.
  name text unique,

  -- A webhook's. With no `form_id` it gets the leads of every form.
  events text[] not null default '{}',
  form_id text,
  secret text,
  former_secret text,
  rotated_at timestamptz,
  header_name text,
  header_value text,
  -- {"<host>": true} where a redirect to that host means received, and false where it does not.
  redirect_answers jsonb not null default '{}',

  -- Meta's: see 68_meta_stages.sql.
  meta_dataset text,
  meta_token text,

  -- E-mail's: see 73_mail_settings.sql. Its password is in `secret`, and `events` says whether it confirms new leads.
  smtp jsonb,
  mail_texts jsonb,
  -- When the server last took a mail.
  mailed_at timestamptz,

  -- A push subscription's. It lasts as long as the session that made it.
  user_id uuid references auth.users on delete cascade,
  session_id uuid,
  push_keys jsonb,
  push_token text,
  signed_at timestamptz
);
create unique index on private.destinations (url) where kind = 'push';
alter table private.destinations enable row level security;
create trigger note_admission before update on private.destinations
  for each row when (old.disabled and not new.disabled) execute function private.note_admission();

-- A first check, for a quick refusal. The sender checks again what the name resolves to.
create function private.checked_url(url text) returns text
language plpgsql stable security definer set search_path = '' as $$
declare
  address text := btrim(url);
  parts text[] := regexp_match(address, '^(https?)://(\[[0-9a-f:.]+\]|[^]\s/\\?#@:[]+?)\.?(?::[0-9]{1,5})?(?:[/?#]\S*)?$', 'i');
  host text := lower(parts[2]);
begin
  if parts is null or length(address) > 2000 then
    raise sqlstate 'PT400' using message = 'invalid_url';
  elsif host ~ '^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$' and (select allows_loopback from private.sender) then
    return address;
  elsif host !~ '\.[^\d.][^.]*$' or host ~ '[[]|\.(localhost|local|internal|lan|arpa)$' then
    raise sqlstate 'PT400' using message = 'private_url';
  elsif lower(parts[1]) <> 'https' then
    raise sqlstate 'PT400' using message = 'invalid_url';
  end if;
  return address;
end;
$$;

create function private.new_secret() returns text
language sql volatile set search_path = '' as $$
  select 'whsec_' || encode(sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())), 'base64');
$$;

-- The destination with this id. It refuses a caller who is not an admin, and a destination that is of none of these kinds.
create function private.destination(destination uuid, kinds text[] default '{webhook, meta}') returns private.destinations
language plpgsql security definer set search_path = '' as $$
declare
  held private.destinations;
begin
  perform private.require_admin();
  select * into held from private.destinations where id = destination and kind = any (kinds);
  if not found then
    raise sqlstate 'PT404' using message = 'unknown_destination';
  end if;
  return held;
end;
$$;

-- The name as it is stored for the destination with this id. A new one has no id, and there must be room for it.
create function private.checked_destination_name(wanted text, destination uuid) returns text
language plpgsql stable security definer set search_path = '' as $$
begin
  if coalesce(length(btrim(wanted)), 0) not between 1 and 80 then
    raise sqlstate 'PT400' using message = 'invalid_name';
  elsif exists (select from private.destinations where name = btrim(wanted) and id is distinct from destination) then
    raise sqlstate 'PT409' using message = 'name_taken';
  elsif destination is null and (select count(*) from private.destinations where kind in ('webhook', 'meta')) >= 20 then
    raise sqlstate 'PT409' using message = 'too_many_destinations';
  end if;
  return btrim(wanted);
end;
$$;

-- Creates or updates the webhook of that name, or the one with that id, and turns it on. An
-- argument that is left out stays as it is. An empty `form` or `header_name` removes that setting.
-- With `only_new`, a name that is taken is refused.
create function public.save_destination(
  name text, url text, events text[] default null, form text default null,
  header_name text default null, header_value text default null, destination uuid default null,
  only_new boolean default false
) returns jsonb
language plpgsql security definer set search_path = '' as $$
#variable_conflict use_variable
declare
  saved private.destinations;
begin
  perform private.lock_as_admin();
  if destination is null then
    select * into saved from private.destinations as held where held.name = btrim(name) and kind = 'webhook';
  else
    saved := private.destination(destination, '{webhook}');
  end if;
  saved.url := private.checked_url(url);
  saved.name := private.checked_destination_name(name, case when only_new is not true then saved.id end);
  saved.events := coalesce(events, saved.events, '{lead.created}');
  saved.form_id := nullif(coalesce(form, saved.form_id), '');
  saved.header_name := nullif(btrim(coalesce(header_name, saved.header_name)), '');
  saved.header_value := case when saved.header_name is not null then btrim(coalesce(header_value, saved.header_value)) end;

  if saved.events = '{}' or not saved.events <@ '{lead.created, lead.updated, lead.erased, site.published}' then
    raise sqlstate 'PT400' using message = 'invalid_events';
  elsif saved.header_name !~ '^[A-Za-z0-9_-]{1,80}$'
    or saved.header_name ~* '^(host|connection|expect|upgrade|keep-alive|transfer-encoding|(content|webhook)-.*)$' then
    raise sqlstate 'PT400' using message = 'invalid_header_name';
  elsif saved.header_name is not null and (coalesce(saved.header_value, '') !~ '^[ -~]+$' or length(saved.header_value) > 4000) then
    raise sqlstate 'PT400' using message = 'invalid_header_value';
  end if;

  if saved.id is null then
    insert into private.destinations (kind, url, secret) values ('webhook', saved.url, private.new_secret())
    returning id, secret into saved.id, saved.secret;
  end if;
  update private.destinations as held set
    name = saved.name, url = saved.url, events = saved.events, form_id = saved.form_id,
    header_name = saved.header_name, header_value = saved.header_value, disabled = false,
    -- Another address is another receiver.
    redirect_answers = case when held.url = saved.url then held.redirect_answers else '{}' end
  where id = saved.id;
  return jsonb_build_object('id', saved.id, 'secret', saved.secret);
end;
$$;
revoke all on function public.save_destination from public, anon;
grant execute on function public.save_destination to authenticated;

-- Deletes part of a removed destination's log, and the row itself with the last part. A log has a row for every lead,
-- and deleting them all at once would keep new leads waiting.
create function private.clear_removed_destination() returns void
language plpgsql security definer set search_path = '' as $$
declare
  removed uuid := (select id from private.destinations where kind = 'removed' limit 1 for update skip locked);
begin
  if removed is not null then
    delete from private.deliveries where id = any (array(
      select id from private.deliveries where destination_id = removed order by queued_at limit 2000 for update skip locked
    ));
    delete from private.destinations where id = removed
      and (select queued_at from private.deliveries where destination_id = removed order by queued_at limit 1) is null;
  end if;
end;
$$;

-- Ends these webhooks, and Meta's destinations among them, at once, and forgets their addresses and secrets. Gives how many there were.
create function private.remove_webhooks(ids uuid[]) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  total integer;
begin
  update private.destinations set kind = 'removed', disabled = true, events = '{}', url = '', name = null,
    secret = null, former_secret = null, header_value = null, meta_token = null
  where id = any (ids) and kind in ('webhook', 'meta');
  get diagnostics total = row_count;
  perform private.clear_removed_destination() from generate_series(1, total);
  return total;
end;
$$;

create function public.remove_destination(destination uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  perform private.remove_webhooks(array[destination]);
end;
$$;
revoke all on function public.remove_destination from public, anon;
grant execute on function public.remove_destination to authenticated;

-- For a day, posts carry a signature by each secret, so the receiver can change over without a gap.
create function public.rotate_secret(destination uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.destination(destination, '{webhook}');
  update private.destinations set former_secret = secret, secret = private.new_secret(), rotated_at = now()
  where id = destination;
end;
$$;
revoke all on function public.rotate_secret from public, anon;
grant execute on function public.rotate_secret to authenticated;

create function public.test_destination(destination uuid) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if (private.destination(destination)).disabled then
    raise sqlstate 'PT409' using message = 'destination_disabled';
  end if;
  insert into private.deliveries (destination_id, event) values (destination, 'test');
end;
$$;
revoke all on function public.test_destination from public, anon;
grant execute on function public.test_destination to authenticated;
