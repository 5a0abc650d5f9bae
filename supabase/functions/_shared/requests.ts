// What the functions that anyone may call have in common.

type Bytes = Uint8Array<ArrayBuffer>;

/** Browsers call them too: from the panel, the candidate's page, or a landing page's form. */
const FROM_ANY_SITE = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' };

export function refusal(status: number, message: string): Response {
  return Response.json({ message }, { status });
}

/** Undefined past the limit, without reading the rest. */
export async function readBody({ body }: Request, most: number): Promise<Bytes | undefined> {
  const chunks: Bytes[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Bytes>) {
    size += chunk.length;
    if (size > most) return undefined;
    chunks.push(chunk);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function forAnySite(
  request: Request,
  answer: () => Promise<Response>,
): Promise<Response> {
  const reply = request.method === 'OPTIONS' ? new Response(null, { status: 204 }) : await answer();
  for (const [name, value] of Object.entries(FROM_ANY_SITE)) reply.headers.set(name, value);
  return reply;
}
