-- Whether a new lead is someone who is here already. This decides, and src/domain/people/matching.ts previews it.
-- The cases in tests/db/matching.test.ts run against both.

-- A text's words, in lower case and with no accents or apostrophes.
create function private.name_words(name text) returns text[]
language plpgsql immutable set search_path = '' as $$
begin
  return array_remove(regexp_split_to_array(
    lower(regexp_replace(normalize(left(name, 254), nfd), '[\u0300-\u036f''\u2018\u2019\u02bc\u00b4`]', '', 'g')), '[\s\u00a0]+'
  ), '');
end;
$$;

-- The words that tell one person's name from another's, with a space between them. Titles and particles are left out.
create function private.name_key(name text) returns text
language plpgsql immutable set search_path = '' as $$
begin
  return btrim(regexp_replace(
    replace(' ' || array_to_string(private.name_words(translate(coalesce(name, ''), '.,_-', '    ')), ' ') || ' ', ' jr ', ' junior '),
    ' (?:d[aeo]|d[ao]s|e|[ds]ra?)(?= )', '', 'g'
  ));
end;
$$;

-- A phone's digits without Brazil's country code, a trunk zero or a carrier code, and with a mobile's ninth digit.
-- A number too short to call, or a placeholder such as 99999-9999, identifies nobody.
create function private.phone_key(phone text) returns text
language plpgsql immutable set search_path = '' as $$
declare
  digits text := regexp_replace(phone, '\D', '', 'g');
begin
  if length(digits) < 8 or right(digits, 8) = repeat(right(digits, 1), 8) then
    return null;
  elsif digits ~ '^[1-9]{2}9\d{8}$' or btrim(phone) like '+%' and digits not like '55%' then
    return digits;
  end if;
  return coalesce(
    regexp_replace(substring(digits from '^(?:0*550?|0\d\d|0)?([1-9]{2}(?:9\d{8}|[2-9]\d{7}))$'), '^(\d\d)([6-9]\d{7})$', '\19\2'),
    ltrim(digits, '0')
  );
end;
$$;

create function private.email_key(email text) returns text
language sql immutable as $$
  select substring(lower(btrim(email)) from '^.+@.+$');
$$;

-- What people type when they have no e-mail, or will not give it.
create function private.is_filler(email text) returns boolean
language sql immutable as $$
  select email ~ '^(n[aã]o[._-]?(tem|tenho|possui|informado)[^@]*|sem[._-]?e?-?mail|no[._-]?e?mail|nenhum|nao|x+)@|^(teste?|email|a+)@(teste?|email|a+)\.';
$$;

-- Every word of `short` is in `long`, whole or as its initial.
create function private.name_covers(long text[], short text[]) returns boolean
language plpgsql immutable set search_path = '' as $$
begin
  return not exists (
    select from unnest(short) as word
    where word <> all (long) and not (word ~ '^[a-z]$' and array_to_string(long, ' ') like '% ' || word || '%')
  );
end;
$$;

-- The same first name, and one name within the other. A father and his son differ only by a word such as "Filho".
create function private.names_fit(one text[], other text[]) returns boolean
language plpgsql immutable set search_path = '' as $$
declare
  generations constant text[] := '{filho, filha, junior, neto, neta, sobrinho}';
begin
  return one[1] = other[1] and (private.name_covers(one, other) or private.name_covers(other, one))
    and (least(cardinality(one), cardinality(other)) = 1 or not exists (
      select from unnest(generations) as word where (word = any (one)) <> (word = any (other))
    ));
end;
$$;

-- The id of the person whose lead this is, or null. It takes a shared phone or e-mail, and a name that fits the
-- person's fullest one. A lead that repeats another's name, phone and e-mail needs no more. If several people
-- fit equally well, it is none of them, unless the name is exactly theirs.
--
-- Nobody in the trash is matched, because their new lead would be erased with them. A person
-- takes at most 100 leads this way, since anyone can send one and a person syncs whole. Its queries cost more to plan than
-- to run, so they are planned once, and by index however small the table is then.
create function private.match_person(lead public.form_submissions) returns uuid
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
declare
  mine text[] := string_to_array(lead.name_key, ' ');
  first_name text := split_part(lead.name_key, ' ', 1);
  candidates uuid[] := array(
    (select coalesce(person_id, id) from public.form_submissions
     where phone_key = lead.phone_key and split_part(name_key, ' ', 1) = first_name and id <> lead.id order by created_at desc limit 20)
    union all
    (select coalesce(person_id, id) from public.form_submissions
     where email_key = lead.email_key and split_part(name_key, ' ', 1) = first_name and id <> lead.id order by created_at desc limit 20)
  );
begin
  if cardinality(candidates) = 0 then
    return null;
  end if;
  return (
    with people as (
      select person.id, person.created_at, known.*, string_to_array(known.fullest, ' ') as theirs
      from public.form_submissions as person, lateral (
        select count(*) as leads,
          (array_agg(name_key order by cardinality(string_to_array(name_key, ' ')) desc, length(name_key) desc, created_at)
            filter (where split_part(name_key, ' ', 1) = first_name))[1] as fullest,
          coalesce(bool_or(phone_key = lead.phone_key), false)::integer
            + coalesce(bool_or(email_key = lead.email_key and not private.is_filler(email_key)), false)::integer as contacts,
          bool_or((name_key, phone_key, email_key) is not distinct from (lead.name_key, lead.phone_key, lead.email_key)) as repeats
        from private.leads_of(person.id)
      ) as known
      where person.id = any (candidates) and person.deleted_at is null
    ), fitting as (
      select id, created_at, fullest = lead.name_key as is_exact, rank() over (order by
        (select count(*) from unnest(mine) as word where word = any (theirs)) desc, fullest = lead.name_key desc, contacts desc
      ) as place
      from people where leads < 100 and (repeats or contacts > 0 and private.names_fit(mine, theirs))
    )
    select (array_agg(id order by created_at, id))[1] from fitting where place = 1 having count(*) = 1 or bool_and(is_exact)
  );
end;
$$;
