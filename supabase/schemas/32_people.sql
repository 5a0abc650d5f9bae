-- Which leads are the same person's.

-- A name's words, in lower case and with no accents.
create function private.name_words(name text) returns text[]
language plpgsql immutable set search_path = '' as $$
begin
  return array_remove(regexp_split_to_array(
    lower(regexp_replace(normalize(left(name, 254), nfd), '[\u0300-\u036f''\u2019]', '', 'g')), '\s+'
  ), '');
end;
$$;

-- The latest leads with the same phone or e-mail. A few are enough, however many there are.
create function private.earlier_leads(lead public.form_submissions) returns setof public.form_submissions
language plpgsql stable security definer set search_path = '' as $$
begin
  return query select * from (
    (select * from public.form_submissions
     where phone_key = lead.phone_key and created_at <= lead.created_at order by created_at desc limit 5)
    union all
    (select * from public.form_submissions
     where email_key = lead.email_key and created_at <= lead.created_at order by created_at desc limit 5)
  ) as earlier
  where id <> lead.id and deleted_at is null order by created_at desc;
end;
$$;

-- The id of the first lead of this lead's person. Two people may share a phone, so one name must also be a part of the other.
create function private.person_of(lead public.form_submissions) returns uuid
language plpgsql stable security definer set search_path = '' as $$
declare
  mine text[] := private.name_words(private.contact_field(lead, 'name'));
begin
  return (
    select coalesce(earlier.person_id, earlier.id)
    from private.earlier_leads(lead) as earlier, private.name_words(private.contact_field(earlier, 'name')) as theirs
    where mine[1] = theirs[1] and (mine @> theirs or theirs @> mine) limit 1
  );
end;
$$;
