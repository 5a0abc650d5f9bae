-- What the sender calls, with the secret key. Only the upkeep, when it has work, takes the lock that writers of leads share.

-- One row, which a migration inserts.
create table private.sender (
  singleton boolean primary key default true check (singleton),
  -- To the minute.
  ran_at timestamptz,
  -- {"publicKey", "privateKey"}, which the sender makes on its first run.
  vapid_keys jsonb,
  -- The embedded host sets it from ALLOW_LOCAL_DESTINATIONS at every start.
  allows_loopback boolean not null default false,
  -- It sets this too, to its own address. Until there is an SMTP server it prints each mail, with links to there.
  prints_mail_for text
);
alter table private.sender enable row level security;

-- The log keeps where each lead went, the stages that Meta was told, each person's mails, and whatever failed. The rest lasts 30 days.
create function private.prune_deliveries() returns void
language sql security definer set search_path = '' as $$
  delete from private.deliveries where id in (
    select id from private.deliveries
    where next_at is null and error is null and event not in ('lead.created', 'stage') and event not like 'mail.%'
      and tried_at < now() - interval '30 days'
    limit 1000 for update skip locked
  );
$$;

-- The destinations, and Meta's sources, that have something due. `new_keys` is stored only if there are none yet.
create function public.find_deliveries(new_keys text default null) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  perform private.keep_up();
  update private.sender set vapid_keys = new_keys::jsonb where singleton and vapid_keys is null and new_keys is not null;
  update private.sender set ran_at = now() where singleton and coalesce(ran_at < now() - interval '1 minute', true);
  if found then
    perform private.prune_deliveries();
  end if;
  return (
    select jsonb_build_object(
      'has_keys', (select vapid_keys is not null from private.sender),
      'due', coalesce(jsonb_agg(id) filter (where not is_source), '[]'),
      'sources', coalesce(jsonb_agg(id) filter (where is_source), '[]')
    ) from private.due_destinations
  );
end;
$$;
revoke all on function public.find_deliveries from public, anon, authenticated;
grant execute on function public.find_deliveries to service_role;

-- Takes up to 100 of a destination's due deliveries for 40 seconds, and gives all that posting them needs.
create function public.lease_deliveries(destination uuid) returns json
language plpgsql security definer set search_path = '' as $$
declare
  target private.destinations;
  leased uuid[];
begin
  select * into target from private.destinations where id = destination and not disabled;
  if target.kind = 'mail' then
    return private.lease_mail(target);
  elsif target.kind = 'meta' then
    perform private.withhold_stages(target.id);
  end if;
  with taken as (
    update private.deliveries set next_at = now() + interval '40 seconds', merge_key = null
    where id = any (array(
      select id from private.deliveries where destination_id = target.id and next_at <= now()
      order by next_at limit 100 for update skip locked
    ))
    returning id
  )
  select array_agg(id) into leased from taken;

  -- A statement of its own, so that it sees every change that was merged before the lease.
  return case when leased is not null then json_build_object(
    'kind', target.kind,
    'url', target.url,
    'secrets', array_remove(array[target.secret, case when target.rotated_at > now() - interval '1 day' then target.former_secret end], null),
    'header', case when target.header_name is not null then array[target.header_name, target.header_value] end,
    'dataset', target.meta_dataset,
    'meta_token', target.meta_token,
    'keys', target.push_keys,
    'vapid', (select vapid_keys from private.sender where target.kind = 'push'),
    -- A token lasts 12 hours, and serves every subscription that this site has at one push service.
    'token', (
      select push_token from private.destinations
      where signed_at > now() - interval '6 hours' and split_part(url, '/', 3) = split_part(target.url, '/', 3)
        and push_keys -> 'site' = target.push_keys -> 'site'
      order by signed_at desc limit 1
    ),
    'deliveries', (
      select json_agg(delivery order by queued_at) from (
        select id, event, lead_id, merged, queued_at, (
          select row_to_json(lead) from (
            select sent.form_id, sent.data, sent.context, sent.model_id, sent.event_id, sent.suspected_spam, sent.captured_at,
              sent.created_at, person.id as person_id, person.revision,
              private.work_of(sent) || jsonb_build_object('owner', private.owner_name(person.work)) as work, (
                select rating from private.leads_of(person.id) where rating ->> 'temperature' is not null
                order by created_at desc, captured_at desc, id desc limit 1
              ) as rating, (
                select data ->> 'text' from public.activities
                where sent.context ? 'source_id' and person_id = person.id and activities.lead_id = sent.id and kind = 'note' and author_id is null
                  and data ? 'imported'
                order by position limit 1
              ) as source_note
            from public.form_submissions as sent join public.form_submissions as person on person.id = coalesce(sent.person_id, sent.id)
            where sent.id = lead_id and event <> 'stage'
          ) as lead
        ) as lead, (
          select json_build_object('lead_id', context ->> 'meta_lead_id', 'stage', stage, 'at', private.iso(happened_at))
          from public.form_submissions as sent where sent.id = lead_id and event = 'stage'
        ) as meta_stage
        from private.deliveries where id = any (leased)
      ) as delivery
    )
  ) end;
