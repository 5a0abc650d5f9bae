-- The meetings and contracts that Google's ads led to, for its conversions file. Nothing in it names a person.

-- The name of the conversion action in Google Ads for each stage. A stage with no row is left out of the file.
create table private.google_actions (
  stage text primary key check (stage in ('meeting', 'contract')),
  -- A spreadsheet would run a name that starts with one of these signs.
  name text not null check (name ~ '^[^-=+@[:cntrl:]][^[:cntrl:]]{0,99}$')
);
alter table private.google_actions enable row level security;

-- As {"meeting": <name>, "contract": <name>}, without a stage that is off.
create function public.read_google_actions() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_role('admin', 'marketing');
  return (select coalesce(jsonb_object_agg(stage, name), '{}') from private.google_actions);
end;
$$;
revoke all on function public.read_google_actions from public, anon;
grant execute on function public.read_google_actions to authenticated;

-- An empty name turns its stage off, and null keeps it as it is.
create function public.save_google_actions(meeting text, contract text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_as_admin();
  delete from private.google_actions where case stage when 'meeting' then meeting else contract end is not null;
  insert into private.google_actions
  select stage, btrim(name) from (values ('meeting', meeting), ('contract', contract)) as given (stage, name) where btrim(name) <> '';
exception when check_violation then
  raise sqlstate 'PT400' using message = 'a name must have at most 100 characters, and not start with =, +, - or @';
end;
$$;
revoke all on function public.save_google_actions from public, anon;
grant execute on function public.save_google_actions to authenticated;

-- Each Google click of the last 90 days, from a lead's last touch or its first. The click came `days` before its lead, or up to
-- a day more. Only the lead's time is sure to be after it, so conversions are compared with that.
create function private.google_clicks() returns table (person uuid, filled_in_at timestamptz, is_last boolean, kind text, id text)
language sql stable as $$
  select coalesce(person_id, lead.id), least(captured_at, created_at), prefix = '', click.kind, click.id
  from public.form_submissions as lead, unnest('{"", first_}'::text[]) as prefix, lateral (
    select kind, context ->> (prefix || kind) as id from unnest('{gclid, gbraid, wbraid}'::text[]) with ordinality as kinds (kind, place)
    where context ->> (prefix || kind) ~ '^[A-Za-z0-9_][A-Za-z0-9_.~=-]*$' and length(context ->> (prefix || kind)) <= 400
    order by place limit 1
  ) as click, lateral (
    select coalesce(substring(context ->> (prefix || 'click_days') from '^\d{1,4}$')::integer, 0) as days
  ) as age
  where least(captured_at, created_at) > now() - interval '90 days'
    and context ?| '{gclid, gbraid, wbraid, first_gclid, first_gbraid, first_wbraid}' and not private.is_spam(lead)
    and least(captured_at, created_at) - make_interval(days => age.days) > now() - interval '90 days';
$$;

-- When a person last came to a stage or went past it. A day that the team wrote down overrules the move's, and stands for that day's end.
create function private.reached_at(person uuid, stage text, day date) returns timestamptz
language sql stable as $$
  select case
    when day is null or private.day_of(max(at)) = day then max(at)
    when day <= private.day_of(now()) then least(private.start_of(to_char(day, 'YYYY-MM-DD'), 1) - interval '1 second', now())
  end
  from (
    select case when not data ? 'undated' then at end as at, private.place_of(data ->> 'stage') as place,
      lag(private.place_of(data ->> 'stage'), 1, 0) over (order by activities.at, position) as before
    from public.activities where person_id = person and kind = 'stage' and private.place_of(data ->> 'stage') is not null
  ) as moves
  where place >= private.place_of(stage) and before < private.place_of(stage);
$$;

-- One line for each person and stage that is on, with their latest click before it. `order_id` follows from the click
-- and the stage, which outlast a join or a second import, so Google counts a line once however often it is sent.
-- Someone who has opted out has none.
create function public.read_google_conversions() returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
begin
  perform private.require_role('admin', 'marketing');
  return (
    with clicks as materialized (
      select * from private.google_clicks()
    ), conversions as materialized (
      select person.id as person, action.name as action, action.stage, case action.stage
        when 'contract' then private.reached_at(person.id, 'contract', signed_on)
        -- A meeting came before the COF and the contract, whenever it was recorded.
        else least(private.reached_at(person.id, 'meeting', null), private.reached_at(person.id, 'meeting', least(delivered_on, signed_on)))
      end as at, case when action.stage = 'contract' and jsonb_typeof(work -> 'dealValue') = 'number' then work -> 'dealValue' end as value
      from (select distinct person from clicks) as clicked, lateral (
        select id, reached, work, case when reached >= 3 then private.day_in(work ->> 'cofDate') end as delivered_on,
          case when reached = 4 then private.day_in(work ->> 'contractDate') end as signed_on
        from private.counted_people where id = clicked.person and reached >= 2 and not private.is_opted_out(work) offset 0
      ) as person join private.google_actions as action on person.reached >= private.place_of(action.stage)
    )
    select coalesce(jsonb_agg(jsonb_strip_nulls(jsonb_build_object(
      'action', action, kind, id, 'at', to_char(at at time zone interval '-03:00', 'YYYY-MM-DD"T"HH24:MI:SS"-03:00"'),
      'order_id', stage || '-' || left(encode(sha256(convert_to(id || stage, 'UTF8')), 'hex'), 24), 'value', value
    )) order by at, stage desc, person), '[]')
    from (
      select distinct on (person, stage) * from conversions join clicks using (person)
      where filled_in_at <= at order by person, stage, filled_in_at desc, is_last desc
    ) as line
  );
end;
$$;
revoke all on function public.read_google_conversions from public, anon;
grant execute on function public.read_google_conversions to authenticated;
