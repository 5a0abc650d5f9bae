-- Handing on the open people of someone who has left the sales team. There may be tens of thousands, and visitors' leads
-- wait for the same lock, so it is done a moment at a time: first by the call that removes them, and then by 72_upkeep.sql.

create table private.handovers (
  owner uuid primary key,
  -- With none of these on the team, the team's rule chooses.
  heirs uuid[] not null,
  -- The admin who removed them. The timeline names them as the author, whoever's call does the work.
  author_id uuid,
  author_email text,
  -- A restore brought back someone who had been removed. Their people only lose their owner, and
  -- the change is left undated, so that a device which knows who got them still offers that back.
  is_repeat boolean not null default false,
  handed integer not null default 0
);
alter table private.handovers enable row level security;

-- A plan that is under way changes only if this one names heirs.
create function private.plan_handover(leaver uuid, chosen uuid[]) returns void
language plpgsql security definer set search_path = '' as $$
begin
  if not chosen <@ array(select id from private.owners where id is distinct from leaver) then
    raise sqlstate 'PT409' using message = 'unknown_owner';
  end if;
  insert into private.handovers (owner, heirs, author_id, author_email)
  select leaver, coalesce(chosen, '{}'), auth.uid(), auth.jwt() ->> 'email' where leaver is not null
  on conflict (owner) do update set heirs = excluded.heirs where excluded.heirs <> '{}';
end;
$$;

-- Whose the plan's `nth` person becomes. As when a lead comes in, the trash, tests and spam take no seller's turn.
create function private.heir_of(person public.form_submissions, plan private.handovers, nth bigint) returns uuid
language plpgsql security definer set search_path = '' as $$
begin
  if plan.heirs <> '{}' then
    return plan.heirs[1 + (plan.handed + nth - 1) % cardinality(plan.heirs)];
  elsif plan.is_repeat or person.deleted_at is not null or person.context @> '{"test": true}' or private.is_only_spam(person) then
    return null;
  end if;
  return private.next_seller(person);
end;
$$;

-- Hands on `step` people at a time while the moment lasts, those who changed last first. Call it holding the lock.
-- A step cannot be cut short, and on rows that must be read from disk it takes ten times as long.
create function private.hand_on_for_a_moment(leaver uuid, step integer) returns void
language plpgsql security definer set search_path = '' as $$
declare
  ends timestamptz := clock_timestamp() + private.moment();
  caller text[] := array[current_setting('request.jwt.claim.sub', true), current_setting('request.jwt.claims', true)];
  plan private.handovers;
  people uuid[];
begin
  -- Someone who is back on the team keeps those who are still theirs.
  delete from private.handovers where owner = leaver and private.may_own(leaver);
  select * into plan from private.handovers where owner = leaver;
  if not found then
    return;
  end if;
  plan.heirs := array(select heir from unnest(plan.heirs) as heir where heir in (select id from private.owners));
  perform set_config('request.jwt.claim.sub', coalesce(plan.author_id::text, ''), true),
    set_config('request.jwt.claims', jsonb_build_object('sub', plan.author_id, 'email', plan.author_email)::text, true);
  loop
    people := array(select id from private.open_people(leaver::text) order by revision desc limit step);
    update public.form_submissions as person set work = work || jsonb_build_object('owner_id', private.heir_of(person, plan, nth))
    from unnest(people) with ordinality as next (id, nth) where person.id = next.id;
    plan.handed := plan.handed + cardinality(people);
    if plan.is_repeat then
      update public.form_submissions set work_changes = work_changes - array['owner', 'owner_id'] where id = any (people);
    end if;
    exit when cardinality(people) < step or clock_timestamp() > ends;
  end loop;
  perform set_config('request.jwt.claim.sub', coalesce(caller[1], ''), true), set_config('request.jwt.claims', coalesce(caller[2], ''), true);

  if cardinality(people) < step then
    delete from private.handovers where owner = leaver;
  else
    update private.handovers set handed = plan.handed where owner = leaver;
  end if;
end;
$$;
