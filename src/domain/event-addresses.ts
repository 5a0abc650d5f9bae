import type { FairEvent } from './content/events';
import type { Json } from './json';

/**
 * Printed links, and tablets on release 1, name an event by the address that it had at the time.
 * So an event keeps its earlier addresses, in a value that is stored with it and that no editor shows.
 */
function formerSlugs(event: FairEvent): Json[] {
  const former = (event as { formerSlugs?: Json }).formerSlugs;
  return Array.isArray(former) ? former : [];
}

/** The event that has this address now, or else the one that had it. */
export function findEvent(events: readonly FairEvent[], slug: unknown): FairEvent | undefined {
  return (
    events.find((event) => event.slug === slug) ??
    events.find((event) => formerSlugs(event).some((former) => former === slug))
  );
}

/** The fair of a lead or a tablet: by its id, or else, as release 1 stored it, by its address. */
export function eventOf(
  events: readonly FairEvent[],
  id: unknown,
  slug: unknown,
): FairEvent | undefined {
  return id ? events.find((event) => event.id === id) : findEvent(events, slug);
}

/** `changed`, with each event remembering every address that it had in `before`. */
export function withFormerSlugs(before: FairEvent[], changed: FairEvent[]): FairEvent[] {
  return changed.map((event) => {
    const earlier = before.find(({ id }) => id === event.id);
    if (!earlier || (earlier.slug === event.slug && formerSlugs(earlier).length === 0))
      return event;
    const had = new Set([...formerSlugs(earlier), earlier.slug]);
    return { ...event, formerSlugs: [...had].filter((slug) => slug !== event.slug) };
  });
}
