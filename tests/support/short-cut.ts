const CALL_AS = `create or replace function pg_temp.call_as(claims jsonb, call text, out reply text)
  language plpgsql as $$ begin
    perform set_config('role', claims ->> 'role', true), set_config('request.jwt.claims', claims::text, true),
      set_config('request.jwt.claim.sub', coalesce(claims ->> 'sub', ''), true);
    execute format('select to_json(public.%s)', call) into reply;
  end $$`;

const literal = (value) =>
  value === null ? 'null' : `$v$${Array.isArray(value) ? `{${value}}` : value}$v$`;

export const claimsOf = (token) =>
  JSON.parse(Buffer.from(token.split('.')[1], 'base64url').toString());

/**
 * Supabase's API costs more around a call of a function than the function does. This makes the call one
 * statement, under its caller's role and claims, for a visitor and for the set of `tokens`, and gives the
 * reply's text. It gives nothing for an upload, another token or a call that fails: those need the API.
 */
export async function shortCutTo(backend, tokens) {
  await backend.query(CALL_AS);

  return async (url, { headers, body }) => {
    const [, name] = url.split('/rpc/');
    const token = headers.Authorization?.replace('Bearer ', '');
    if (!name || (token && !tokens.has(token))) return undefined;
    const args = Object.entries(JSON.parse(body)).map(
      ([arg, value]) => `${arg} => ${literal(value)}`,
    );
    const [row] = await backend
      .query('select reply from pg_temp.call_as($1, $2)', [
        token ? claimsOf(token) : { role: 'anon' },
        `${name}(${args})`,
      ])
      .catch(() => []);
    return row?.reply;
  };
}
