-- The link that opens a candidate's own page. Revoking one deletes its row, and a restore keeps today's rows.

create table private.candidate_links (
  -- It is kept as it is, because a seller who sends the link again must send the same one.
  token text primary key,
  -- The person's first lead when the link was last given out.
  lead_id uuid not null,
  -- Digests of the phone and the e-mail that their record had then, which is where the link may have gone.
  phone uuid,
  email uuid,
  expires_at timestamptz not null
);
create index on private.candidate_links (lead_id);
alter table private.candidate_links enable row level security;

create function private.has_page(person public.form_submissions) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return person.id is not null and not person.work @> '{"trashed": true}' and not private.is_only_spam(person);
end;
$$;

-- A corrected phone or e-mail ends a link, since the old one may be a stranger's.
create function private.is_live(link private.candidate_links, person public.form_submissions) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return coalesce(link.expires_at > now()
    and (link.phone is null or link.phone = private.id_from(link.token || person.phone_key))
    and (link.email is null or link.email = private.id_from(link.token || person.email_key)), false);
end;
$$;

create function private.links_of(person uuid) returns setof private.candidate_links
language sql stable as $$
  select * from private.candidate_links where lead_id in (select id from private.leads_of(person));
$$;

-- The person's live token, which is made if they have none. Giving it out starts its 90 days again.
create function private.link_token(person public.form_submissions) returns text
language plpgsql security definer set search_path = '' as $$
declare
  given text;
begin
  perform private.lock_revisions();
  person := private.person_named(person.id);
  if not private.has_page(person) then
    raise sqlstate 'PT409' using message = 'no_page';
  end if;
  delete from private.candidate_links as link where lead_id = person.id and not private.is_live(link, person);
  given := coalesce(
    (select token from private.candidate_links where lead_id = person.id order by expires_at desc limit 1),
    left(encode(sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())), 'hex'), 32)
  );
  insert into private.candidate_links (token, lead_id, phone, email, expires_at)
  values (given, person.id, private.id_from(given || person.phone_key), private.id_from(given || person.email_key), now() + interval '90 days')
  on conflict (token) do update set phone = excluded.phone, email = excluded.email, expires_at = excluded.expires_at;
  return given;
end;
$$;

-- The person whose page a token opens. Every other token gets the same refusal, whatever is wrong with it.
create function private.candidate_of(token text) returns public.form_submissions
language plpgsql stable security definer set search_path = '' as $$
declare
  link private.candidate_links;
  person public.form_submissions;
begin
  select * into link from private.candidate_links where candidate_links.token = candidate_of.token;
  person := private.person_named(link.lead_id);
  if not private.has_page(person) or not private.is_live(link, person) then
    raise sqlstate 'PT404' using message = 'unknown_link';
  end if;
  return person;
end;
$$;

-- Takes the writers' lock for a candidate's step, and gives their person. A wrong token is refused before it can make anyone wait.
create function private.lock_as_candidate(token text) returns public.form_submissions
language plpgsql security definer set search_path = '' as $$
begin
  perform private.candidate_of(token);
  perform private.lock_revisions();
  return private.candidate_of(token);
end;
$$;

-- A deleted lead's links pass to whoever now holds the record, and go with an erased person. It runs after `bury_deleted`, by its name.
create function private.pass_links() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from private.candidate_links where lead_id in (select id from deleted) and (private.person_named(lead_id)).id is null;
  update private.candidate_links set lead_id = (private.person_named(lead_id)).id where lead_id in (select id from deleted);
  return null;
end;
$$;
create trigger pass_links after delete on public.form_submissions referencing old table as deleted
  for each statement execute function private.pass_links();

-- Takes the writers' lock for a member's step, and gives the person. Someone who may not see them is refused before anyone waits.
create function private.lock_for_person(lead uuid) returns public.form_submissions
language plpgsql security definer set search_path = '' as $$
begin
  perform private.person_for_team(lead);
  perform private.lock_revisions();
  return private.person_for_team(lead);
end;
$$;

create function public.candidate_link(lead uuid) returns text
language plpgsql security definer set search_path = '' as $$
begin
  return '/candidato#' || private.link_token(private.lock_for_person(lead));
end;
$$;
revoke all on function public.candidate_link from public, anon;
grant execute on function public.candidate_link to authenticated;

-- For the panel: until when a link works, and the contacts that the server would send one to.
create function public.read_candidate_link(lead uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  person public.form_submissions := private.person_for_team(lead);
begin
  return jsonb_build_object(
    'expires_at', (select private.iso(max(expires_at)) from private.links_of(person.id) as link where private.is_live(link, person)),
    'phone', coalesce(private.contact_field(person, 'phone'), ''),
    'email', coalesce(private.contact_field(person, 'email'), ''),
    'whatsapp', (select whatsapp from public.admins where user_id::text = person.work ->> 'owner_id')
  );
end;
$$;
revoke all on function public.read_candidate_link from public, anon;
grant execute on function public.read_candidate_link to authenticated;

-- Tells the timeline that `link` was opened in `whatsapp`, `copied`, or sent by `email`, which this also does.
-- A link that has ended since the caller got it is refused, because their screen may show contacts that are no longer the record's.
create function public.share_candidate_link(lead uuid, link text, how text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  person public.form_submissions := private.lock_for_person(lead);
  shared text := split_part(link, '#', 2);
  step jsonb := jsonb_strip_nulls(jsonb_build_object('step', how, 'mail', case when how = 'email' then private.mail_mode() end));
begin
  if coalesce(how, '') not in ('whatsapp', 'email', 'copied') then
    raise sqlstate 'PT400' using message = 'how must be whatsapp, email or copied';
  elsif not exists (select from private.links_of(person.id) as held where token = shared and private.is_live(held, person)) then
    raise sqlstate 'PT409' using message = 'link_ended';
  elsif how = 'email' then
    perform private.queue_mail('link', person, jsonb_build_object('token', private.link_token(person)));
  end if;
  -- A double tap is told once.
  perform private.append(person, 'link', step) where not exists (
    select from (select * from public.activities where person_id = person.id and kind = 'link' order by position desc limit 1) as latest
    where data = step and at > now() - interval '1 minute'
  );
end;
$$;
revoke all on function public.share_candidate_link from public, anon;
grant execute on function public.share_candidate_link to authenticated;

-- It also ends the links that only a split or an undone correction would bring back.
create function private.end_links(person public.form_submissions) returns void
language plpgsql security definer set search_path = '' as $$
begin
  delete from private.candidate_links where token in (select token from private.links_of(person.id));
  if found then
    perform private.append(person, 'link', '{"step": "revoked"}');
  end if;
end;
$$;

create function public.revoke_candidate_link(lead uuid) returns void
language sql security definer set search_path = '' as $$
  select private.end_links(private.lock_for_person(lead));
$$;
revoke all on function public.revoke_candidate_link from public, anon;
grant execute on function public.revoke_candidate_link to authenticated;

-- The number that a member's candidates are shown. They set their own, and an admin anyone's. An empty one removes it.
create function public.save_whatsapp(member uuid, number text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_role('admin', 'sales');
  if member is distinct from auth.uid() then
    perform private.require_admin();
  end if;
  if number !~ '^([1-9][0-9]{7,14})?$' then
    raise sqlstate 'PT400' using message = 'invalid_phone';
  end if;
  update public.admins set whatsapp = nullif(number, '') where user_id = member;
  if not found then
    raise sqlstate 'PT404' using message = 'unknown_member';
  end if;
end;
$$;
revoke all on function public.save_whatsapp from public, anon;
grant execute on function public.save_whatsapp to authenticated;
