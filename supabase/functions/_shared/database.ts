declare const Deno: { env: { get(name: string): string | undefined } };

/** Calls one of the database's functions with the secret key. A refusal is thrown as an error with its `code`. */
export type Call = <Reply>(name: string, args: Record<string, string>) => Promise<Reply>;

/** The secret key that the project gives its functions. One that has only the older kind of key lists none of the newer. */
export function projectKey(): string {
  const [key] = Object.values<string>(JSON.parse(Deno.env.get('SUPABASE_SECRET_KEYS') || '{}'));
  return key ?? Deno.env.get('SUPABASE_SERVICE_ROLE_KEY') ?? '';
}

/** Only the older kind of key is a JWT, and nothing else belongs in `authorization`. */
export function keyHeaders(key: string): Record<string, string> {
  return { apikey: key, ...(!key.startsWith('sb_') && { authorization: `Bearer ${key}` }) };
}

/** For an Edge Function: a request to its project's API, which is a POST if it has a JSON `body`. */
export function fetchWith(key: string, path: string, body?: string): Promise<Response> {
  return fetch(`${Deno.env.get('SUPABASE_URL')}${path}`, {
    ...(body && { method: 'POST', body }),
    headers: { ...keyHeaders(key), ...(body && { 'content-type': 'application/json' }) },
  });
}

/** For an Edge Function. The error of a refusal also has the reply's `status`. */
export function callWith(key: string): Call {
  return async (name, args) => {
    const reply = await fetchWith(key, `/rest/v1/rpc/${name}`, JSON.stringify(args));
    const text = await reply.text();
    if (reply.ok) return JSON.parse(text || 'null');
    throw Object.assign(new Error(text), { status: reply.status, code: `PT${reply.status}` });
  };
}
