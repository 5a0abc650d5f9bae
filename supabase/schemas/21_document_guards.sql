-- Who may write the site. Marketing edits it, except for the fields through which a visitor's data could leave it.

-- Row-level security leaves a stranger's update or delete with no rows, but its statement triggers would still take
-- the lock and make every device download the site again. Triggers run by name, so `admins_only` comes before `lock_first`.
create function private.refuse_strangers() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if not public.is_editor() then
    raise insufficient_privilege using message = format('Only admins and marketing write to %s', tg_table_name);
  end if;
  return null;
end;
$$;

-- The webhooks, the redirect, the seal and the measurement tags in a row of `forms` or `site_settings`.
create function private.admin_fields(stored jsonb) returns table (name text, item jsonb, value jsonb)
language sql immutable set search_path = '' as $$
  select guarded.document || ' ' || guarded.field, holder -> 'id', holder -> guarded.field
  from (values
      ('contact', '$', 'webhookUrl'), ('contact', '$', 'redirectUrl'),
      ('events', '$.items[*]', 'webhookUrl'), ('seal', '$', 'dataId'),
      ('measurement', '$', 'googleTagId'), ('measurement', '$', 'metaPixelId')
    ) as guarded (document, path, field),
    jsonb_path_query(stored -> 'settings', guarded.path::jsonpath) as holder
  where guarded.document = coalesce(stored ->> 'form_id', stored ->> 'section') and holder ->> guarded.field <> '';
$$;

create function private.guard_admin_fields() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if public.my_role() = 'marketing' and exists (
    (select * from private.admin_fields(to_jsonb(new)) except select * from private.admin_fields(to_jsonb(old)))
    union all
    (select * from private.admin_fields(to_jsonb(old))
     -- A fair that is removed takes its webhook with it.
     where name <> 'events webhookUrl' or new.settings -> 'items' @> jsonb_build_array(jsonb_build_object('id', item))
     except select * from private.admin_fields(to_jsonb(new)))
  ) then
    raise insufficient_privilege using message = 'forbidden: only an admin changes a webhook, the redirect, the seal or a tag';
  end if;
  return null;
end;
$$;
