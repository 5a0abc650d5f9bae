-- A lead belongs to its model and its fair by their ids, because prices and addresses change.

-- Every price that a model has had and every address that a fair has had. A lead may hold only those, as a script's
-- does, and this table finds the id behind them. A migration inserts the defaults, which no document has to hold.
create table private.known_names (
  kind text not null check (kind in ('model', 'event')),
  name text not null,
  id text not null,
  since timestamptz not null,
  primary key (kind, name, id)
);
alter table private.known_names enable row level security;

create function private.learn_names(version public.document_versions) returns void
language sql security definer set search_path = '' as $$
  insert into private.known_names
  select source.kind, name #>> '{}', item ->> 'id', version.created_at
  from (values
      ('content/models/list', 'model', 'investment'),
      ('settings/events', 'event', 'slug'),
      ('settings/events', 'event', 'formerSlugs')
    ) as source (key, kind, field),
    jsonb_path_query(version.value, '$.items[*]') as item,
    jsonb_path_query(item -> source.field, '$[*]') as name
  where source.key = version.key and length(item ->> 'id') <= 100 and length(name #>> '{}') <= 100
  on conflict do nothing;
$$;

create function private.learn_from_version() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.learn_names(new);
  return null;
end;
$$;
create trigger learn_names after insert on public.document_versions
  for each row when (new.key in ('content/models/list', 'settings/events'))
  execute function private.learn_from_version();

-- Null unless exactly one model or fair had had this name by then: a guess would be worse than none.
create function private.id_behind(kind text, name text, by_then timestamptz) returns text
language plpgsql stable security definer set search_path = '' as $$
begin
  return (
    select min(known.id) from private.known_names as known
    where known.kind = id_behind.kind and known.name = id_behind.name and known.since <= by_then
    having count(*) = 1
  );
end;
$$;

-- "R$ 14.997,50" and 14997.5 both give '14997.5', which is how a document's JSON writes the price.
create function private.price_name(amount jsonb) returns text
language plpgsql immutable set search_path = '' as $$
begin
  return case jsonb_typeof(amount)
    when 'number' then amount::text
    else regexp_replace(translate(regexp_replace(amount #>> '{}', '^R\$\D?', ''), ',.', '.'), '(\.0*|(\.\d)0)$', '\2')
  end;
end;
$$;
