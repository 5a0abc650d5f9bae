import type { IncomingMessage } from 'node:http';
import { API_PATH, type Backend } from '../backend/backend';
import { readBody } from './body';
import { acceptedEncoding, compress, encodingHeaders } from './compress';
import { answerHealth } from './health';
import type { Handler } from './listen';

const WORTH_COMPRESSING_BYTES = 1024;

const PREFLIGHT = {
  'access-control-allow-methods': '*',
  'access-control-allow-headers': 'authorization, *',
  'access-control-max-age': '7200',
};

function forwardedHeaders(request: IncomingMessage): Headers {
  const headers = new Headers(request.headers as Record<string, string>);
  // The rate limit counts by these two, so a caller must not choose them.
  const address = request.socket.remoteAddress ?? '';
  headers.set('x-forwarded-for', address);
  headers.set('cf-connecting-ip', address);
  return headers;
}

async function forward(request: IncomingMessage, backend: Backend): Promise<Response> {
  const { method, url = '/' } = request;
  const headers = forwardedHeaders(request);
  const body = await readBody(request, headers, backend);
  if (body instanceof Response) return body;
  const hasBody = method !== 'GET' && method !== 'HEAD' && body.length > 0;
  // Storage holds a file to its bucket's limit by this header, which a streamed upload lacks.
  if (hasBody) headers.set('content-length', String(body.length));
  return backend.fetch(`http://localhost${url}`, {
    method,
    headers,
    body: hasBody ? body : undefined,
  });
}

/** Answers Supabase's paths and /health from `backend`, and hands every other request to `site`. */
export function withApi(backend: Backend, site: Handler): Handler {
  return async (request, response) => {
    const { method, url = '/' } = request;
    const [path = ''] = url.split('?');
    if (path === '/health') return answerHealth(backend, response);
    if (!API_PATH.test(path)) return site(request, response);

    // As a hosted project's gateway does, so that a static build can be tried against this backend.
    response.setHeader('access-control-allow-origin', '*');
    if (method === 'OPTIONS') return response.writeHead(204, PREFLIGHT).end();

    const reply = await forward(request, backend);
    const bytes = Buffer.from(await reply.arrayBuffer());
    const type = reply.headers.get('content-type');
    const compressible = bytes.length > WORTH_COMPRESSING_BYTES && type?.includes('json');
    const encoding = compressible ? acceptedEncoding(request) : 'identity';
    const sent = compress(bytes, encoding);
    return response
      .writeHead(reply.status, {
        'cache-control': 'no-store',
        ...Object.fromEntries(reply.headers),
        ...(sent.length > 0 && encodingHeaders(sent, encoding)),
        // An uploaded file shares the site's origin, so it must never run as a page. Safari shows no PDF
        // in a sandbox, and `nosniff` already keeps one from being read as anything else.
        ...(type !== 'application/pdf' && {
          'content-security-policy': "sandbox; default-src 'none'",
        }),
        'x-content-type-options': 'nosniff',
      })
      .end(sent);
  };
}
