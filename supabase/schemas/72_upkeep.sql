-- The long jobs. There may be no scheduler, so each member's pull and each run of the sender does a moment's worth.

-- Says whether it changed any person. Its transaction holds the writers' lock from then on, so do any slow reading first.
-- Only one caller works at a time and the others go on their way, so a visitor never queues behind several.
create function private.keep_up() returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  has_work boolean := exists (select from private.handovers) or exists (select from private.expired);
  leaver uuid;
  ends timestamptz;
begin
  if not has_work then
    perform private.clear_removed_destination(), private.prune_posts();
    return private.apply_retention();
  elsif not pg_try_advisory_xact_lock(hashtext('vitrine upkeep')) then
    return false;
  end if;
  perform private.lock_revisions();
  ends := clock_timestamp() + private.moment();
  leaver := (select owner from private.handovers order by handed limit 1);
  if leaver is not null then
    perform private.hand_on_for_a_moment(leaver, 5);
  end if;
  while private.erase_expired() and clock_timestamp() < ends loop
  end loop;
  return true;
end;
$$;
