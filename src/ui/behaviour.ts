/** What an element does without React, until `signal` fires. It may change attributes, and fill an `OPAQUE` element. */
export type Behaviour = (element: HTMLElement, signal: AbortSignal) => void;

/** Props for an element whose children React must leave alone. */
export const OPAQUE = { dangerouslySetInnerHTML: { __html: '' }, suppressHydrationWarning: true };

/** The first script and the app each have a copy of this module, so the element itself holds the mark. */
type Marked = HTMLElement & { behaviour?: AbortController };

/** Attaches a behaviour unless the element has it already, and gives the function that ends it. */
export function attach(element: Marked, behaviour: Behaviour): () => void {
  if (!element.behaviour) behaviour(element, (element.behaviour = new AbortController()).signal);
  return () => {
    element.behaviour?.abort();
    delete element.behaviour;
  };
}

/** Attaches each of these to every element whose `data-behaviour` names it. */
export function attachAll(behaviours: Record<string, Behaviour>): void {
  for (const element of document.querySelectorAll<HTMLElement>('[data-behaviour]')) {
    const behaviour = behaviours[element.dataset.behaviour ?? ''];
    if (behaviour) attach(element, behaviour);
  }
}
