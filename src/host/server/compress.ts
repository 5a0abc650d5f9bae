import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

export type Encoding = 'br' | 'gzip' | 'identity';

export function acceptedEncoding(request: IncomingMessage): Encoding {
  const offered = String(request.headers['accept-encoding']).split(/\s*,\s*/);
  const accepts = (name: string): boolean =>
    offered.some((offer) => offer.split(';')[0] === name && !/q=0(\.0*)?$/.test(offer));
  return (['br', 'gzip'] as const).find(accepts) ?? 'identity';
}

/** For bodies made on request: Brotli's top quality would take longer than it saves. */
export async function compress(body: Buffer, encoding: Encoding): Promise<Buffer> {
  if (encoding === 'identity') return body;
  if (encoding === 'gzip') return promisify(gzip)(body);
  return promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } });
}

export function encodingHeaders(body: Buffer, encoding: Encoding): Record<string, string | number> {
  return {
    'content-length': body.length,
    vary: 'Accept-Encoding',
    ...(encoding !== 'identity' && { 'content-encoding': encoding }),
  };
}
