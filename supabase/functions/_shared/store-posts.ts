import { storableText } from '../../../src/domain/formats/text.ts';
import type { Mapping, Post, PostProblem } from '../../../src/domain/sources/post.ts';
import { readPost } from '../../../src/domain/sources/read-post.ts';
import type { Call } from './database.ts';

/** As `find_source` gives it. */
export interface Source {
  id: string;
  kind: 'webhook' | 'google' | 'meta';
  secret: string;
  mapping: Mapping;
  settings: Record<string, string | undefined>;
  disabled: boolean;
}

export interface Stored {
  /** The lead's, once it has one. */
  id: string;
  status: 'stored' | 'repeat' | 'failed' | 'waiting' | 'test' | 'gone';
  problem?: PostProblem;
}

/** Each call holds the lock that a visitor's lead waits for. */
const POSTS_AT_ONCE = 25;

const storable = (_name: string, value: unknown): unknown =>
  typeof value === 'string' ? storableText(value) : value;

/** Reads each post that has its fields, and stores it with its lead. If it throws, some may be stored: sending all again is safe. */
export async function storePosts(
  call: Call,
  { id, mapping }: Pick<Source, 'id' | 'mapping'>,
  posts: readonly Post[],
): Promise<Stored[]> {
  const stored: Stored[] = [];
  for (let start = 0; start < posts.length; start += POSTS_AT_ONCE) {
    const items = posts
      .slice(start, start + POSTS_AT_ONCE)
      .map((post) => ({ post, ...(post.fields && readPost(post, mapping, Date.now())) }));
    const answers = await call<Stored[]>('store_posts', {
      source: id,
      posts: JSON.stringify(items, storable),
    });
    for (const [at, answer] of answers.entries()) {
      const item = items[at];
      stored.push(item && 'problem' in item ? { ...answer, problem: item.problem } : answer);
    }
  }
  return stored;
}
