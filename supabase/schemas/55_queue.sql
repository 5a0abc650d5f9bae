-- A new device takes a while to download everyone, so it first asks for the people in its member's queue.

-- The viewer's own people and nobody's who need attention today, much as src/domain/pipeline/queue.ts orders them. It only decides
-- who comes early, so it may be generous: a step that is due today counts as overdue, which it will soon be.
-- It gives 2,000 at most, out of the 25,000 open people of each kind who changed last.
create function private.queue_of(viewer uuid) returns setof uuid
language sql stable as $$
  with clock as (select to_char(now() at time zone 'America/Sao_Paulo', 'YYYY-MM-DD') as today),
  booked as (
    select coalesce(person_id, id) as person from public.form_submissions, clock
    where slot is not null and work ->> 'booking' = 'confirmed' and coalesce(work ->> 'bookingDate', context ->> 'date') = today
  )
  select id from (
    select id, case
      -- Someone who has opted out is there only for what has happened since, such as their writing again.
      when work ->> 'optedOutAt' is not null then case when work ->> 'news' <> 'optedOut' then 1 end
      when due <= today then 0
      when work ->> 'news' is not null then 1
      when due is null then case when coalesce(work ->> 'stage', 'new') = 'new' and first_contact_at is null then 2 else 3 end
    end as urgency, due, owner, captured_at, work ->> 'temperature' as temperature, rating ->> 'temperature' as rated
    from clock, unnest(array[viewer::text, '']) as owner, lateral (
      (select *, case when id in (select person from booked) then least(today, work ->> 'nextAction') else least(
         nullif(work ->> 'nextAction', ''), case when coalesce(work ->> 'meeting', 'scheduled') = 'scheduled' then work ->> 'meetingDate' end
       ) end as due
       from private.open_people(owner) where owner <> '' or coalesce(work ->> 'owner', '') = '' order by revision desc limit 25000)
      union all
      select *, null from public.form_submissions
      where coalesce(work ->> 'owner_id', '') = owner and work ->> 'news' is not null and work ->> 'stage' in ('contract', 'lost')
    ) as person
    where deleted_at is null and not context @> '{"test": true}'
  ) as weighed
  where urgency is not null
  order by urgency, due, owner = '', array_position('{hot, warm, "", cold}'::text[], coalesce(temperature, (
    select rating ->> 'temperature' from public.form_submissions
    where person_id = weighed.id and rating ->> 'temperature' is not null order by created_at desc limit 1
  ), rated, '')), captured_at, id limit 2000;
$$;

-- A page of those people, whole, after the first `skip` of them. `next` is the `skip` of the following page, or null after
-- the last. The queue may shift between pages, and whoever is missed comes with pull_changes.
-- Marketing gets nobody, and no refusal: a device would take that to mean that its account has left the team.
create function public.pull_queue(skip integer default 0, max_bytes integer default null) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
declare
  viewer_role text := private.require_role('admin', 'marketing', 'sales');
  viewer uuid := auth.uid();
  waiting uuid[] := (array(select * from private.queue_of(viewer) where viewer_role <> 'marketing'))[least(greatest(skip, 0), 2000) + 1:];
  person_leads jsonb;
  bytes integer := 0;
  people jsonb[] := '{}';
begin
  for nth in 1..least(cardinality(waiting), 500) loop
    person_leads := (
      select private.person_json(person) from public.form_submissions as person
      where id = waiting[nth] and public.may_see(viewer_role, viewer, work, context)
    );
    bytes := bytes + coalesce(octet_length(person_leads::text), 0);
    exit when bytes > least(max_bytes, 524288) and nth > 1;
    people := array_append(people, person_leads);
  end loop;
  return jsonb_build_object(
    'epoch', (select epoch from public.sync_state),
    'role', viewer_role,
    'leads', (select coalesce(jsonb_agg(lead), '[]') from unnest(people) as person, jsonb_array_elements(person) as lead),
    'next', case when cardinality(people) < cardinality(waiting) then greatest(skip, 0) + cardinality(people) end
  );
end;
$$;
revoke all on function public.pull_queue from public, anon;
grant execute on function public.pull_queue to authenticated;
