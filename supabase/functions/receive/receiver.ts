// Takes the posts of every source, at …/receive/<the source's id>. It has two entries: index.ts for Deno, and the embedded backend.
import type { Call } from '../_shared/database.ts';
import { forAnySite, readBody, refusal } from '../_shared/requests.ts';
import { type Source, storePosts } from '../_shared/store-posts.ts';
import { google } from './google.ts';
import type { Kind } from './kind.ts';
import { meta } from './meta.ts';
import { webhook } from './webhook.ts';

const KINDS: Record<Source['kind'], Kind> = { webhook, google, meta };

const ADDRESS = /\/receive\/([\da-f-]{36})(?:\/([^/]*))?\/?$/i;

function later(status: number, message: string): Response {
  return Response.json({ message }, { status, headers: { 'retry-after': '600' } });
}

async function take(request: Request, call: Call): Promise<Response> {
  const [, id, rest = ''] = ADDRESS.exec(new URL(request.url).pathname) ?? [];
  const source = id && (await call<Source | null>('find_source', { source: id }));
  if (!source) return refusal(404, 'There is no source at this address.');
  const kind = KINDS[source.kind];

  const body = await readBody(request, kind.maxKilobytes * 1024);
  if (!body) return refusal(413, `A post may hold at most ${kind.maxKilobytes} KB.`);
  const posts = await kind.read({ request, body, rest }, source);
  if (posts instanceof Response) {
    const isWrong = request.method === 'POST' && [401, 403].includes(posts.status);
    if (isWrong) await call('note_refusal', { source: source.id });
    return posts;
  }
  if (source.disabled) return later(503, 'This source is turned off.');
  try {
    return kind.answer(await storePosts(call, source, posts));
  } catch (error) {
    if ((error as { code?: string }).code !== 'PT429') throw error;
    // Google gives up on a lead after any 4xx.
    const status = source.kind === 'google' ? 503 : 429;
    return later(status, 'At most 2000 new leads per 10 minutes from one source.');
  }
}

/** Success is answered only once the database has stored every post. Sending one again is always safe. */
export function receive(request: Request, call: Call): Promise<Response> {
  return forAnySite(request, () =>
    take(request, call).catch((error: unknown) => {
      console.error(`A source's post was not stored: ${error}`);
      return refusal(503, 'The post was not stored. Send it again.');
    }),
  );
}
