-- Leads and bookings. A lead is what one form, row or post said. A person has one or more, and their
-- record is the `work` of the first. 70_door.sql says how a lead comes in, and 71_lead_changes.sql what follows a change.

create table public.form_submissions (
  id uuid primary key default gen_random_uuid(),
  form_id text not null,
  -- The form's fields under their public names.
  data jsonb not null check (jsonb_typeof(data) = 'object'),
  -- Page, campaign, consent, event and tablet.
  context jsonb not null default '{}' check (jsonb_typeof(context) = 'object'),
  -- From the stand's staff.
  rating jsonb check (jsonb_typeof(rating) = 'object'),
  -- What is true now: see 31_work.sql.
  work jsonb not null default '{}' check (jsonb_typeof(work) = 'object'),
  -- The form's hidden field was filled in.
  suspected_spam boolean not null default false,
  -- When it was filled in, and when the server stored it.
  captured_at timestamptz not null,
  created_at timestamptz not null default now(),
  -- Whatever inserts a lead says here how it came.
  came_by text not null default 'script' check (came_by in ('form', 'stand', 'typed', 'import', 'source', 'script', 'restore')),

  -- Triggers keep the rest. A first lead's revision also rises with any change to the person's other leads or activities.
  revision bigint not null unique,
  -- When the person went to the trash.
  deleted_at timestamptz,
  -- Who last changed each field of `work`, and when: {"stage": {"by": "<e-mail>", "at": "<instant>"}}.
  work_changes jsonb not null default '{}',
  model_id text,
  event_id text,
  -- On a person's later leads, the id of their first. The three keys serve to find it.
  person_id uuid,
  phone_key text,
  email_key text,
  name_key text not null default '',
  -- The name typed as the consultant on duty was nobody's on the team, or more than one person's.
  consultant_missed boolean not null default false,
  -- `<fair's id> <preferred_day> <preferred_time>`, while a booking holds a place or waits for one.
  slot text,
  -- When the team was last alerted to the person. Someone who was restored has none, nor has an imported one whom no rule assigned.
  alerted_at timestamptz,
  -- For the results. Working these two out for every lead at each count would double its cost.
  source text,
  first_contact_at timestamptz
);
-- For a seller's pull.
create index on public.form_submissions (coalesce(work ->> 'owner_id', ''), revision) where person_id is null;
-- For each member's open people, and for their queue.
create index form_submissions_open_idx on public.form_submissions (coalesce(work ->> 'owner_id', ''), revision)
  where person_id is null and coalesce(work ->> 'stage', '') not in ('contract', 'lost');
create index form_submissions_news_idx on public.form_submissions (coalesce(work ->> 'owner_id', '')) where work ->> 'news' is not null;
create index on public.form_submissions (person_id) where person_id is not null;
-- For the matcher, which looks under a contact and a first name.
create index on public.form_submissions (phone_key, split_part(name_key, ' ', 1), created_at) where phone_key is not null;
create index on public.form_submissions (email_key, split_part(name_key, ' ', 1), created_at) where email_key is not null;
-- For counting a slot's places, and finding a person's other bookings.
create index on public.form_submissions (event_id, slot) where slot is not null;
create index on public.form_submissions (event_id, coalesce(person_id, id)) where slot is not null;
-- For erasing what has expired.
create index on public.form_submissions (deleted_at) where deleted_at is not null;
create index on public.form_submissions (created_at) where context -> 'test' = 'true';

-- Whether the caller may see the person whose first lead this is. A policy cannot read its own table, so it asks this.
create function public.sees_person(person uuid) returns boolean
language sql stable security definer set search_path = '' as $$
  select exists (
    select from public.form_submissions where id = person and public.may_see(public.my_role(), auth.uid(), work, context)
  );
$$;
revoke all on function public.sees_person from public, anon;
grant execute on function public.sees_person to authenticated;

alter table public.form_submissions enable row level security;
revoke all on public.form_submissions from anon, authenticated;
grant select on public.form_submissions to authenticated;
grant select, insert, update, delete on public.form_submissions to service_role;
create policy "The team reads its leads" on public.form_submissions
  for select to authenticated using (case
    when person_id is null then public.may_see((select public.my_role()), (select auth.uid()), work, context)
    else public.sees_person(person_id)
  end);

-- Tombstones: they take an erased lead off every device, and keep a replay from reviving it.
create table public.erased_submissions (
  id uuid primary key,
  -- Only the fair, the tablet and its running number, so that an erasure does not look like a missing lead.
  -- `withdrawn` marks an import that was undone or not needed. `person` is set if the lead's person has other leads.
  context jsonb not null default '{}',
  revision bigint not null unique
);
alter table public.erased_submissions enable row level security;
revoke all on public.erased_submissions from anon, authenticated;
grant select on public.erased_submissions to service_role;

-- The first lead of the person whom a lead's id names, even if that lead itself is gone. All null if there is no such person.
create function private.person_named(named uuid) returns public.form_submissions
language plpgsql stable security definer set search_path = '' as $$
declare
  lead public.form_submissions;
begin
  while named is not null loop
    select * into lead from public.form_submissions where id = named;
    named := case when found then lead.person_id
      else (select (context ->> 'person')::uuid from public.erased_submissions where id = named) end;
  end loop;
  return lead;
end;
$$;

-- The first lead of a person whom the caller may see. It refuses any other.
create function private.person_for_team(lead uuid) returns public.form_submissions
language plpgsql stable security definer set search_path = '' as $$
declare
  viewer_role text := private.require_role('admin', 'sales');
  person public.form_submissions := private.person_named(lead);
begin
  if person.id is null or not public.may_see(viewer_role, auth.uid(), person.work, person.context) then
    raise sqlstate 'PT404' using message = 'unknown_person';
  end if;
  return person;
end;
$$;

create function private.leads_of(person uuid) returns setof public.form_submissions
language sql stable as $$
  select * from public.form_submissions where id = person or person_id = person;
$$;

-- An answer as the team has corrected it, or else as it was sent.
create function private.contact_field(lead public.form_submissions, field text) returns text
language plpgsql immutable set search_path = '' as $$
begin
  return left(coalesce(lead.work ->> ('contact:' || field), lead.data ->> field), 254);
end;
$$;

-- The team's word overrules the form's trap.
create function private.is_spam(lead public.form_submissions) returns boolean
language sql immutable as $$
  select case jsonb_typeof(lead.work -> 'spam') when 'boolean' then lead.work -> 'spam' = 'true' else lead.suspected_spam end;
$$;

-- A person is spam only if every lead of theirs is.
create function private.is_only_spam(person public.form_submissions) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return private.is_spam(person)
    and not exists (select from public.form_submissions as later where person_id = person.id and not private.is_spam(later));
end;
$$;
