-- One row for each source, spend, and Google's conversions. It rewrites no lead, so it holds up no visitor and posts no webhook.

-- A copy of src/domain/people/source-names.ts: each name, its row, and the row that its ads go to.
create view private.source_names as
  select string_to_table(names, ' ') as name, key, ads from (values
    ('', null, 'acessodireto directvisit direto direct'),
    ('(stand)', null, 'stand estande'),
    ('(import)', null, 'import listaimportada importedlist'),
    ('(referral)', null, 'referral indicacao'),
    ('(phone)', null, 'phone telefone'),
    ('(whatsapp)', null, 'whatsapp wa.me whatsapp.com wl.co com.whatsapp com.whatsapp.w4b'),
    ('(social)', null, 'social redessociais socialmedia'),
    ('(event)', null, 'event evento'),
    ('Google Ads', 'Google Ads', 'googleads gclid adwords googleadwords gads googlecpc googleadservices.com'),
    ('Google', 'Google Ads', 'google googleorganico googleorganic com.google.android.googlequicksearchbox'),
    ('YouTube', 'Google Ads', 'youtube youtube.com youtu.be com.google.android.youtube'),
    ('Meta Ads', 'Meta Ads', 'metaads meta facebookads fbads instagramads igads metaleadads facebookleadads'),
    ('Instagram', 'Meta Ads', 'instagram ig insta instagram.com com.instagram.android'),
    ('Facebook', 'Meta Ads', 'facebook fb facebook.com com.facebook.katana'),
    ('(fbclid)', 'Meta Ads', 'fbclid facebookouinstagram facebookorinstagram'),
    ('TikTok Ads', 'TikTok Ads', 'tiktokads'),
    ('TikTok', 'TikTok Ads', 'tiktok tiktok.com'),
    ('LinkedIn Ads', 'LinkedIn Ads', 'linkedinads'),
    ('LinkedIn', 'LinkedIn Ads', 'linkedin linkedin.com lnkd.in com.linkedin.android'),
    ('Microsoft Ads', 'Microsoft Ads', 'microsoftads bingads microsoftadvertising'),
    ('Bing', 'Microsoft Ads', 'bing bing.com'),
    ('X Ads', 'X Ads', 'xads twitterads'),
    ('X', 'X Ads', 'x twitter x.com twitter.com t.co'),
    ('E-mail', null, 'email gmail mail.google.com com.google.android.gm outlook.live.com mail.yahoo.com'),
    ('(other)', null, 'other outraorigem anothersource')
  ) as sources (key, ads, names);

create function private.plain_name(written text) returns text
language sql immutable as $$
  select regexp_replace(regexp_replace(regexp_replace(lower(normalize(written, nfd)), '[^a-z0-9.]', '', 'g'),
    '^(www|web|m|mobile|l|lm|br)\.', ''), '^google(\.com?)?(\.[a-z]{2})?$', 'google');
$$;

create function private.ad_row_of(context jsonb) returns text
language sql immutable as $$
  select case
    when not context ?| '{gclid, wbraid, gbraid, meta_lead_id, ttclid, li_fat_id, msclkid, twclid}' then null
    when context ->> 'gclid' <> '' or context ->> 'wbraid' <> '' or context ->> 'gbraid' <> '' then 'Google Ads'
    when context ->> 'meta_lead_id' <> '' then 'Meta Ads'
    when context ->> 'ttclid' <> '' then 'TikTok Ads'
    when context ->> 'li_fat_id' <> '' then 'LinkedIn Ads'
    when context ->> 'msclkid' <> '' then 'Microsoft Ads'
    when context ->> 'twclid' <> '' then 'X Ads'
  end;
$$;

-- All that a lead's source follows from. Many leads have the same clues, so a count asks `source_row` once for each set.
create function private.source_clues(said text, context jsonb) returns text[]
language sql stable as $$
  select array[
    context ->> 'source_name', said, private.ad_row_of(context), context ->> 'utm_medium',
    case when said in ('(import)', '(fbclid)') then coalesce(private.source_of(context - '{manual_source, fbclid}'::text[]), said) end
  ];
$$;

