-- Postgres lets everyone call a new function. This comes last, so that it covers all the private ones.
revoke all on all functions in schema private from public, anon, authenticated;
