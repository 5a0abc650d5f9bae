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
let appStarted = false;

/** From here on, the app draws the islands that have not started by themselves. */
export function stopHydratingIslands(): void {
  appStarted = true;
}

export function islandsOnPage(name: IslandName): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(`[data-island|=${name}]`)];
}

/** Starts an island with the props that it was prerendered with, and any `more`. It is running when this returns. */
export function hydrateIsland<Props>(
  container: HTMLElement,
  Component: ComponentType<Props>,
  more?: Partial<Props>,
): void {
  if (appStarted) return;
  const { island: key = '', props = '{}' } = container.dataset;
  const island = <Component {...JSON.parse(props)} {...more} />;
  flushSync(() => running.set(key, { container, root: hydrateRoot(container, island) }));
}
