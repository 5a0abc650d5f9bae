import type { NewLead } from '@/domain/capture/lead';

/** A lead that was sent directly, and one webhook that does not have it yet. */
export interface OwedPost {
  lead: NewLead;
  url: string;
}

const KEY = 'vitrine:owed-posts';

/** With storage blocked, they last as long as the page. */
let inMemory: OwedPost[] | undefined;

/** They are in localStorage, because IndexedDB is what had failed. */
export function owedPosts(): OwedPost[] {
  try {
    const held: unknown = inMemory ?? JSON.parse(localStorage.getItem(KEY) ?? '[]');
    return Array.isArray(held) ? held : [];
  } catch {
    return [];
  }
}

function write(posts: OwedPost[]): void {
  try {
    localStorage.removeItem(KEY);
    if (posts.length > 0) localStorage.setItem(KEY, JSON.stringify(posts));
    inMemory = undefined;
  } catch {
    inMemory = posts;
  }
}

export function owePosts(lead: NewLead, webhooks: readonly string[]): void {
  const others = owedPosts().filter((post) => post.lead.id !== lead.id);
  write([...others, ...webhooks.map((url) => ({ lead, url }))]);
}

export function settlePost({ lead, url }: OwedPost): void {
  write(owedPosts().filter((post) => post.lead.id !== lead.id || post.url !== url));
}
