-- Visitors get only what a published page shows. The team gets the whole site.
--
-- A stored value lies over a default that only devices know, so leaving it out brings the default back.
-- A value is therefore left out only where no page shows either, and what says "hidden" always stays.

-- The models and segments that a site has even if its stored lists lack them.
create view private.default_pages (page, kind) as
  select unnest(array['home_franchise', 'office', 'store', 'prime']), 'models'
  union all
  select 'segment_' || unnest(array['advogados', 'bancarios', 'contadores', 'imobiliarias', 'eletro']), 'segments';

-- The stored items of the lists of models, segments and campaigns. `page` is their documents' `page_id`.
create view private.listed_pages as
  select page_id as kind, nth, item, item @> '{"hidden": true}' as hidden,
    case page_id when 'segments' then 'segment_' else '' end || (item ->> 'id') as page
  from public.site_content, jsonb_path_query(content, '$.items[*]') with ordinality as listed (item, nth)
  where page_id in ('models', 'segments', 'campaigns') and section_id = 'list';

-- The pages that a visitor can open. A campaign needs the page that it was made from to exist.
create view private.live_pages (page) as
  with pages as (
    select page, kind, hidden, item ->> 'base' as base from private.listed_pages
    union all
    select page, kind, false, null from private.default_pages
    union all
    select unnest(array['home', 'event']), 'fixed', false, null
  )
  select page from pages
  where kind <> 'campaigns' or base in (select page from pages where kind <> 'campaigns')
  group by page having not bool_or(hidden);

-- What each section of a live page would show: a document, and a pattern for its fields' names.
-- src/domain/site/pages has the same rules, and tests/db/published.test.ts holds the two together.
create view private.sections (key, fields, hidden) as
  with stored as (
    select page, item ->> 'id' as id, item ->> 'type' as type, item ->> 'key' as key,
      item @> '{"hidden": true}' and item ->> 'type' not in ('contact', 'booking') as hidden
    from private.live_pages
    join public.site_content on page_id = page and section_id = 'layout',
    jsonb_path_query(content, '$.sections[*]') as item
  ),
  -- A default layout that is not stored shows these too, and the home page cannot hide them for it.
  borrowed_from_home as (
    select page, type, key
    from private.default_pages join private.live_pages using (page) join (values
      ('models', 'comparison', 'content/home/models'), ('segments', 'models', 'content/home/models'),
      ('segments', 'steps', 'content/home/steps'), ('segments', 'faq', 'content/home/faq')
    ) as defaults (kind, type, key) using (kind)
    where not exists (select from stored where stored.page = default_pages.page and stored.id = defaults.type and stored.key is not null)
    union all
    select 'home', id, 'content/home/' || name
    from (values ('modelsCompared', 'models'), ('steps', 'steps'), ('faq', 'faq')) as defaults (id, name)
    where not exists (select from stored where stored.page = 'home' and stored.id = defaults.id and stored.key is not null)
  )
  select key, coalesce(fields, ''), hidden
  from (select type, key, hidden from stored union all select type, key, false from borrowed_from_home) as listed
  left join (values
    ('models', '^(?!comparison)'), ('comparison', '^comparison'), ('segmentBenefits', '^benefits'),
    ('advantages', '^advantages'), ('finance', '^finance|Notes$'), ('training', '^training'),
    ('eventDetails', '^details'), ('eventStand', '^(stand|team|contact)'), ('eventBenefits', '^benefits'),
    ('booking', '^booking')
  ) as partial (type, fields) using (type)
  union all
  -- What a page has outside its layout.
  select 'content/' || page || '/' || name, fields, false
  from private.live_pages, (values
    ('hero', ''), ('intro', ''), ('layout', ''), ('form', ''), ('search', ''),
    ('details', '^(badge|button|secondButton)$'), ('page', '^(?!benefits)')
  ) as own (name, fields)
  where (page, name) <> ('event', 'page')
  union all
  -- Every page's footer lists the products.
  select 'content/home/products', '^items$', false;

-- A hidden page leaves its list, unless a live campaign shows its figures. A default one would come
-- back if it left, so its id stays, marked as hidden.
create function private.published_list(list text) returns jsonb
language sql stable set search_path = '' as $$
  with live_campaigns as (
    select item ->> 'base' as base from private.listed_pages join private.live_pages using (page) where kind = 'campaigns'
  ),
  items as (
    select nth, case
      when page in (select page from private.live_pages) then item
      when page in (select base from live_campaigns) then item - 'slug' - 'formerSlugs'
      when page in (select page from private.default_pages) then jsonb_build_object('id', item -> 'id', 'hidden', true)
    end as item
    from private.listed_pages where kind = list
  )
  select coalesce(jsonb_agg(item order by nth), '[]') from items where item is not null;
$$;

