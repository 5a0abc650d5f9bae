/** What an element does without React, until `signal` fires. It may change attributes, and fill an `OPAQUE` element. */
export type Behaviour = (element: HTMLElement, signal: AbortSignal) => void;

/** Props for an element whose children React must leave alone. */
export const OPAQUE = { dangerouslySetInnerHTML: { __html: '' }, suppressHydrationWarning: true };

const attached = new WeakMap<HTMLElement, AbortController>();

/** Attaches a behaviour unless the element has it already, and gives the function that ends it. */
export function attach(element: HTMLElement, behaviour: Behaviour): () => void {
  const ended = attached.get(element) ?? new AbortController();
  if (!attached.has(element)) behaviour(element, ended.signal);
  attached.set(element, ended);
  return () => {
    ended.abort();
    attached.delete(element);
  };
}