-- Empty for a direct visit.
create function private.source_row(clues text[]) returns text
language plpgsql stable set search_path = '' as $$
declare
  named text := nullif(left(btrim(clues[1]), 200), '');
  said text := coalesce(clues[2], '');
  ad text := clues[3];
  medium text := private.plain_name(left(clues[4], 200));
  behind_vague text := clues[5];
  written text := coalesce(named, behind_vague, said);
  plain text := private.plain_name(written);
  known private.source_names;
begin
  if ad is not null and named is null and (behind_vague is not null or said not like '(%') then
    return ad;
  end if;
  select * into known from private.source_names where name = plain;
  return coalesce(case
    when ad = known.ads or medium ~ '^(cp[aclmv]|ppc|display|re(market|target)ing|anuncios?|(social)?ads?|(social)?paid.*|.*pag[oa]s?)$'
    then known.ads
  end, known.key, written);
end;
$$;

-- As it was written. Its row is this in lower case.
create function private.campaign_of(context jsonb) returns text
language sql immutable as $$
  select coalesce(
    nullif(left(btrim(context ->> 'utm_campaign'), 200), ''), case when private.ad_row_of(context) = 'Google Ads' then '(gclid)' else '' end
  );
$$;

create or replace function private.row_of(group_by text, work jsonb, source text, context jsonb, event_id text, model_id text) returns text
language sql stable as $$
  select coalesce(case group_by
    when 'source' then private.source_clues(source, context)::text
    when 'campaign' then private.campaign_of(context)
    when 'event' then coalesce(event_id, '/' || left(nullif(context ->> 'event', ''), 200))
    when 'model' then coalesce(nullif(work ->> 'model', ''), model_id)
    else coalesce(nullif(work ->> 'owner_id', ''), work ->> 'owner')
  end, '');
$$;

create or replace function public.read_results(group_by text, first_day text default null, last_day text default null) returns jsonb
language plpgsql stable security definer
set search_path = '' set jit = off set plan_cache_mode = force_custom_plan set work_mem = '32MB' as $$
declare
  starts timestamptz;
  ends timestamptz;
begin
  perform private.require_role('admin', 'marketing');
  if coalesce(group_by, '') not in ('source', 'campaign', 'event', 'model', 'owner') then
    raise sqlstate 'PT400' using message = 'group_by must be source, campaign, event, model or owner';
  end if;
  starts := coalesce(private.start_of(first_day), '-infinity');
  ends := coalesce(private.start_of(last_day, 1), 'infinity');
  return (
    with first_leads as materialized (
      select private.row_of(group_by, work, source, context, event_id, model_id) collate "C" as clue,
        case group_by when 'owner' then work ->> 'owner' end as owner, reached, date_part('epoch', first_contact_at - filled_in_at) / 60 as wait
      from private.counted_people where filled_in_at >= starts and filled_in_at < ends
    ), later_leads as materialized (
      select person.id, private.row_of(group_by, person.work, later.source, later.context, later.event_id, later.model_id) collate "C" as clue,
        person.work ->> 'owner' as owner, case when person.filled_in_at >= starts and person.filled_in_at < ends
          then private.row_of(group_by, person.work, person.source, person.context, person.event_id, person.model_id) collate "C"
        end as first_clue
      from public.form_submissions as later, lateral (select * from private.counted_people where id = later.person_id offset 0) as person
      where later.person_id is not null and not private.is_spam(later)
        and least(captured_at, created_at) >= starts and least(captured_at, created_at) < ends
    ), keys as materialized (
      select clue, case group_by when 'source' then private.source_row(clue::text[]) when 'campaign' then lower(clue collate "default") else clue collate "default" end collate "C" as key
      from (select clue from first_leads union select clue from later_leads) as clues
    ), lookup as (
      select jsonb_object_agg(clue, key) as key_of from keys
    ), leads as (
      select ((select key_of from lookup) ->> clue) collate "C" as key, owner, true as in_total, reached, wait from first_leads
      union all
      -- Most people have one lead, so only the later ones are checked for someone who is counted already.
      select key, max(owner), first_key is null and row_number() over (partition by id) = 1, 0, null from (
        select id, owner, (select key_of from lookup) ->> clue as key, (select key_of from lookup) ->> first_clue as first_key from later_leads
      ) as returned
      where key is distinct from first_key group by id, key, first_key
    )
    select jsonb_agg((to_jsonb(line) - 'owner') || case when key <> '' and key <> coalesce(owner, '') and group_by = 'owner' then jsonb_build_object(
      'owner_id', key, 'key', coalesce((select name from private.members where id::text = key), owner, key)
    ) when group_by = 'campaign' then jsonb_strip_nulls(jsonb_build_object(
      'name', (select min(clue) from keys where keys.key = line.key and clue <> keys.key)
    )) else '{}' end) from (
      select key, max(owner collate "C") as owner, case when key is null then count(*) filter (where in_total) else count(*) end as leads,
        count(*) filter (where reached >= 2) as meeting, count(*) filter (where reached >= 3) as cof, count(*) filter (where reached = 4) as contract,
        round((percentile_cont(0.5) within group (order by greatest(wait, 0)) filter (where wait is not null))::numeric) as minutes
      from leads group by rollup (key) order by 3 desc, key nulls first limit 501
    ) as line
  );
