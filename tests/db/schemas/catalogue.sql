-- One row for each object outside Postgres's own schemas: a name that a person can search for, and its definition.
with schemas as (
  select * from pg_namespace where nspname !~ '^pg_' and nspname <> 'information_schema'
),
relations as (
  select * from pg_class where relnamespace in (select oid from schemas) and relkind not in ('i', 'I')
),
-- The order of a table's columns is left out, so that a new one can be declared beside its kin.
columns as (
  select *, attrelid::regclass || '.' || attname as name from pg_attribute
  where attrelid in (select oid from relations) and attnum > 0 and not attisdropped
),
functions as (
  select * from pg_proc where pronamespace in (select oid from schemas)
),
grants (object, acl) as (
  select 'schema ' || nspname, coalesce(nspacl, acldefault('n', nspowner)) from schemas
  union all
  select 'table ' || oid::regclass, coalesce(relacl, acldefault(case relkind when 'S' then 's' else 'r' end::"char", relowner))
  from relations
  union all
  select 'column ' || name, attacl from columns
  union all
  select 'function ' || oid::regprocedure, coalesce(proacl, acldefault('f', proowner)) from functions
  union all
  select format('new objects of kind %s in %s', defaclobjtype, defaclnamespace::regnamespace), defaclacl from pg_default_acl
)
select 'schema ' || nspname as object, 'exists' as definition from schemas
union all
select 'extension ' || extname, extnamespace::regnamespace::text from pg_extension
union all
select 'table ' || oid::regclass, format(
  'kind %s, persistence %s, row-level security %s, forced %s, options %s',
  relkind, relpersistence, relrowsecurity, relforcerowsecurity, reloptions
) from relations
union all
select 'view ' || oid::regclass, pg_get_viewdef(oid) from relations where relkind in ('v', 'm')
union all
select 'sequence ' || seqrelid::regclass, (to_jsonb(pg_sequence) - 'seqrelid')::text from pg_sequence
union all
select 'column ' || name, concat_ws(' ',
  format_type(atttypid, atttypmod), 'collate ' || nullif(attcollation, 0)::regcollation, case when attnotnull then 'not null' end,
  'default ' || pg_get_expr(adbin, adrelid), 'identity ' || nullif(attidentity::text, ''), 'generated ' || nullif(attgenerated::text, '')
) from columns left join pg_attrdef on (adrelid, adnum) = (attrelid, attnum)
union all
select format('constraint %s on %s', conname, case when contypid = 0 then conrelid::regclass::text else contypid::regtype::text end),
  pg_get_constraintdef(oid)
from pg_constraint where connamespace in (select oid from schemas)
union all
select 'index ' || indexrelid::regclass, pg_get_indexdef(indexrelid) from pg_index where indrelid in (select oid from relations)
union all
select 'type ' || oid::regtype, concat_ws(' ',
  format_type(nullif(typbasetype, 0), typtypmod), case when typnotnull then 'not null' end, 'default ' || typdefault,
  (select string_agg(enumlabel, ', ' order by enumsortorder) from pg_enum where enumtypid = pg_type.oid)
) from pg_type where typnamespace in (select oid from schemas) and typtype in ('d', 'e')
union all
-- A line that holds only a comment is left out, so that improving one needs no migration.
select 'function ' || oid::regprocedure, regexp_replace(pg_get_functiondef(oid), '^ *--.*\n', '', 'gn') from functions
union all
select format('trigger %s on %s', tgname, tgrelid::regclass), format('%s, enabled %s', pg_get_triggerdef(oid), tgenabled)
from pg_trigger where not tgisinternal
union all
select format('policy "%s" on %s.%s', policyname, schemaname, tablename), concat_ws(e'\n',
  format('%s for %s to %s', permissive, cmd, roles), 'using ' || qual, 'with check ' || with_check
) from pg_policies
union all
select 'grants on ' || object, string_agg(line, e'\n' order by line)
from grants, aclexplode(acl), concat(
  privilege_type, ' to ', coalesce(nullif(grantee, 0)::regrole::text, 'public'), case when is_grantable then ' with grant option' end
) as line
group by object
