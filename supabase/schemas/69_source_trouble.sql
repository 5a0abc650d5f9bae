-- What an admin has to see to about a source, or null. A catch-up that has failed only once or twice is no news, unless none has ever worked.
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
    when source.refused_at is not null then 'wrong_secret'
    when exists (
      select from private.source_posts where source_id = page.source_id and state = 'waiting' and next_at < now() - interval '5 minutes'
    ) then 'stalled'
    when page.failures > case when page.caught_up_at is null then 0 else 2 end then 'not_catching_up'
    when exists (select from private.failed_posts where source_id = source.id) then 'failed_posts'
  end;
end;
$$;
