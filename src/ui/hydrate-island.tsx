import type { ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot, type Root } from 'react-dom/client';

// An island is a part of a prerendered page that React takes over while the rest stays HTML.

export type IslandName = 'form' | 'carousel' | 'tags' | 'notices';

export interface Running {
  container: HTMLElement;
  root: Root;
}

export const running = new Map<string, Running>();

/** Starts each island of this name with the props that it was prerendered with, and any `more`. All are running when this returns. */
export function hydrateIslands<Props>(
  name: IslandName,
  Component: ComponentType<Props>,
  more?: Partial<Props>,
): void {
  for (const container of document.querySelectorAll<HTMLElement>(`[data-island|=${name}]`)) {
    const { island: key = '', props = '{}' } = container.dataset;
    const island = <Component {...JSON.parse(props)} {...more} />;
    flushSync(() => running.set(key, { container, root: hydrateRoot(container, island) }));
  }
}
