import { type ComponentType, type ReactNode, startTransition, useEffect } from 'react';
import { hydrateRoot, type Root } from 'react-dom/client';

// An island is a part of a prerendered page that React takes over while the rest stays HTML.

export type IslandName = 'form' | 'carousel' | 'tags' | 'notices';

export interface Running {
  container: HTMLElement;
  root: Root;
}

export const running = new Map<string, Running>();
let appStarted = false;

/** From here on, the app draws the islands that have not started by themselves. */
export function stopHydratingIslands(): void {
  appStarted = true;
}

export function islandsOnPage(name: IslandName): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(`[data-island|=${name}]`)];
}

export function Mounted({
  onMount,
  children,
}: {
  onMount?: () => void;
  children: ReactNode;
}): ReactNode {
  useEffect(() => onMount?.(), [onMount]);
  return children;
}

/** Starts an island with the props that it was prerendered with. */
export function hydrateIsland<Props>(
  container: HTMLElement,
  Component: ComponentType<Props>,
): Promise<void> {
  const { island: key = '', props = '{}' } = container.dataset;
  return new Promise((resolve) => {
    if (appStarted) return resolve();
    const island = (
      <Mounted onMount={resolve}>
        <Component {...JSON.parse(props)} />
      </Mounted>
    );
    // As a transition, hydration runs in short slices and leaves the page free to answer taps.
    startTransition(
      () => void running.set(key, { container, root: hydrateRoot(container, island) }),
    );
  });
}
