-- One row for each source, spend, and Google's conversions. It rewrites no lead, so it holds up no visitor and posts no webhook.

-- A copy of src/domain/people/source-names.ts: each name, its row, and the row that its ads go to.
create view private.source_names as
  select string_to_table(names, ' ') as name, key, ads from (values
    ('', null, 'acessodireto directvisit direto direct trafegodireto'),
    ('(stand)', null, 'stand estande'),
    ('(import)', null, 'import listaimportada importedlist'),
    ('(referral)', null, 'referral indicacao'),
    ('(phone)', null, 'phone telefone'),
    ('(whatsapp)', null, 'whatsapp wa.me whatsapp.com wl.co com.whatsapp com.whatsapp.w4b'),
    ('(social)', null, 'social redessociais socialmedia'),
    ('(event)', null, 'event evento'),
    ('Google Ads', 'Google Ads', 'googleads gclid adwords googleadwords gads googlecpc googleadservices.com buscapagagoogle'),
    ('Google', 'Google Ads', 'google googleorganico googleorganic com.google.android.googlequicksearchbox buscaorganicagoogle'),
    ('YouTube', 'Google Ads', 'youtube youtube.com youtu.be com.google.android.youtube socialyoutube'),
    ('Meta Ads', 'Meta Ads', 'metaads meta facebookads fbads instagramads igads metaleadads facebookleadads buscapagafacebook buscapagafacebookads'),
    ('Instagram', 'Meta Ads', 'instagram ig insta instagram.com com.instagram.android socialinstagram'),
    ('Facebook', 'Meta Ads', 'facebook fb facebook.com com.facebook.katana socialfacebook'),
    ('(fbclid)', 'Meta Ads', 'fbclid facebookouinstagram facebookorinstagram'),
    ('TikTok Ads', 'TikTok Ads', 'tiktokads'),
    ('TikTok', 'TikTok Ads', 'tiktok tiktok.com'),
    ('LinkedIn Ads', 'LinkedIn Ads', 'linkedinads'),
    ('LinkedIn', 'LinkedIn Ads', 'linkedin linkedin.com lnkd.in com.linkedin.android sociallinkedin'),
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

-- Names that differ only in case, accents, spaces and dashes are one source.
create function private.folded_source(name text) returns text
language sql immutable as $$
  select coalesce(nullif(regexp_replace(lower(normalize(name, nfd)), '[\u0300-\u036f\u2010-\u2015\u00a0 _-]', '', 'g'), ''), name);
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
    case when said in ('(import)', '(fbclid)') then coalesce(private.source_of(context - '{manual_source, fbclid}'::text[]), said) end,
    case when context ->> 'source_id' <> '' then 'posted' end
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
      -- Of a source's spellings, the key is the name that an admin gave it, or else the first, which has the capitals.
      select clue, first_value(spelling) over (
        partition by case group_by when 'source' then private.folded_source(spelling collate "default") else spelling collate "default" end
        order by case group_by when 'source' then (clue::text[])[6] end nulls last, spelling
      ) as key
      from (
        select clue, case group_by when 'source' then private.source_row(clue::text[]) when 'campaign' then lower(clue collate "default") else clue collate "default" end collate "C" as spelling
        from (select clue from first_leads union select clue from later_leads) as clues offset 0
      ) as spelt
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

-- What each source, campaign and fair cost in a month. It is no document, because visitors can read those.
-- src/domain/results/costs.ts sets it against the results.

create table private.spend (
  -- The month's first day.
  month date not null check (date_part('day', month) = 1),
  -- `key` is a row of `read_results`, grouped by `kind`.
  kind text not null check (kind in ('source', 'campaign', 'event')),
  key text not null check (length(key) between 1 and 200),
  -- A campaign's name as it was written.
  name text not null default '' check (length(name) <= 200),
  -- The source in which it was paid. That source's own amount, if it has one, includes this.
  source text not null check (length(source) between 1 and 200 and (kind <> 'source' or source = key)),
  -- In reais. Zero says that nothing was spent, which a missing row does not.
  amount numeric(11, 2) not null check (amount >= 0 and amount <> 'NaN'),
  saved_by uuid,
  primary key (month, kind, key)
);
alter table private.spend enable row level security;

-- Every month's, since a row that has ever had a cost is expected to have one.
create function public.read_spend() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_role('admin', 'marketing');
  return (
    select coalesce(jsonb_agg(to_jsonb(spend) || jsonb_build_object('month', to_char(month, 'YYYY-MM')) order by month, kind, key), '[]')
    from private.spend
  );
end;
$$;
revoke all on function public.read_spend from public, anon;
grant execute on function public.read_spend to authenticated;

-- `changes` is a JSON array of {kind, key, name, source, amount, seen}. A null `amount` removes the line, and `seen` is the
-- {amount, source} that its author saw, or null for a new line. If a colleague has since saved something else
-- on any of them, nothing is saved. Sending the same changes again does no harm.
create function public.save_spend(month text, changes text) returns void
language plpgsql security definer set search_path = '' as $$
#variable_conflict use_column
declare
  first_day date := private.day_in(save_spend.month || '-01');
  change record;
  held jsonb;
begin
  perform private.require_role('admin', 'marketing');
  if not coalesce(first_day between '2000-01-01' and private.day_of(now()), false) then
    raise sqlstate 'PT400' using message = 'month must be YYYY-MM, from 2000 to this month';
  elsif coalesce(octet_length(changes), 0) not between 2 and 1048576 then
    raise sqlstate 'PT400' using message = 'changes must be a JSON array of at most 1 MB';
  end if;
  perform private.lock_revisions();
  perform private.require_role('admin', 'marketing');

  for change in
    select * from jsonb_to_recordset(changes::jsonb) as given (kind text, key text, name text, source text, amount numeric, seen jsonb)
  loop
    change.source := case change.kind when 'source' then change.key when 'event' then '(stand)' else change.source end;
    -- A source keeps the spelling that it was first saved with.
    change.source := coalesce((
      select min(source) from (select distinct source from private.spend offset 0) as saved
      where private.folded_source(source) = private.folded_source(change.source)
    ), change.source);
    change.key := case change.kind when 'campaign' then lower(change.key) when 'source' then change.source else change.key end;
    held := (
      select jsonb_build_object('amount', amount, 'source', source) from private.spend
      where month = first_day and kind = change.kind and key = change.key
    );
    continue when held is not distinct from case
      when change.amount is not null then jsonb_build_object('amount', change.amount, 'source', change.source)
    end;
    if held is distinct from change.seen then
      raise sqlstate 'PT409' using message = 'spend_changed';
    end if;
    delete from private.spend where month = first_day and kind = change.kind and key = change.key;
    insert into private.spend (month, kind, key, name, source, amount, saved_by)
    select first_day, change.kind, change.key, coalesce(change.name, ''), change.source, change.amount, auth.uid()
    where change.amount is not null;
  end loop;
  if (select count(*) > 500 from private.spend where month = first_day) then
    raise sqlstate 'PT400' using message = 'too_much_spend';
  end if;
exception when data_exception or check_violation or not_null_violation or program_limit_exceeded then
  raise sqlstate 'PT400' using message = 'each change needs a kind (source, campaign or event), a key of 1 to 200 characters, '
    'an amount from 0 to 999999999.99 or null and, for a campaign, a source';
end;
$$;
revoke all on function public.save_spend from public, anon;
grant execute on function public.save_spend to authenticated;

-- How many leads came by each source, campaign and fair together, in each month of a period: the 5,000 largest
-- such groups. It shows which spend is missing, and where a campaign runs. `campaign` is as it was written.
create function public.read_arrivals(first_day text default null, last_day text default null) returns jsonb
language plpgsql stable security definer
set search_path = '' set jit = off set plan_cache_mode = force_custom_plan set work_mem = '32MB' as $$
declare
  starts timestamptz;
  ends timestamptz;
begin
  perform private.require_role('admin', 'marketing');
  starts := coalesce(private.start_of(first_day), '-infinity');
  ends := coalesce(private.start_of(last_day, 1), 'infinity');
  return (
    with arrived as (
      select source, context, event_id, filled_in_at from private.counted_people where filled_in_at >= starts and filled_in_at < ends
      union all
      select source, context, event_id, least(captured_at, created_at) from public.form_submissions as later
      where person_id is not null and not private.is_spam(later)
        and least(captured_at, created_at) >= starts and least(captured_at, created_at) < ends
        and exists (select from private.counted_people where id = later.person_id offset 0)
    ), grouped as materialized (
      select date_trunc('month', private.day_of(filled_in_at)::timestamp) as month, private.source_clues(source, context) as clues,
        private.campaign_of(context) as campaign, coalesce(event_id, '') as event, count(*) as leads
      from arrived group by 1, 2, 3, 4
    )
    select coalesce(jsonb_agg(line), '[]') from (
      select to_char(month, 'YYYY-MM') as month, private.source_row(clues) as source, campaign, event, sum(leads) as leads
      from grouped group by 1, 2, 3, 4 order by 5 desc, 1, 2, 3, 4 limit 5000
    ) as line
  );
end;
$$;
revoke all on function public.read_arrivals from public, anon;
grant execute on function public.read_arrivals to authenticated;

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
        from private.counted_people where id = clicked.person and reached >= 2 offset 0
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

revoke all on all functions in schema private from public, anon, authenticated;
