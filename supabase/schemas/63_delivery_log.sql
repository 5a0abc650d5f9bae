-- How deliveries went, and what an admin does about those that failed.

create view private.delivery_log as
  select deliveries.id, destination_id, event, lead_id, merge_key, merged, queued_at, next_at, attempts, tried_at, status, error, reply,
    destinations.name, case
      when error = 'unconfirmed' then 'unconfirmed'
      when error in ('too_old', 'withheld') then 'skipped'
      -- No server has answered for such a mail.
      when kind = 'mail' and next_at is null and error is null and status is null then 'printed'
      when next_at is null then case when error is null then 'delivered' else 'failed' end
      when disabled then 'failed'
      when error is null then 'waiting'
      else 'retrying'
    end as state, stage, kind
  from private.deliveries join private.destinations on destinations.id = destination_id
  where kind in ('webhook', 'meta', 'mail');

-- A delivery that was given up stays in the log, but stops being news after a week. An unconfirmed one is news until it is settled.
-- A mail that has ended, even a test, is news only until another goes, and never if it was its address that was refused: that is for the seller.
create view private.webhook_health as
  select id, coalesce(name, 'E-mail') as name, case
    when disabled then 'disabled'
    when coalesce(active_at < now() - interval '5 minutes', true) and exists (
      select from private.deliveries
      where destination_id = destinations.id and next_at is not null
        and case when tried_at is null then queued_at else next_at end < now() - interval '5 minutes'
    ) then 'stalled'
    when exists (
      select from private.deliveries
      where destination_id = destinations.id and error not in ('too_old', 'withheld', 'bad_recipient') and (event <> 'test' or kind = 'mail')
        and (error = 'unconfirmed' or tried_at > now() - interval '7 days')
        and (kind <> 'mail' or next_at is not null or tried_at > coalesce(mailed_at, '-infinity'))
    ) then 'failing'
    else 'working'
  end as health
  from private.destinations where kind in ('webhook', 'meta') or smtp is not null;

-- Neither the header's value nor Meta's token is ever given back.
create function public.list_destinations() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_admin();
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'kind', kind, 'name', held.name, 'url', url, 'events', events, 'form', form_id, 'secret', coalesce(secret, ''),
      'header_name', header_name, 'dataset', meta_dataset, 'health', health,
      'waiting', (select count(*) from private.deliveries where destination_id = held.id and next_at is not null and error is null),
      'failed', (select count(*) from private.deliveries where destination_id = held.id and error not in ('unconfirmed', 'too_old') and event <> 'test'),
      'redirects', (
        select coalesce(jsonb_agg(jsonb_build_object('host', host, 'received', redirect_answers -> host) order by host), '[]')
        from (
          select jsonb_object_keys(redirect_answers)
          union select redirect_host from private.deliveries where destination_id = held.id and error = 'unconfirmed'
        ) as hosts (host)
      ),
      'delivered_at', (
        select private.iso(tried_at) from private.deliveries
        where destination_id = held.id and next_at is null and error is null order by queued_at desc limit 1
      )
    ) order by created_at), '[]')
    from private.destinations as held join private.webhook_health using (id) where kind <> 'mail'
  );
end;
$$;
revoke all on function public.list_destinations from public, anon;
grant execute on function public.list_destinations to authenticated;

-- A destination's latest 50 deliveries, or the latest 50 of those that are failing.
create function public.read_delivery_log(destination uuid, failed_only boolean default false) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  perform private.destination(destination, '{webhook, meta, mail}');
  return (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'event', event, 'stage', stage, 'lead_id', lead_id, 'state', state, 'attempts', attempts,
      'lead_name', (select private.contact_field(lead, 'name') from public.form_submissions as lead where lead.id = lead_id),
      'at', private.iso(coalesce(tried_at, queued_at)), 'next_at', private.iso(next_at),
      'status', status, 'error', error, 'reply', reply
    ) || case when kind = 'mail' then jsonb_build_object(
      'address', (select address from private.mails where mails.id = latest.id), 'can_resend', private.can_resend_mail(id)
    ) else '{}' end order by queued_at desc), '[]')
    from (
      select * from private.delivery_log
      where destination_id = destination and (state in ('failed', 'retrying') or not failed_only) order by queued_at desc limit 50
    ) as latest
  );
end;
$$;
revoke all on function public.read_delivery_log from public, anon;
grant execute on function public.read_delivery_log to authenticated;

-- Where a person's leads went: each destination's name, with its latest delivery of each event. A stage counts as a change.
create function public.read_lead_deliveries(lead uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  viewer_role text := private.require_role('admin', 'sales');
  person public.form_submissions := private.person_named(lead);
begin
  return (
    select coalesce(jsonb_agg(latest order by name, event), '[]') from (
      select distinct on (1, 2) name, case when stage = 'new' then 'lead.created' when event = 'stage' then 'lead.updated' else event end as event,
        state, private.iso(coalesce(tried_at, queued_at)) as at
      from private.delivery_log
      where lead_id in (select id from private.leads_of(person.id)) and state <> 'skipped' and kind <> 'mail'
        and public.may_see(viewer_role, auth.uid(), person.work, person.context)
      order by 1, 2, queued_at desc
    ) as latest
  );
end;
$$;
revoke all on function public.read_lead_deliveries from public, anon;
grant execute on function public.read_lead_deliveries to authenticated;

-- Sends one delivery again under its id, or with none named, all that have failed. It turns the destination on.
-- They may be thousands, so it does not take the writers' lock. A row that is locked is being erased or posted.
create function public.resend_deliveries(destination uuid, delivery uuid default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.destination(destination, '{webhook, meta, mail}');
  update private.destinations set disabled = false, active_at = now() where id = destination;
  if destination = private.mail_id() then
    perform private.resend_mail(delivery);
    return;
  end if;
  update private.deliveries set
    next_at = now(), attempts = 0, tried_at = null, status = null, error = null, reply = null, redirect_host = null
  where destination_id = destination and id = any (array(
    select id from private.deliveries
    where id = delivery or delivery is null and destination_id = destination and error not in ('unconfirmed', 'too_old') and event <> 'test'
    for update skip locked
  ));
end;
$$;
revoke all on function public.resend_deliveries from public, anon;
grant execute on function public.resend_deliveries to authenticated;

-- Some receivers store a post and answer with a redirect, as Google Apps Script does. Others redirect
-- without storing it. Only an admin can tell, so such a post is 'unconfirmed' until one of them says.
--
-- The answer settles every post that was redirected to `host`, and those to come. After a no, the unconfirmed
-- are tried again like any failure. Those that an earlier yes had counted are only shown as failed.
create function public.answer_redirect(destination uuid, host text, received boolean) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.destination(destination, '{webhook}');
  if received is null or coalesce(length(host), 0) not between 1 and 253 then
    raise sqlstate 'PT400' using message = 'invalid_answer', detail = 'Give true or false, and a host of up to 253 characters.';
  end if;
  update private.destinations set redirect_answers = redirect_answers || jsonb_build_object(host, received)
  where id = destination;
  update private.deliveries set
    error = case when not received then 'redirect' end,
    next_at = case when received then null when error = 'unconfirmed' then private.next_attempt(event, attempts) else next_at end
  where id = any (array(
    select id from private.deliveries
    where destination_id = destination and redirect_host = host and error is distinct from case when not received then 'redirect' end
    for update skip locked
  ));
end;
$$;
revoke all on function public.answer_redirect from public, anon;
grant execute on function public.answer_redirect to authenticated;
