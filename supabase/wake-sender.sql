-- For a hosted project only: see docs/deploy.md. Run it in the SQL editor, with the two values filled in.
-- Every ten seconds it wakes the `deliver` Edge Function if something is due (a delivery, or a lead or a catch-up from Meta), and once an hour anyway.

create extension if not exists pg_cron with schema pg_catalog;
create extension if not exists pg_net with schema extensions;

select vault.create_secret('https://YOUR-PROJECT.supabase.co', 'vitrine_url');
select vault.create_secret('YOUR-SECRET-KEY', 'vitrine_key');

select cron.schedule('vitrine-deliver', '10 seconds', $$
  select net.http_post(
    url := (select decrypted_secret from vault.decrypted_secrets where name = 'vitrine_url') || '/functions/v1/deliver',
    headers := jsonb_build_object('apikey', (select decrypted_secret from vault.decrypted_secrets where name = 'vitrine_key')),
    timeout_milliseconds := 60000
  )
  where exists (select from private.due_destinations)
    or (select coalesce(ran_at < now() - interval '1 hour', true) from private.sender)
$$);

-- Handing on a removed member's leads, and erasing the expired trash, go on even while nobody has the panel open.
select cron.schedule('vitrine-upkeep', '* * * * *', $$
  do $job$ begin
    while private.keep_up() loop
      commit;
      perform pg_sleep(0.1);
    end loop;
  end $job$
$$);

-- pg_cron logs every run, and never deletes that log.
select cron.schedule('vitrine-prune-runs', '0 6 * * *', $$
  delete from cron.job_run_details where end_time < now() - interval '2 days'
$$);
