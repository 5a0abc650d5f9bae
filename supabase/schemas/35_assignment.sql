-- Whose a person is. `work.owner_id` is an account, and decides who sees them. `work.owner` is that member's
-- name at the time. A person with only a name belongs to no account, so every seller sees them.

-- The one member whom a typed name or address can mean, if there is exactly one.
create function private.owner_named(typed text) returns uuid
language plpgsql stable security definer set search_path = '' as $$
declare
  words text[] := private.name_words(typed);
begin
  return (
    select min(id::text) from private.owners
    where cardinality(words) > 0 and (private.name_words(name) @> words or array[email] = words)
    having count(*) = 1
  );
end;
$$;

-- The member who took the lead, by their account or by the name that was typed on a tablet.
create function private.consultant_of(context jsonb) returns uuid
language plpgsql stable security definer set search_path = '' as $$
begin
  if not context ?| array['consultant', 'consultant_id'] then
    return null;
  end if;
  return coalesce(
    (select id from private.owners where id::text = context ->> 'consultant_id'),
    private.owner_named(context ->> 'consultant')
  );
end;
$$;

-- The next seller by the team's rule. It takes their turn.
create function private.next_seller(lead public.form_submissions) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  rule text := (select assignment from public.sync_state);
  chosen uuid;
begin
  if rule <> 'off' then
    update public.admins set turn = nextval('private.revisions') where user_id = (
      select id from private.owners
      where role = 'sales' and not away and (rule = 'turn' or upper(private.contact_field(lead, 'state')) = any (states))
      order by turn, email limit 1
    ) returning user_id into chosen;
  end if;
  return chosen;
end;
$$;

-- The owner of someone else who has this lead's phone or e-mail, such as a spouse or a partner.
create function private.owner_of_contact(lead public.form_submissions) returns uuid
language plpgsql stable security definer set search_path = '' as $$
declare
  people uuid[] := array(
    (select coalesce(person_id, id) from public.form_submissions where phone_key = lead.phone_key limit 5)
    union all
    (select coalesce(person_id, id) from public.form_submissions
     where email_key = lead.email_key and not private.is_filler(lead.email_key) limit 5)
  );
begin
  if cardinality(people) = 0 then
    return null;
  end if;
  return (
    select owners.id from public.form_submissions as person join private.owners on owners.id::text = person.work ->> 'owner_id'
    where person.id = any (people) and deleted_at is null order by private.is_open(work) desc, created_at limit 1
  );
end;
$$;

-- For a person who has no owner: the consultant who has just spoken to them, or the owner of someone who
-- shares their contact, or the next seller by the team's rule. Suspected spam takes no seller's turn.
create function private.choose_owner(lead public.form_submissions) returns uuid
language plpgsql security definer set search_path = '' as $$
begin
  if private.is_spam(lead) then
    return private.owner_of_contact(lead);
  end if;
  return coalesce(private.consultant_of(lead.context), private.owner_of_contact(lead), private.next_seller(lead));
end;
$$;

-- `work` with the name of the member whom its `owner_id` names. `earlier` is the work before the change.
create function private.with_owner_name(work jsonb, earlier jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  if work ->> 'owner_id' is not distinct from earlier ->> 'owner_id' then
    return work;
  end if;
  return work || jsonb_build_object('owner', coalesce(
    (select name from private.places where id::text = work ->> 'owner_id'), nullif(work ->> 'owner', earlier ->> 'owner')
  ));
end;
$$;

-- The owner's name today, or the one that they had when they left the team.
create function private.owner_name(work jsonb) returns text
language sql stable security definer set search_path = '' as $$
  select coalesce((select name from private.members where id::text = work ->> 'owner_id'), work ->> 'owner');
$$;

-- A member who waits for an admin after a restore keeps their people.
create function private.may_own(account uuid) returns boolean
language sql stable security definer set search_path = '' as $$
  select exists (select from private.places where id = account and role <> 'marketing');
$$;

-- An open person's owner may have left the team since they were closed, split off or backed up.
create function private.without_unknown_owner(work jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  if work ->> 'owner_id' <> '' and private.is_open(work)
    and not exists (select from private.places where id::text = work ->> 'owner_id' and role <> 'marketing') then
    return work || '{"owner_id": null, "owner": null}';
  end if;
  return work;
end;
$$;

-- They have no owner, and not because someone on the team took one away.
create function private.awaits_owner(person public.form_submissions) returns boolean
language sql immutable set search_path = '' as $$
  select not private.has_owner(person.work)
    and coalesce(person.work_changes #>> '{owner_id,by}', person.work_changes #>> '{owner,by}') is null;
$$;

-- Only this lead's visit to the stand gave the person their owner, and nobody has worked on them since.
create function private.owner_is_provisional(person public.form_submissions, lead public.form_submissions) returns boolean
language sql stable security definer set search_path = '' as $$
  select not private.is_touched(person) and (person.id = lead.id or lead.context ->> 'follows' is not distinct from person.id::text);
$$;

-- Whether the person's owner covers a state that their visitor has now taken back, and not the new one.
create function private.has_left_territory(person public.form_submissions, lead public.form_submissions, former_state text)
returns boolean
language sql stable security definer set search_path = '' as $$
  select (select assignment = 'state' from public.sync_state) and private.consultant_of(lead.context) is null and exists (
    select from private.owners where id::text = person.work ->> 'owner_id'
      and upper(former_state) = any (states) and upper(private.contact_field(lead, 'state')) <> all (states)
  );
$$;

-- The empty text stands for nobody. The test of `private.is_open` is written out, because an index has it that way.
create function private.open_people(owner text) returns setof public.form_submissions
language sql stable as $$
  select * from public.form_submissions
  where person_id is null and coalesce(work ->> 'owner_id', '') = owner and coalesce(work ->> 'stage', '') not in ('contract', 'lost');
$$;
