-- The destinations, and Meta's sources, that the sender has work for. A hosted project's pg_cron job reads this
-- by name, to wake the Edge Function only then.
create view private.due_destinations as
  select id, false as is_source from private.destinations
  where not disabled and exists (select from private.deliveries where destination_id = destinations.id and next_at <= now())
  union all
  select id, true from private.meta_pages as page join private.sources on id = source_id
  where not disabled and (page.next_at <= now() or page.error is distinct from 'bad_token' and exists (
    select from private.source_posts where source_id = sources.id and private.lacks_fields(source_posts) and next_at <= now()
  ));
