import * as v from 'valibot';
import type { Mapping } from '@/domain/sources/post';
import { readPost } from '@/domain/sources/read-post';
import {
  type LoggedPost,
  loggedPostSchema,
  type Source,
  type SourceKind,
  sourceSchema,
  testPost,
} from '@/domain/sources/sources';
import { AccountError } from '@/remote/auth';
import { callAsUser } from './session';

const TEST_DEADLINE_MS = 15_000;

export function listSources(): Promise<Source[]> {
  return callAsUser('list_sources', {}, v.array(sourceSchema));
}

/** As it is now, since a colleague may have changed its secret or its mapping. */
async function readSource(id: string): Promise<Source> {
  const source = (await listSources()).find((listed) => listed.id === id);
  if (!source) throw new AccountError('unknown_source');
  return source;
}

/** Gives its id, and turns it on. With no `id`, it adds one. */
export async function saveSource(name: string, kind: SourceKind, id?: string): Promise<string> {
  const args = { name, kind, source: id ?? null, only_new: !id };
  return (await callAsUser('save_source', args, v.object({ id: v.string() }))).id;
}

export function commandSource(
  command: 'dismiss_refusals' | 'remove_source' | 'replace_source_secret',
  source: string,
): Promise<unknown> {
  return callAsUser(command, { source }, v.unknown());
}

export function mapSource(source: string, fields: Mapping): Promise<unknown> {
  return callAsUser('map_source', { source, fields: JSON.stringify(fields) }, v.unknown());
}

export function readSourceLog(
  source: string,
  failed_only: boolean,
  before?: string,
): Promise<LoggedPost[]> {
  const args = { source, failed_only, before: before ?? null };
  return callAsUser('read_source_log', args, v.array(loggedPostSchema));
}

/** It goes to the real address, so it also shows that the receiver is running. */
export async function sendTest(id: string): Promise<void> {
  const source = await readSource(id);
  const reply = await fetch(source.url, {
    method: 'POST',
    body: JSON.stringify(testPost(source)),
    signal: AbortSignal.timeout(TEST_DEADLINE_MS),
  }).catch(() => undefined);
  if (!reply?.ok) throw new AccountError('receiver_failed');
}

export function discardPost(post: string): Promise<unknown> {
  return callAsUser('settle_failed_post', { post, reading: null }, v.unknown());
}

/** How many of the posts that were run again became leads, and how many still fail. */
export interface Rerun {
  stored: number;
  failed: number;
}

/** Reads each failed post of a source with its mapping as it is now. One that has no fields is the sender's to fetch. */
export async function runFailedPosts(source: string): Promise<Rerun> {
  const { mapping } = await readSource(source);
  const counts = { stored: 0, failed: 0 };
  let page = await readSourceLog(source, true);
  while (page.length > 0) {
    for (const { id, post, at } of page.filter((logged) => logged.post.fields)) {
      const reading = JSON.stringify(readPost(post, mapping, Date.parse(at)));
      const state = await callAsUser('settle_failed_post', { post: id, reading }, v.string());
      if (state === 'stored' || state === 'failed') counts[state] += 1;
    }
    page = await readSourceLog(source, true, page.at(-1)?.id);
  }
  return counts;
}
