import type { NewLead } from '@/domain/capture/lead';
import { onDevice } from './web-storage';

/** A lead that was sent directly, and one webhook that does not have it yet. */
export interface OwedPost {
  lead: NewLead;
  url: string;
}

const KEY = 'vitrine:owed-posts';

/** They are in localStorage, because IndexedDB is what had failed. */
export function owedPosts(): OwedPost[] {
  const held = onDevice.readJson(KEY);
  return Array.isArray(held) ? held : [];
}

function write(posts: OwedPost[]): void {
  onDevice.write(KEY, posts.length > 0 ? JSON.stringify(posts) : undefined);
}

export function owePosts(lead: NewLead, webhooks: readonly string[]): void {
  const others = owedPosts().filter((post) => post.lead.id !== lead.id);
  write([...others, ...webhooks.map((url) => ({ lead, url }))]);
}

export function settlePost({ lead, url }: OwedPost): void {
  write(owedPosts().filter((post) => post.lead.id !== lead.id || post.url !== url));
}
