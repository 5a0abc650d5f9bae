-- Whose a lead is. `work.owner_id` is an account, and decides who sees it. `work.owner` is that person's
-- name at the time. A lead with only a name belongs to no account, so every seller sees it.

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
  return case when context ?| array['consultant', 'consultant_id'] then coalesce(
    (select id from private.owners where id::text = context ->> 'consultant_id'),
    private.owner_named(context ->> 'consultant')
  ) end;
end;
$$;

-- Sets `consultant_missed`.
create function private.check_consultant() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if new.context -> 'consultant' is distinct from old.context -> 'consultant' then
    new.consultant_missed := private.consultant_of(new.context) is null;
  end if;
  return new;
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

-- The consultant who took the lead, or the person's own seller, or the next seller by the team's rule.
-- The consultant comes first because they have just spoken to the person. The person's seller counts even
-- when away, or with the rule off: two sellers on one person is worse than a wait.
create function private.choose_owner(lead public.form_submissions) returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  chosen uuid := private.consultant_of(lead.context);
begin
  if chosen is null then
    select owners.id into chosen from private.earlier_leads(lead) as earlier
    join private.owners on owners.id::text = earlier.work ->> 'owner_id'
    order by private.is_open(earlier.work) desc, earlier.created_at limit 1;
  end if;
  return coalesce(chosen, private.next_seller(lead));
end;
$$;

-- Sets a lead's keys, and a new lead's person and owner. If only the owner's id has changed, it writes their name.
create function private.place_submission() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  digits text := regexp_replace(private.contact_field(new, 'phone'), '\D', '', 'g');
  owner_id text := new.work ->> 'owner_id';
begin
  -- As in src/domain/formats/phone-digits.ts. A placeholder such as 99999-9999 identifies nobody.
  new.phone_key := case when length(digits) >= 8 and digits !~ '(\d)\1{7}$' then coalesce(
    substring(digits from '^(?:0*550?|0\d\d|0)?([1-9]{2}(?:9\d{8}|[2-5]\d{7}))$'), digits
  ) end;
  new.email_key := substring(lower(btrim(private.contact_field(new, 'email'))) from '^.+@.+$');

  if tg_op = 'INSERT' and not new.suspected_spam and new.context -> 'test' is distinct from 'true' then
    new.person_id := coalesce(new.person_id, private.person_of(new));
    -- A lead with an earlier date is being restored or imported, and stays as it was.
    if new.created_at = now() and coalesce(owner_id, new.work ->> 'owner') is null then
      owner_id := private.choose_owner(new);
    end if;
  elsif new.work -> 'stage' is distinct from old.work -> 'stage' and private.is_open(new.work) and not private.is_open(old.work) then
    -- A lead that is opened again may have an owner who has left.
    owner_id := (select id from private.owners where id::text = owner_id);
  end if;

  if owner_id is distinct from old.work ->> 'owner_id' and new.work ->> 'owner' is not distinct from old.work ->> 'owner' then
    new.work := new.work || jsonb_build_object(
      'owner_id', owner_id, 'owner', (select name from private.members where id::text = owner_id)
    );
  end if;
  return new;
end;
$$;

-- It has no owner, and not because someone on the team took one away.
create function private.awaits_owner(lead public.form_submissions) returns boolean
language sql immutable set search_path = '' as $$
  select coalesce(
    lead.work ->> 'owner_id', lead.work ->> 'owner',
    lead.work_changes #>> '{owner_id,by}', lead.work_changes #>> '{owner,by}'
  ) is null;
$$;

-- A booking made at the stand goes to the owner of its visitor's contact, whichever was filled in or arrived first.
-- If that contact has just left `former_owner`, the booking leaves with it.
create function private.share_owner(contact_id uuid, former_owner text default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  update public.form_submissions as booking set work = booking.work || jsonb_build_object('owner_id', contact.work -> 'owner_id')
  from public.form_submissions as contact
  where contact.id = contact_id and booking.work ->> 'owner_id' is distinct from contact.work ->> 'owner_id'
    and (booking.phone_key = contact.phone_key or booking.email_key = contact.email_key)
    and (booking.context ->> 'follows' = contact_id::text or contact.context ->> 'follows' = booking.id::text)
    and (private.awaits_owner(booking) or booking.work ->> 'owner_id' = former_owner and not private.is_touched(booking));
end;
$$;

-- Whether all that gave a lead its owner was a state that its visitor has now taken back.
create function private.has_left_territory(lead public.form_submissions, former_state text) returns boolean
language sql stable security definer set search_path = '' as $$
  select (select assignment = 'state' from public.sync_state)
    and not private.is_touched(lead) and private.consultant_of(lead.context) is null
    and exists (
      select from private.owners where id::text = lead.work ->> 'owner_id'
        and upper(former_state) = any (states) and upper(private.contact_field(lead, 'state')) <> all (states)
    )
    -- Another lead of the person's holds them with that seller, unless it is this visit's untouched booking.
    and not exists (
      select from public.form_submissions as other
      where (phone_key = lead.phone_key or email_key = lead.email_key) and id <> lead.id and deleted_at is null
        and work -> 'owner_id' = lead.work -> 'owner_id'
        and (context ->> 'follows' is distinct from lead.id::text or private.is_touched(other))
    );
$$;

-- Suspected spam joins no person and takes no seller's turn. With no owner, though, every seller would get it.
-- So it goes wherever the leads with its phone or e-mail go.
create function private.follow_owner(suspect public.form_submissions) returns void
language plpgsql security definer set search_path = '' as $$
declare
  owner text := (
    select work ->> 'owner_id' from public.form_submissions
    where (phone_key = suspect.phone_key or email_key = suspect.email_key) and not suspected_spam and deleted_at is null
      and work ->> 'owner_id' in (select id::text from private.owners)
    order by private.is_open(work) desc, created_at limit 1
  );
begin
  update public.form_submissions set work = work || jsonb_build_object('owner_id', owner)
  where id = suspect.id and owner <> coalesce(work ->> 'owner_id', '') and not work @> '{"spam": false}';
end;
$$;

create function private.place_suspects() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if new.suspected_spam then
    perform private.follow_owner(new);
  else
    perform private.follow_owner(suspect) from public.form_submissions as suspect
    where suspected_spam and (phone_key = new.phone_key or email_key = new.email_key);
  end if;
  return null;
end;
$$;

create function private.open_leads(owner uuid) returns setof public.form_submissions
language sql stable security definer set search_path = '' as $$
  select * from public.form_submissions
  where coalesce(work ->> 'owner_id', '') = owner::text and private.is_open(work);
$$;

-- Divides someone's open leads among `heirs`, keeping each person's together. With none, they have no owner.
create function private.hand_on(owner uuid, heirs uuid[]) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if not heirs <@ array(select id from private.owners where id is distinct from owner) then
    raise sqlstate 'PT409' using message = 'unknown_owner';
  end if;
  update public.form_submissions as leads
  set work = work || jsonb_build_object('owner_id', heirs[1 + place % nullif(cardinality(heirs), 0)])
  from (
    select id, dense_rank() over (order by coalesce(person_id, id)) - 1 as place from private.open_leads(owner)
  ) as open
  where leads.id = open.id;
end;
$$;
