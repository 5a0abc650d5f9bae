import type { IncomingMessage } from 'node:http';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

export type Encoding = 'br' | 'gzip' | 'identity';

export function acceptedEncoding(request: IncomingMessage): Encoding {
  const offered = String(request.headers['accept-encoding']).split(/\s*,\s*/);
  const accepts = (name: string): boolean =>
    offered.some((offer) => offer.split(';')[0] === name && !/q=0(\.0*)?$/.test(offer));
  return (['br', 'gzip'] as const).find(accepts) ?? 'identity';
}

/**
 * For bodies made on request: Brotli's top quality would take longer than it saves. PGlite works on
 * this thread, so a reply compressed on another would come back behind every query that is waiting.
 */
export function compress(body: Buffer, encoding: Encoding): Buffer {
  if (encoding === 'identity') return body;
  if (encoding === 'gzip') return gzipSync(body);
  return brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } });
}

export function encodingHeaders(body: Buffer, encoding: Encoding): Record<string, string | number> {
  return {
    'content-length': body.length,
    vary: 'Accept-Encoding',
    ...(encoding !== 'identity' && { 'content-encoding': encoding }),
  };
}
