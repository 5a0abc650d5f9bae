import { attach } from '@/ui/behaviour';
import { banner, drawer, dropdown, header, installedOnly, offlineOnly, onlineOnly } from './frame';
import { lazyArtwork, picture, seal, video } from './media';
import { shownFrom } from './time';

// A prerendered page runs these without React, and the full app attaches the same ones as refs.
export const BEHAVIOURS = {
  banner,
  drawer,
  dropdown,
  header,
  installedOnly,
  lazyArtwork,
  offlineOnly,
  onlineOnly,
  picture,
  seal,
  shownFrom,
  video,
};

type Name = keyof typeof BEHAVIOURS;

function start(element: HTMLElement | SVGElement | null): (() => void) | undefined {
  if (!element) return undefined;
  return attach(element as HTMLElement, BEHAVIOURS[element.dataset.behaviour as Name]);
}

/** The props that give an element a behaviour. */
export function behaviour(name: Name): { 'data-behaviour': Name; ref: typeof start } {
  return { 'data-behaviour': name, ref: start };
}
