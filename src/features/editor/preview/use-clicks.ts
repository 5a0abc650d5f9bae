import { useEffect, useEffectEvent } from 'react';

/**
 * Hands over each click in a preview, and lets nothing else happen there: no link is followed, and no
 * form is filled in or sent. Only a question opens, so that its answer can be clicked too.
 */
export function useClicks(body: HTMLElement | undefined, onClick: (target: Element) => void): void {
  const clicked = useEffectEvent(onClick);
  useEffect(() => {
    const unmounted = new AbortController();
    const stop = (event: Event): void => {
      const target = event.target as Element;
      event.stopPropagation();
      if (!target.closest?.('summary')) event.preventDefault();
      if (event.type === 'click') clicked(target);
    };
    for (const type of ['click', 'auxclick', 'mousedown', 'beforeinput', 'change', 'submit']) {
      body?.ownerDocument.addEventListener(type, stop, { capture: true, signal: unmounted.signal });
    }
    return () => unmounted.abort();
  }, [body]);
}
