import { createHash, timingSafeEqual } from 'node:crypto';
import type { Post } from '../../../src/domain/sources/post.ts';
import type { Source, Stored } from '../_shared/store-posts.ts';

/** A request for one source, with its body read. */
export interface Incoming {
  request: Request;
  body: Uint8Array<ArrayBuffer>;
  /** What follows the source's id in the address. */
  rest: string;
}

/** What is particular to one kind of source. */
export interface Kind {
  maxKilobytes: number;
  /** The posts to store, or the reply if there are none to take. A 401 or a 403 is noted as a wrong secret. */
  read(incoming: Incoming, source: Source): Promise<Post[] | Response>;
  /** The reply once they are stored. */
  answer(stored: Stored[]): Response;
}

/** It takes the same time however much of the secret is right. */
export function isSecret(given: unknown, secret: string): boolean {
  const digest = (text: string): Uint8Array => createHash('sha256').update(text).digest();
  return typeof given === 'string' && timingSafeEqual(digest(given), digest(secret));
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function objectsIn(list: unknown): Record<string, unknown>[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}
