import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { COF_MEGABYTES } from '../../domain/cof/cof';
import type { Backend } from '../backend/backend';

const MB = 2 ** 20;

type Body = Buffer<ArrayBuffer>;

interface Limit {
  bytes: number;
  refusal: string;
}

const ANY_REQUEST: Limit = { bytes: 8 * MB, refusal: 'A request may hold at most 8 MB.' };
/** The extra megabyte is for a form around the file. Storage holds the file itself to its bucket's limit. */
const UPLOAD: Limit = {
  bytes: (COF_MEGABYTES + 1) * MB,
  refusal: `An upload may hold at most ${COF_MEGABYTES} MB.`,
};

const CALLER = ['apikey', 'authorization', 'cf-connecting-ip'];

/** Anyone can sign up, so a session is not enough: the database is asked whether it is an editor's. */
async function uploadLimit(given: Headers, backend: Backend): Promise<Limit | Response> {
  const [key, secret] = [Buffer.from(given.get('apikey') ?? ''), Buffer.from(backend.keys.secret)];
  if (key.length === secret.length && timingSafeEqual(key, secret)) return UPLOAD;
  const headers = [...given].filter(([name]) => CALLER.includes(name));
  const init = { method: 'POST', headers };
  const reply = await backend.fetch('http://localhost/rest/v1/rpc/is_editor', init);
  if (reply.ok && (await reply.json())) return UPLOAD;
  // A device drops a file that is called too large, but tries again once it has renewed its session.
  const message = 'Only an admin or an editor may upload this much.';
  return reply.ok ? Response.json({ message }, { status: 403 }) : reply;
}

/** Past the limit the rest is drained unread, so that the sender gets the answer. */
function readUpTo(request: IncomingMessage, limit: Limit): Promise<Body | Response> {
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise((resolve, reject) => {
    const refuse = (): void => {
      request.removeAllListeners('data').resume();
      resolve(Response.json({ message: limit.refusal }, { status: 413 }));
    };
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > limit.bytes) refuse();
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject);
    if (Number(request.headers['content-length']) > limit.bytes) refuse();
  });
}

/** A request's body, or its refusal. How much of it may be kept in memory is settled before any is read. */
export async function readBody(
  request: IncomingMessage,
  headers: Headers,
  backend: Backend,
): Promise<Body | Response> {
  const { method, url = '' } = request;
  const isUpload = (method === 'POST' || method === 'PUT') && url.startsWith('/storage/v1/object/');
  const isSmall = Number(request.headers['content-length']) <= ANY_REQUEST.bytes;
  const limit = isUpload && !isSmall ? await uploadLimit(headers, backend) : ANY_REQUEST;
  return limit instanceof Response ? limit : readUpTo(request, limit);
}
