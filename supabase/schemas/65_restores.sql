-- A backup holds the team and the destinations as they were, with those that have been removed since.
-- So after a restore, each of them waits for an admin's yes. supabase/restore.sql calls some of this too.

-- What a device has to learn even with no session. `known` is its "<epoch>:<revision>". If the database has been
-- `replaced` since, the device may hold the last copy of its leads. `erased` lists those of `leads` that are, and
-- `erasures` changes with each erasure. `removed` says whether `account` has been taken off the team.
create function public.check_copy(known text, leads uuid[], account uuid default null) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  if cardinality(leads) > 100 then
    raise sqlstate 'PT413' using message = 'At most 100 leads a call';
  end if;
  return (
    select jsonb_build_object(
      'epoch', epoch,
      'now', private.iso(now()),
      'replaced', split_part(known, ':', 1) <> epoch::text
        or coalesce(substring(known from ':(\d{1,18})$')::bigint, 0) > (select last_value from private.revisions),
      'erasures', md5(concat(epoch, (select max(revision) from public.erased_submissions))),
      'erased', (select coalesce(jsonb_agg(id), '[]') from public.erased_submissions
                 where id = any (leads) and not context ? 'withdrawn'),
      'removed', exists (select from private.former_members where id = account)
    )
    from public.sync_state
  );
end;
$$;
revoke all on function public.check_copy from public;
grant execute on function public.check_copy to anon, authenticated;

-- A removed member can send nothing, so their device says here which people its unsent work was about. Each
-- gets one mark in their timeline, which holds nothing that the device wrote, and goes to their owner's queue.
create function public.report_unsent(account uuid, leads uuid[]) returns void
language plpgsql security definer set search_path = '' as $$
declare
  people uuid[];
begin
  if cardinality(leads) > 100 then
    raise sqlstate 'PT413' using message = 'At most 100 leads a call';
  end if;
  people := array(
    select distinct person.id from unnest(leads) as lead, private.person_named(lead) as person
    where person.id is not null and exists (select from private.former_members where id = account)
      and not exists (select from public.activities where person_id = person.id and kind = 'unsent' and author_id = account)
  );
  if cardinality(people) > 0 then
    insert into public.activities (id, person_id, kind, author_id, author)
    -- A split may have left this person's earlier mark, and its id, with someone else.
    select case when exists (select from public.activities where id = mark) then gen_random_uuid() else mark end, person, 'unsent', account,
      private.account_name(account)
    from unnest(people) as person, private.id_from(concat_ws(' ', 'unsent', account, person)) as mark on conflict do nothing;
    update public.form_submissions set work = work || private.news('unsent') where id = any (people);
  end if;
end;
$$;
revoke all on function public.report_unsent from public;
grant execute on function public.report_unsent to anon, authenticated;

-- Takes the owner off each open person whose owner is not among `staying`. The change is left undated,
-- so that a device which knows who got them still offers that back.
create function private.release_restored_leads(staying uuid[]) returns void
language plpgsql security definer set search_path = '' as $$
declare
  released uuid[] := array(
    select id from public.form_submissions
    where work ->> 'owner_id' <> all (staying::text[]) and work ->> 'owner_id' <> '' and private.is_open(work)
  );
begin
  update public.form_submissions set work = work || '{"owner_id": null}' where id = any (released);
  update public.form_submissions set work_changes = work_changes - array['owner', 'owner_id'] where id = any (released);
end;
$$;

-- The webhooks that the devices post to: the lead form's under "contact", and each fair's under its id.
create function private.form_webhooks() returns jsonb
language sql stable security definer set search_path = '' as $$
  select coalesce(jsonb_object_agg(form, url), '{}') from (
    select form_id, settings ->> 'webhookUrl' from public.forms where form_id = 'contact'
    union all
    select fair ->> 'id', fair ->> 'webhookUrl'
    from public.site_settings, jsonb_path_query(settings, '$.items[*]') as fair where section = 'events'
  ) as webhooks (form, url)
  where url <> '' and form is not null;
$$;

-- Fits the restored rows to the team and the destinations that are there now. Each of the forms' webhooks
-- takes its address in `webhooks`, or none.
create function private.fit_restored_rows(webhooks jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  restored jsonb := private.form_webhooks();
begin
  perform private.release_restored_leads(array(select id from private.places where role <> 'marketing'));
  -- Turns are numbered like revisions, which have gone back.
  update public.admins set turn = 0 where true;
  delete from private.deliveries where destination_id not in (select id from private.destinations);

  update public.forms set settings = settings || jsonb_build_object('webhookUrl', coalesce(webhooks ->> form_id, ''))
  where restored ->> form_id <> coalesce(webhooks ->> form_id, '');
  update public.site_settings set settings = settings || jsonb_build_object('items', (
    select jsonb_agg(case when restored ? (fair ->> 'id')
      then fair || jsonb_build_object('webhookUrl', coalesce(webhooks ->> (fair ->> 'id'), '')) else fair end order by place)
    from jsonb_array_elements(settings -> 'items') with ordinality as fairs (fair, place)
  ))
  where section = 'events' and not webhooks @> (restored - 'contact');
end;
$$;

-- The last step of a restore that brought back the backup's team. Only the admin at `address` keeps
-- their access. It answers with what now waits for that admin.
create function public.finish_restore(address text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  first_admin uuid := (select id from private.places where email = lower(btrim(address)) and role = 'admin');
  webhooks jsonb := private.form_webhooks();
begin
  if first_admin is null then
    raise sqlstate 'PT404' using message = 'unknown_admin',
      hint = 'Give the address of an admin in the backup, or first add one as docs/deploy.md says under "The first admin".';
  end if;
  -- A new epoch makes every device read everything again.
  update public.sync_state set epoch = gen_random_uuid() where singleton;
  delete from auth.sessions where true;
  update public.admins set on_hold = user_id <> first_admin where user_id is not null;
  update public.admins set invitation_expires_at = now() where invitation_hash is not null;
  delete from private.destinations where kind = 'push';
  update private.destinations set disabled = true where true;
  update private.sources set disabled = true where true;
  perform private.fit_restored_rows('{}');
  return jsonb_build_object(
    'on_hold', array(select email from private.places where on_hold order by email),
    'destinations_turned_off', array(select name from private.webhook_health order by name),
    'sources_turned_off', array(select name from private.sources order by name),
    'form_webhooks_cleared', webhooks
  );
end;
$$;
revoke all on function public.finish_restore from public, anon, authenticated;
grant execute on function public.finish_restore to service_role;

-- An admin's device calls this when the database has been replaced, with the members and destinations that it
-- knew of at `known_at`. Any other that is older than that had been removed. A caller who is not in their own
-- list is in another deployment's database, of which the list says nothing. It gives how many it removed.
create function public.repeat_removals(known uuid[], known_at text) returns integer
language plpgsql security definer set search_path = '' as $$
declare
  removed uuid[];
begin
  perform private.lock_as_admin();
  if not coalesce(auth.uid() = any (known), false) then
    return 0;
  end if;
  removed := array(select user_id from public.admins where user_id <> all (known) and admitted_at < known_at::timestamptz);
  insert into private.handovers (owner, heirs, author_id, author_email, is_repeat)
  select unnest(removed), '{}', auth.uid(), auth.jwt() ->> 'email', true on conflict do nothing;
  delete from public.admins where user_id = any (removed);
  return cardinality(removed) + private.remove_webhooks(array(
    select id from private.destinations where id <> all (known) and admitted_at < known_at::timestamptz
  ));
end;
$$;
revoke all on function public.repeat_removals from public, anon;
grant execute on function public.repeat_removals to authenticated;
