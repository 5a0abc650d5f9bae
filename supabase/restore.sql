-- For psql: see docs/deploy.md. It replaces the database's rows with those of ./vitrine.sql, or fails and changes nothing.

\set ON_ERROR_STOP on
begin;

-- With triggers off, rows come back as they were, and queue no delivery.
set local session_replication_role = replica;

-- Who may get in, where leads come from and are sent, and who was erased or opted out must not go back in time. Today's are copied here, to be put back below.
select to_regproc('private.erase_lead') is not null as keeps_access \gset
\if :keeps_access
  select private.form_webhooks() as webhooks \gset
  create temporary table erased on commit drop as
    select id, (private.person_named(id)).id is null as with_person from public.erased_submissions where not context ? 'withdrawn';
  create temporary table kept_activities on commit drop as select id from public.activities;
  create temporary table erased_people on commit drop as table private.erased_people;
  create temporary table opt_outs on commit drop as table private.opt_outs;
  -- Evidence must not go back either. Today's is added to the backup's.
  create temporary table cof_versions on commit drop as table private.cof_versions;
  create temporary table cof_sendings on commit drop as table private.cof_sendings;
  create temporary table cof_receipts on commit drop as table private.cof_receipts;
  create temporary table kept (name text, rows jsonb) on commit drop;
  select format('insert into pg_temp.kept select %L, coalesce(jsonb_agg(kept_row), ''[]'') from %s as kept_row', name, name)
  from unnest('{auth.users, auth.identities, public.profiles, public.admins, private.doubts, private.destinations,
    private.sources, private.meta_pages, private.source_posts, private.mailboxes, private.candidate_links}'::text[]) as name \gexec
\endif

select 'truncate ' || string_agg(format('%I.%I', schemaname, tablename), ', ')
from pg_tables where schemaname in ('public', 'private') \gexec
delete from auth.identities where true;
delete from auth.users where true;

-- pg_dump 17 and later set `transaction_timeout`, which an older server refuses. There the backup is
-- read without that line, through a named pipe, so that no second copy of the leads is left on disk.
select current_setting('transaction_timeout', true) is null as is_older_server \gset
\if :is_older_server
  \set backup `folder=$(mktemp -d); mkfifo "$folder/vitrine.sql"; (LC_ALL=C sed '/^SET transaction_timeout = 0;/d' vitrine.sql > "$folder/vitrine.sql"; rm -r "$folder") > /dev/null & echo "$folder/vitrine.sql"`
\else
  \set backup vitrine.sql
\endif
\include :backup

do $$ begin
  -- A new epoch makes every device read everything again.
  update public.sync_state set epoch = gen_random_uuid() where singleton;
  -- That table comes last in a backup.
  if not found then raise 'vitrine.sql is not a whole backup.'; end if;
end $$;

-- With no account in common, this is a new project, and the backup's team is the only one there is.
\if :keeps_access
  select exists (
    select from pg_temp.kept, jsonb_to_recordset(rows) as account (id uuid) join auth.users using (id) where name = 'auth.users'
  ) as keeps_access \gset
\endif
\if :keeps_access
  select format('delete from %1$s where true; insert into %1$s (%2$s) select %2$s
    from jsonb_populate_recordset(null::%1$s, (select rows from pg_temp.kept where name = %1$L))', name, (
    select string_agg(quote_ident(attname), ', ') from pg_attribute
    where attrelid = name::regclass and attnum > 0 and not attisdropped and attgenerated = ''
  )) from pg_temp.kept \gexec
  -- In the backup, someone who was erased may still be joined to another person, who must not inherit their receipts, timeline or details.
  with gone as (delete from private.cof_sendings where lead_id in (select id from pg_temp.erased) returning id)
  delete from private.cof_receipts where sending_id in (select id from gone);
  select format('delete from private.%1$s where id in (select id from pg_temp.%1$s); insert into private.%1$s table pg_temp.%1$s', name)
  from unnest('{cof_versions, cof_sendings, cof_receipts}'::text[]) as name \gexec
  delete from public.activities
  where lead_id in (select id from pg_temp.erased) and not exists (select from pg_temp.kept_activities where id = activities.id);
  update public.form_submissions set work = work - array(select key from jsonb_object_keys(work) as key where key like 'contact:%')
  where id in (select id from pg_temp.erased where with_person);
  set local session_replication_role = origin;
  select private.fit_restored_rows(:'webhooks') \gset
  select private.delete_leads(array(select id from pg_temp.erased), 'cleared') \gset
  select count(private.erase_lead(id)) from pg_temp.erased where id not in (select id from public.erased_submissions) \gset
  insert into private.erased_people table pg_temp.erased_people on conflict do nothing;
  select private.reopen_lost_posts() \gset
  select private.apply_kept_receipts() \gset
  insert into private.opt_outs table pg_temp.opt_outs on conflict do nothing;
  select private.apply_kept_opt_outs() \gset
\endif

commit;

\if :keeps_access
  \echo 'Restored. The team, their passwords, the sources and the destinations are as they were just before.'
\else
  \echo 'Restored, with the team and the destinations of the backup. Now run finish_restore, as docs/deploy.md says.'
\endif