end;
$$;

create or replace function private.moves_of(person uuid)
returns table (contacted date, meeting date, cof date, contract date, first_meeting date, first_cof date)
language sql stable as $$
  select
    private.day_of(max(at) filter (where place >= 1 and before < 1)), private.day_of(max(at) filter (where place >= 2 and before < 2)),
    private.day_of(max(at) filter (where place >= 3 and before < 3)), private.day_of(max(at) filter (where place >= 4 and before < 4)),
    private.day_of(min(at) filter (where place = 2)), private.day_of(min(at) filter (where place = 3))
  from (
    select case when not data ? 'undated' then at end as at, private.place_of(data ->> 'stage') as place,
      lag(private.place_of(data ->> 'stage'), 1, 0) over (order by activities.at, position) as before
    from public.activities where person_id = person and kind = 'stage' and private.place_of(data ->> 'stage') is not null
  ) as moves;
$$;

create or replace function public.read_period(first_day text, last_day text) returns jsonb
language plpgsql stable security definer
set search_path = '' set jit = off set plan_cache_mode = force_custom_plan set work_mem = '32MB' as $$
declare
  starts timestamptz;
  ends timestamptz;
  days daterange;
begin
  perform private.require_role('admin', 'marketing');
  starts := private.start_of(coalesce(first_day, ''));
  ends := private.start_of(coalesce(last_day, ''), 1);
  if ends <= starts or last_day::date - first_day::date > 365 then
    raise sqlstate 'PT400' using message = 'last_day must be first_day, or at most 365 days after it';
  end if;
  days := daterange(first_day::date, last_day::date, '[]');
  return (
    with calls as materialized (
      select person_id as id, array_agg(distinct private.day_of(at)) as called_on, count(*) as attempts from public.activities as call
      where kind = 'call' and at >= starts and at < ends and not exists (
        select from public.activities where kind = 'take_back' and data ->> 'activity' = call.id::text and person_id = call.person_id
      )
      group by person_id
    ), meetings as materialized (
      select person as id, private.day_in(day) as day, attended from private.meetings_between(first_day, last_day)
    ), moved as materialized (
      select id, owner, name, reached, value, has_date, reason, private.day_of(filled_in_at) as arrived,
        moves.contacted,
        case when reached >= 2 then moves.meeting end as meeting,
        case when reached >= 3 then coalesce(cof_date, moves.cof) end as cof,
        case when reached = 4 then coalesce(contract_date, moves.contract) end as contract,
        case when reached >= 2 then moves.first_meeting end as first_meeting,
        case when reached >= 3 then coalesce(cof_date, moves.first_cof) end as delivered,
        case when is_lost then (
          select private.day_of(at) from public.activities
          where person_id = candidate.id and kind = 'stage' and data ->> 'stage' = 'lost' and not data ? 'undated' order by at desc limit 1
        ) end as lost
      from (
        select person_id as id from public.activities where kind = 'stage' and at >= starts and at < ends
        union select id from public.form_submissions where work ->> 'cofDate' between first_day and last_day
        union select id from public.form_submissions where work ->> 'contractDate' between first_day and last_day
        union select id from meetings
      ) as candidate, lateral (
        select private.row_of('owner', work, null, null, null, null) as owner, work ->> 'owner' as name, reached, filled_in_at,
          work ->> 'stage' = 'lost' as is_lost, work ->> 'lostReason' as reason,
          case jsonb_typeof(work -> 'dealValue') when 'number' then (work -> 'dealValue')::numeric end as value,
          private.day_in(work ->> 'meetingDate') is not null as has_date,
          private.day_in(work ->> 'cofDate') as cof_date, private.day_in(work ->> 'contractDate') as contract_date
        from private.counted_people where id = candidate.id offset 0
      ) as person left join lateral (select * from private.moves_of(candidate.id) where reached > 0 offset 0) as moves on true
    ), met as (
      select id, owner, name, day from meetings join moved using (id) where day is not null and (attended or day <= coalesce(lost, day))
      union
      select id, owner, name, first_meeting from moved where first_meeting <@ days and not has_date and not exists (
        select from private.leads_of(moved.id) as booking
        where form_id = 'scheduling' and work ->> 'booking' in ('confirmed', 'attended') and not private.is_spam(booking) offset 0
      )
    ),
    -- One row for each person and measure. `parts` has pairs of a part and its key.
    facts (measure, owner, name, on_days, amount, parts) as materialized (
      select 'new', private.row_of('owner', work, null, null, null, null), work ->> 'owner', array[private.day_of(filled_in_at)], null::numeric,
        array['state', coalesce(substring(upper(coalesce(nullif(btrim(coalesce(work ->> 'contact:state', data ->> 'state')), ''), (
          select btrim(later.data ->> 'state') from public.form_submissions as later
          where later.person_id = person.id and btrim(later.data ->> 'state') <> '' order by created_at, captured_at, id limit 1
        ))) from '^[A-Z]{2}$'), '')]
      from private.counted_people as person where filled_in_at >= starts and filled_in_at < ends
      union all
      select 'attempts', private.row_of('owner', work, null, null, null, null), work ->> 'owner', called_on, attempts, '{}'
      from calls, lateral (select work from private.counted_people where id = calls.id offset 0) as person
      union all
      select 'meetings', owner, name, array_agg(day), null, '{}' from met group by id, owner, name
      union all
      select 'cofs', owner, name, array[delivered], null, '{}' from moved where delivered <@ days
      union all
      select 'contracts', owner, name, array[contract], coalesce(value, 0), array['value', case when value is null then '' else 'set' end]
      from moved where contract <@ days
      union all
      select 'lost', owner, name, array[lost], null,
        array['reason', private.loss_reason(reason), 'stage', ('{new, contacted, meeting, cof}'::text[])[reached + 1]]
      from moved where lost <@ days
    ), sums as materialized (
      select measure, owner, parts, max(name collate "C") as name, count(*) as people, sum(amount) as amount from facts group by 1, 2, 3
    ), lines (measure, by, key, name, people, amount) as (
      select measure, part.by, part.key, nullif(max(name) filter (where part.by = 'owner' and part.key <> ''), ''), sum(people), round(sum(amount), 2)
      from sums, lateral (values ('', ''), ('owner', owner), (parts[1], parts[2]), (parts[3], parts[4])) as part (by, key)
      where part.by is not null group by 1, 2, 3
      union all
      select measure, 'day', to_char(day, 'YYYY-MM-DD'), null, count(*), null
      from (select measure, unnest(on_days) as day from facts) as daily group by measure, day
      union all
      select measure, '', '', null, count(*),
        round((percentile_cont(0.5) within group (order by greatest(went - came, 0)) filter (where came is not null))::numeric)
      from moved, lateral (values
        ('past-new', arrived, contacted), ('past-contacted', contacted, meeting), ('past-meeting', meeting, cof), ('past-cof', cof, contract)
      ) as step (measure, came, went)
      where went <@ days group by measure
    )
    select coalesce(jsonb_agg(jsonb_strip_nulls(to_jsonb(lines))), '[]') from lines
  );
end;
$$;

revoke all on all functions in schema private from public, anon, authenticated;
