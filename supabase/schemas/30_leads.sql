-- Leads and bookings. 70_lead_triggers.sql lists this table's triggers, in the order that they run.

create table public.form_submissions (
  id uuid primary key default gen_random_uuid(),
  form_id text not null,
  -- The form's fields under their public names.
  data jsonb not null check (jsonb_typeof(data) = 'object'),
  -- Page, campaign, consent, event and tablet.
  context jsonb not null default '{}' check (jsonb_typeof(context) = 'object'),
  -- From the stand's staff.
  rating jsonb check (jsonb_typeof(rating) = 'object'),
  -- From the sales team: stage, owner, notes.
  work jsonb not null default '{}' check (jsonb_typeof(work) = 'object'),
  -- The form's hidden field was filled in.
  suspected_spam boolean not null default false,
  -- By the device's clock, and then by the server's. The triggers take a row whose `created_at`
  -- is not now() for one that is being restored or imported.
  captured_at timestamptz not null,
  created_at timestamptz not null default now(),

  -- Triggers keep the rest.
  revision bigint not null unique,
  -- When it went to the trash.
  deleted_at timestamptz,
  -- Who last changed each field of `work`, and when: {"stage": {"by": "<e-mail>", "at": "<instant>"}}.
  work_changes jsonb not null default '{}',
  -- The last 200 changes of stage, owner and contact: [{"field", "value", "by", "at"}].
  history jsonb not null default '[]',
  model_id text,
  event_id text,
  -- On a person's later leads, the id of their first. The two keys serve to find it.
  person_id uuid,
  phone_key text,
  email_key text,
  -- The name typed as the consultant on duty was nobody's on the team, or more than one person's.
  consultant_missed boolean not null default false,
  -- `<fair's id> <preferred_day> <preferred_time>`, while a booking holds a place or waits for one.
  slot text,
  -- When it arrived, changed hands or was cleared of spam. A restored or imported lead has none, and so is no news.
  alerted_at timestamptz,
  -- For the results. Working these two out for every lead at each count would double its cost.
  source text,
  first_contact_at timestamptz
);
-- For a seller's pull.
create index on public.form_submissions (coalesce(work ->> 'owner_id', ''), revision);
-- For finding a person's other leads, and the suspected spam that follows them.
create index on public.form_submissions (phone_key, created_at) where phone_key is not null;
create index on public.form_submissions (email_key, created_at) where email_key is not null;
create index on public.form_submissions (phone_key) where suspected_spam;
create index on public.form_submissions (email_key) where suspected_spam;
-- For counting a slot's places, and finding a person's other bookings.
create index on public.form_submissions (event_id, slot) where slot is not null;
create index on public.form_submissions (event_id, coalesce(person_id, id)) where slot is not null;
-- For erasing what has expired.
create index on public.form_submissions (deleted_at) where deleted_at is not null;
create index on public.form_submissions (created_at) where context -> 'test' = 'true';

alter table public.form_submissions enable row level security;
revoke all on public.form_submissions from anon, authenticated;
grant select on public.form_submissions to authenticated;
grant select, insert, update, delete on public.form_submissions to service_role;
create policy "The team reads its leads" on public.form_submissions
  for select to authenticated using (public.may_see((select public.my_role()), (select auth.uid()), work, context));

-- A lead as devices get it.
create function private.lead_json(lead public.form_submissions) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(lead) - array['phone_key', 'email_key', 'source', 'first_contact_at'] || jsonb_build_object(
    'captured_at', private.iso(lead.captured_at),
    'created_at', private.iso(lead.created_at),
    'deleted_at', private.iso(lead.deleted_at)
  );
$$;

-- An answer as the team has corrected it, or else as it was sent.
create function private.contact_field(lead public.form_submissions, field text) returns text
language plpgsql immutable set search_path = '' as $$
begin
  return left(coalesce(lead.work ->> ('contact:' || field), lead.data ->> field), 254);
end;
$$;

create function private.is_open(work jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select coalesce(work ->> 'stage', '') not in ('contract', 'lost');
$$;

-- Someone on the team has worked on it. What the server does by itself has no author.
create function private.is_touched(lead public.form_submissions) returns boolean
language sql immutable set search_path = '' as $$
  select exists (select from jsonb_each(lead.work_changes) where value ->> 'by' is not null);
$$;

-- Gives each change its revision. A row whose id has been erased is dropped.
create function private.stamp_submission() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if exists (select from public.erased_submissions where id = new.id) then
    return null;
  end if;
  new.revision := nextval('private.revisions');
  new.captured_at := coalesce(new.captured_at, new.created_at);
  new.deleted_at := case when new.work -> 'trashed' = 'true' then coalesce(new.deleted_at, now()) end;
  return new;
end;
$$;

create function private.record_work_changes() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  new.work_changes := new.work_changes || (
    select coalesce(jsonb_object_agg(key, jsonb_build_object('by', auth.jwt() ->> 'email', 'at', private.iso(now()))), '{}')
    from jsonb_each(new.work) where value is distinct from old.work -> key
  );
  return new;
end;
$$;

-- An action says when it was made, which may be long ago. push_actions puts that in `vitrine.made_at`.
create function private.record_history() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  new.history := jsonb_path_query_array(new.history || (
    select coalesce(jsonb_agg(jsonb_build_object(
      'field', key,
      'value', value,
      'by', (select name from private.members where id = auth.uid()),
      'at', private.iso(private.device_time(current_setting('vitrine.made_at', true)))
    )), '[]')
    from jsonb_each(new.work)
    where (key in ('stage', 'owner') or key like 'contact:%') and value <> coalesce(old.work -> key, 'null')
  ), '$[last - 199 to last]');
  return new;
end;
$$;