end;
$$;
revoke all on function public.lease_deliveries from public, anon, authenticated;
grant execute on function public.lease_deliveries to service_role;

-- Null when it is time to give up: after about three days, or 36 minutes for an alert, or at once for a test.
create function private.next_attempt(event text, attempts integer) returns timestamptz
language sql volatile set search_path = '' as $$
  select now() + (0.9 + random() / 5) * (array[
    '5 seconds', '1 minute', '5 minutes', '30 minutes', '2 hours', '5 hours', '10 hours', '14 hours', '20 hours', '24 hours'
  ]::interval[])[attempts]
  where event <> 'test' and (event not in ('alert', 'handed_on') or attempts <= 4);
$$;

-- Takes a JSON array of {id, status, error, reply, redirect_host} as text. A row that is locked is being erased or
-- sent again, and one that has ended may have been delivered by another sender, so a failure leaves it alone.
create function public.record_deliveries(destination uuid, outcomes text, new_token text default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  sent jsonb := outcomes::jsonb;
  -- Only a webhook has them. The lock keeps an admin from answering between this read and the update, and
  -- is taken before those on the deliveries, as an admin's change to e-mail takes them.
  answers jsonb := (select redirect_answers from private.destinations where id = destination and kind in ('webhook', 'mail') for no key update);
  ids uuid[] := array(
    select id from private.deliveries
    where id = any (array(select id from jsonb_to_recordset(sent) as outcome (id uuid))) for update skip locked
  );
begin
  if destination = private.mail_id() then
    perform private.record_mail(ids, sent);
    return;
  end if;
  update private.deliveries as held set
    attempts = attempts + 1, tried_at = now(), status = outcome.status, error = outcome.error, redirect_host = outcome.redirect_host,
    reply = case when event <> 'lead.erased' then outcome.reply end,
    next_at = case when outcome.error <> 'unconfirmed' then private.next_attempt(event, attempts + 1) end
  from (
    select id, status, reply, redirect_host, case
      when redirect_host is null or answers is null or answers -> redirect_host = 'false' then error
      when not answers ? redirect_host then 'unconfirmed'
    end as error
    from jsonb_to_recordset(sent) as attempt (id uuid, status integer, error text, reply text, redirect_host text)
  ) as outcome
  where held.id = any (ids) and held.id = outcome.id and (outcome.error is null or next_at is not null);

  update private.destinations set active_at = now(), disabled = disabled or sent @> '[{"status": 410}]' where id = destination;
  if exists (select from private.destinations where id = destination and kind = 'push') then
    update private.destinations set push_token = new_token, signed_at = now() where id = destination and new_token is not null;
    delete from private.deliveries where id = any (ids) and next_at is null;
    delete from private.destinations where id = destination and (disabled or sent @> '[{"status": 404}]');
  end if;
end;
$$;
revoke all on function public.record_deliveries from public, anon, authenticated;
grant execute on function public.record_deliveries to service_role;
