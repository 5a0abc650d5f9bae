-- What a candidate's page shows as the copy of their data. src/domain/people/data-sheet.ts makes it readable.

-- Whether a lead was sent with another phone or e-mail than the record has. A stranger may have sent it, or be the one on the record.
create function private.contradicts(lead public.form_submissions, person public.form_submissions) returns boolean
language sql immutable set search_path = '' as $$
  select coalesce(
    private.phone_key(left(lead.data ->> 'phone', 254)) <> person.phone_key
      or private.email_key(left(lead.data ->> 'email', 254)) <> person.email_key,
    false
  );
$$;

-- A lead with only what its sender said and how they came. The team wrote one that was typed in or imported, so that keeps only its contact details.
create function private.own_lead(lead public.form_submissions) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'form_id', lead.form_id,
    'at', private.iso(least(lead.captured_at, lead.created_at)),
    'data', (
      select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(lead.data)
      where key in ('name', 'phone', 'email', 'city', 'state')
        or lead.context ? 'handed_over' or lead.came_by not in ('typed', 'import') and not lead.context ?| '{import_id, manual_source}'
    ),
    'context', (
      select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(lead.context)
      where key in ('notice_version', 'marketing_opt_in')
        or not lead.context ? 'import_id' and key ~ '^(first_)?(page_url|referrer|landing_page|utm_\w+|\w+clid|[gw]braid|li_fat_id)$'
    )
  );
$$;

create function public.read_candidate_data(token text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  person public.form_submissions := private.candidate_of(token);
begin
  return jsonb_build_object(
    'at', private.iso(now()),
    'details', (
      select jsonb_strip_nulls(jsonb_object_agg(field, private.contact_field(person, field)))
      from unnest('{name, phone, email, city, state}'::text[]) as field
    ),
    'opted_out_at', person.work ->> 'optedOutAt',
    'leads', (
      select coalesce(jsonb_agg(private.own_lead(lead) order by created_at, id), '[]')
      from private.candidate_leads(person) as lead where not private.contradicts(lead, person)
    ),
    'receipts', private.told_receipts(person.id, true)
  );
end;
$$;
revoke all on function public.read_candidate_data from public;
grant execute on function public.read_candidate_data to anon, authenticated;
