declare const Deno: { env: { get(name: string): string | undefined } };

/** Calls one of the database's functions with the secret key. A refusal is thrown as an error with its `code`. */
export type Call = <Reply>(name: string, args: Record<string, string>) => Promise<Reply>;

/** For an Edge Function. The error of a refusal also has the reply's `status`. */
export function callWith(key: string): Call {
  return async (name, args) => {
    const reply = await fetch(`${Deno.env.get('SUPABASE_URL')}/rest/v1/rpc/${name}`, {
      method: 'POST',
      headers: {
        apikey: key,
        // Only the older kind of key is a JWT, and nothing else belongs in this header.
        ...(!key.startsWith('sb_') && { authorization: `Bearer ${key}` }),
        'content-type': 'application/json',
      },
      body: JSON.stringify(args),
    });
    const text = await reply.text();
    if (reply.ok) return JSON.parse(text || 'null');
    throw Object.assign(new Error(text), { status: reply.status, code: `PT${reply.status}` });
  };
}
