import { createHash } from 'node:crypto';
import { storableText } from '../../../src/domain/formats/text.ts';
import type { Field, Mapping, Post, PostProblem } from '../../../src/domain/sources/post.ts';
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

/** The same for the same fields, in any order. */
export function digestOf(fields: readonly Field[]): string {
  const lines = fields.map((field) => JSON.stringify(field)).sort();
  return createHash('sha256').update(lines.join()).digest('hex');
}

/** An item of `store_posts`. A field that an admin chose not to keep loses its value in the log too. */
function itemOf(
  post: Post,
  mapping: Mapping,
): { post: Post; digest?: string; problem?: PostProblem } {
  if (!post.fields) return { post };
  const fields = post.fields.map(([name, value]): Field => [
    name,
    mapping[name] === 'ignored' ? '' : value,
  ]);
  return {
    post: { ...post, fields },
    digest: digestOf(post.fields),
    ...readPost(post, mapping, Date.now()),
  };
}

/** Reads each post that has its fields, and stores it with its lead. If it throws, some may be stored: sending all again is safe. */
export async function storePosts(
  call: Call,
  { id, mapping }: Pick<Source, 'id' | 'mapping'>,
  posts: readonly Post[],
): Promise<Stored[]> {
  const stored: Stored[] = [];
  for (let start = 0; start < posts.length; start += POSTS_AT_ONCE) {
    const items = posts.slice(start, start + POSTS_AT_ONCE).map((post) => itemOf(post, mapping));
    const answers = await call<Stored[]>('store_posts', {
      source: id,
      posts: JSON.stringify(items, storable),
    });
    stored.push(...answers.map((answer, at) => ({ ...answer, problem: items[at]?.problem })));
  }
  return stored;
}
