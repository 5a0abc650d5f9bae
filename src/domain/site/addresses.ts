import type { Json } from '../formats/json';
import type { FairEvent } from './content/events';

/** A fair, a model, a segment or a campaign. */
export type Addressed = { id: string; slug: string };

/**
 * Printed links, and some stored leads, name a page by the address that it had at the time.
 * So it keeps its earlier addresses, in a value that is stored with it and that no editor shows.
 */
export function formerSlugs(item: Addressed): string[] {
  const former = (item as { formerSlugs?: Json }).formerSlugs;
  return Array.isArray(former) ? former.map(String).filter((slug) => /^[a-z\d-]+$/.test(slug)) : [];
}

/** The item that has this address now, or else the one that had it. */
export function findBySlug<Item extends Addressed>(
  items: readonly Item[],
  slug: unknown,
): Item | undefined {
  return (
    items.find((item) => item.slug === slug) ??
    items.find((item) => formerSlugs(item).some((former) => former === slug))
  );
}

/** `wanted`, with a number after it if one of the items has or had it. */
export function freeSlug(items: readonly Addressed[], wanted: string): string {
  let slug = wanted;
  for (let nth = 2; findBySlug(items, slug); nth += 1) slug = `${wanted}-${nth}`;
  return slug;
}

/** The fair of a lead or a tablet: by its id, or by its address where it has only that. */
export function eventOf(
  events: readonly FairEvent[],
  id: unknown,
  slug: unknown,
): FairEvent | undefined {
  return id ? events.find((event) => event.id === id) : findBySlug(events, slug);
}

/** `changed`, with each item remembering every address that it had in `before`. */
export function withFormerSlugs(before: Addressed[], changed: Addressed[]): Addressed[] {
  return changed.map((item) => {
    const earlier = before.find(({ id }) => id === item.id);
    if (!earlier || (earlier.slug === item.slug && formerSlugs(earlier).length === 0)) return item;
    const had = new Set([...formerSlugs(earlier), earlier.slug]);
    return { ...item, formerSlugs: [...had].filter((slug) => slug !== item.slug) };
  });
}
