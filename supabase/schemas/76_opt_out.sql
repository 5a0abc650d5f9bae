-- "Não quero mais contato". Someone has opted out while their work has an `optedOutAt`. A member sets and lifts it as any
-- other field, and the person through the functions here. Each change is an activity of the kind `opt_out`.

-- Hashes of the contacts and name of each person who has opted out, as in 37_erasure.sql. They outlast the person's
-- record, so that a new record of someone who is in the trash, or has left it for good, starts opted out too.
create table private.opt_outs (
  hash text not null,
  -- The person's first lead.
  lead_id uuid not null,
  opted_out_at text not null,
  primary key (hash, lead_id)
);
create index on private.opt_outs (lead_id);
alter table private.opt_outs enable row level security;

create function private.is_opted_out(work jsonb) returns boolean
language sql immutable as $$
  select work ->> 'optedOutAt' is not null;
$$;

-- When someone with this lead's name and contacts opted out, or null.
create function private.earlier_opt_out(lead public.form_submissions) returns text
language plpgsql stable security definer set search_path = '' as $$
declare
  hashes text[];
begin
  if not exists (select from private.opt_outs) then
    return null;
  end if;
  hashes := array(select private.contact_hashes(array[lead.phone_key, lead.email_key], lead.name_key, false));
  return (select min(opted_out_at) from private.opt_outs where hash = any (hashes));
end;
$$;

-- Keeps those hashes in step with a person who is opted out, or just was.
create function private.remember_opt_out() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  -- The row is read again, because another trigger may have changed it since.
  person public.form_submissions := (select held from public.form_submissions as held where id = new.id and person_id is null);
  hashes text[] := array(
    select distinct private.contact_hashes(array[phone_key, email_key], name_key, true) from private.leads_of(person.id)
  );
begin
  delete from private.opt_outs where lead_id = new.id;
  if private.is_opted_out(person.work) then
    insert into private.opt_outs select unnest(hashes), person.id, left(person.work ->> 'optedOutAt', 40);
  else
    -- Lifting it also lifts what their erased records said.
    delete from private.opt_outs where hash = any (hashes) and not exists (select from public.form_submissions where id = lead_id);
  end if;
  return null;
end;
$$;
create trigger remember_new_opt_out after insert on public.form_submissions
  for each row when (new.work ->> 'optedOutAt' is not null) execute function private.remember_opt_out();
create trigger remember_opt_out after update on public.form_submissions
  for each row when (coalesce(new.work ->> 'optedOutAt', old.work ->> 'optedOutAt') is not null) execute function private.remember_opt_out();

-- A person's `work` as it must be after a change from `former`. Work that a script replaces whole keeps its opt-out, so only a
-- null lifts one. A new one is news for the owner, or for the admins, unless it is their own doing.
create function private.with_opt_out(work jsonb, former jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  if private.is_opted_out(former) and not work ? 'optedOutAt' then
    return work || jsonb_build_object('optedOutAt', former -> 'optedOutAt');
  elsif private.is_opted_out(former) and not private.is_opted_out(work) and work ->> 'news' = 'optedOut' then
    return work || '{"news": null, "newsAt": null}';
  elsif private.is_opted_out(work) and not private.is_opted_out(former) and (auth.uid() is null or work ->> 'owner_id' <> auth.uid()::text) then
    return work || private.news('optedOut');
  end if;
  return work;
end;
$$;

create function private.latest_opt_out(person uuid) returns public.activities
language sql stable security definer set search_path = '' as $$
  select * from public.activities where person_id = person and kind = 'opt_out' order by position desc limit 1;
$$;

create function private.has_proven_email(person public.form_submissions) returns boolean
language sql stable security definer set search_path = '' as $$
  select exists (
    select from private.cof_sendings
    where lead_id in (select id from private.leads_of(person.id)) and email = person.email_key
      and (pass_hash is not null or exists (select from private.cof_receipts where sending_id = cof_sendings.id))
  );
$$;

-- Sets `optedOutAt`, or lifts it with a null, and says in the timeline `how` that came about.
create function private.write_opt_out(person uuid, opted_out_at text, how text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_revisions();
  update public.form_submissions
  set work = work || jsonb_build_object('optedOutAt', opted_out_at)
    || case when opted_out_at is not null and work ->> 'nextAction' <> '' then '{"nextAction": null, "nextActionTime": null}'::jsonb else '{}' end
  where id = person and private.is_opted_out(work) = (opted_out_at is null);
  if found then
    update public.activities set data = data || jsonb_build_object('how', how)
    where id = (private.latest_opt_out(person)).id;
  end if;
end;
$$;

-- The person's own word, from their `page` or by an `unsubscribe`. Someone who has opted out already gets a new `optedOutAt`, so
-- that it wins over a lifting or an undo whose author had not seen it. The same word again within a day is only noted on its activity.
create function private.opt_out(person public.form_submissions, how text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  latest public.activities;
  asked_at text;
begin
  perform private.lock_revisions();
  person := private.person_named(person.id);
  latest := private.latest_opt_out(person.id);
  asked_at := private.iso(clock_timestamp());
  if private.is_opted_out(person.work) and latest.data ->> 'how' = how and latest.at > now() - interval '1 day' then
    update public.activities set data = data || jsonb_build_object('repeatedAt', asked_at) where id = latest.id;
    return;
  end if;
  perform private.write_opt_out(person.id, asked_at, how);
  update public.form_submissions set work = work || jsonb_build_object('optedOutAt', asked_at)
  where id = person.id and private.is_opted_out(person.work);
  -- A form may have given a stranger's address. Only a code has ever shown that it is the person's own.
  update public.activities set data = data || jsonb_strip_nulls(jsonb_build_object(
    'how', how, 'unverified', nullif(how = 'unsubscribe' and not private.has_proven_email(person), false)
  )) where id = (private.latest_opt_out(person.id)).id;
end;
$$;

-- For the candidate's page. Opting out is never refused. Going back is limited, since each turn alerts the owner.
create function public.set_contact(token text, wanted boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions := private.lock_as_candidate(token);
begin
  if wanted is null then
    raise sqlstate 'PT400' using message = 'wanted must be true or false';
  elsif not wanted then
    perform private.opt_out(person, 'page');
  elsif private.is_opted_out(person.work) and (
    select count(*) from public.activities
    where person_id = person.id and data @> '{"how": "page", "optedOutAt": null}' and at > now() - interval '1 day'
  ) >= 3 then
    raise sqlstate 'PT429' using message = 'too_many_changes';
  else
    perform private.write_opt_out(person.id, null, 'page');
  end if;
end;
$$;
revoke all on function public.set_contact from public;
grant execute on function public.set_contact to anon, authenticated;

-- For supabase/restore.sql, which keeps the opt-outs that are newer than the backup.
create function private.apply_kept_opt_outs() returns void
language sql security definer set search_path = '' as $$
  select private.write_opt_out(coalesce(person_id, id), min(opted_out_at), 'restore')
  from private.opt_outs join public.form_submissions on id = lead_id group by coalesce(person_id, id);
$$;