create view private.published_content (id, key, value) as
  with sections as (
    select key, array_agg(fields) filter (where not hidden) as shown, array_agg(fields) filter (where hidden) as hidden
    from private.sections group by key
  ),
  documents as (
    select id, page_id, section_id, content, 'content/' || page_id || '/' || section_id as key,
      -- An editor made this page or this section, or took the page down. Only what a section shows of it is public.
      section_id like '%-%' or case
        when page_id in (select page from private.default_pages) then page_id not in (select page from private.live_pages)
        else page_id ~ '^(model|segment|campaign)_' or page_id in (select page from private.listed_pages where page is not null)
      end as needs_section
    from public.site_content
  )
  select id, key, value from (
    select id, key, content, case
      when section_id = 'list' and page_id in ('models', 'segments', 'campaigns') and jsonb_typeof(content -> 'items') = 'array'
        then content || jsonb_build_object('items', private.published_list(page_id))
      when '' = any (shown) or (hidden is null and not needs_section) then content
      else (
        select jsonb_object_agg(name, value) from jsonb_each(content) as field (name, value)
        where name ~ any (shown) or not (needs_section or name ~ any (coalesce(hidden, '{}')))
      )
    end as value
    from documents left join sections using (key)
  ) as filtered where value is not null;

-- Of the media library, visitors get the description of each picture that is on a page or comes with the site.
-- The planner overestimates JSON's rows, and compiling the query would cost far more than running it.
-- Planning it is most of its cost too, so this is PL/pgSQL, which keeps the plan from call to call.
create function private.published_documents() returns jsonb
language plpgsql stable set search_path = '' set jit = off as $$
begin
  return (
    with documents as materialized (
      select key, value from private.published_content
      union all
      select key, value from private.documents where key not like 'content/%' and key <> 'settings/media'
    ),
    addresses as (
      select unnest(array[address, regexp_replace(address, '^https?://[^/]+', '')]) as address
      from documents, jsonb_path_query(value, 'strict $.** ? (@ starts with "/" || @ starts with "http")') as matched,
        lateral (select matched #>> '{}') as unquoted (address)
    ),
    library as (
      select 'settings/media' as key, jsonb_build_object('items', (
        select coalesce(jsonb_agg(item - 'name' order by nth), '[]')
        from jsonb_path_query(settings, '$.items[*] ? (@.type() == "object")') with ordinality as listed (item, nth)
        where item ->> 'url' ~ '^/(art|samples)/' or item ->> 'url' in (select address from addresses)
      )) as value
      from public.site_settings where section = 'media' and jsonb_typeof(settings -> 'items') = 'array'
    )
    select coalesce(jsonb_object_agg(key, value), '{}') from (select * from documents union all select * from library) as published
  );
end;
$$;

-- The team and the secret key get every document. A copy that lacks anything is half a revision behind
-- the whole site. So an action that was merged with it is stale, and cannot delete what the copy lacks.
-- `slots` says how many of each slot's places are taken. It is no part of the revision, so a booking
-- makes no device download the documents again.
create or replace function public.pull_site(known text default '') returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  is_visitor boolean := public.my_role() is null and auth.jwt() ->> 'role' is distinct from 'service_role';
  site_epoch uuid;
  revision numeric;
  documents jsonb;
  published jsonb;
begin
  select epoch, site_revision into site_epoch, revision from public.sync_state;
  if is_visitor and known = site_epoch || ':' || revision - 0.5 then
    revision := revision - 0.5;
  elsif known is distinct from site_epoch || ':' || revision then
    select coalesce(jsonb_object_agg(key, value), '{}') into documents from private.documents;
    if is_visitor then
      published := private.published_documents();
      if published <> documents then
        documents := published;
        revision := revision - 0.5;
      end if;
    end if;
  end if;
  return jsonb_build_object(
    'epoch', site_epoch,
    'revision', revision,
    'now', private.iso(now()),
    'documents', documents,
    'slots', (select coalesce(jsonb_object_agg(slot, taken), '{}') from (
      select slot, least(count(*), min(capacity)) as taken
      from private.capacities join public.form_submissions using (event_id)
      where slot is not null group by slot order by taken desc limit 500
    ) as counted)
  );
end;
$$;

-- Until now every device was sent the whole site. A new revision makes each replace its copy.
do $$ begin
  perform private.lock_revisions();
  update public.sync_state set site_revision = nextval('private.revisions')
  where singleton and exists (select from private.documents);
end $$;

-- The rows of `site_content` that hold nothing but what visitors get.
create function public.published_rows() returns uuid[]
language sql stable security definer set search_path = '' set jit = off as $$
  select array(select id from private.published_content join public.site_content using (id) where value = content);
$$;

alter policy "Anyone reads" on public.site_content using (id in (select unnest(public.published_rows())));
alter policy "Anyone reads" on public.site_settings using (section <> 'media');

revoke all on all functions in schema private from public, anon, authenticated;
revoke all on function public.published_rows from public;
grant execute on function public.published_rows to anon, authenticated, service_role;
