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
