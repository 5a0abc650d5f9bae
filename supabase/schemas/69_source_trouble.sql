-- What an admin has to see to about a source, or null. A catch-up that has failed only once or twice is no news.
create function private.source_trouble(source private.sources) returns text
language plpgsql stable security definer set search_path = '' as $$
declare
  page private.meta_pages;
begin
  select * into page from private.meta_pages where source_id = source.id;
  return case
    when source.disabled then 'disabled'
    when source.kind = 'meta' and page.source_id is null then 'not_set_up'
    when page.next_at < now() - interval '5 minutes' then 'stalled'
    when page.error = 'bad_token' then 'bad_token'
    -- A refusal is news until a lead gets through.
    when source.refused_at > now() - interval '7 days' and not exists (
      select from private.source_posts where source_id = source.id and received_at > source.refused_at and state <> 'test'
    ) then 'wrong_secret'
    when exists (
      select from private.source_posts where source_id = page.source_id and state = 'waiting' and next_at < now() - interval '5 minutes'
    ) then 'stalled'
    when page.failures > 2 then 'not_catching_up'
    when exists (select from private.failed_posts where source_id = source.id) then 'failed_posts'
  end;
end;
$$;
