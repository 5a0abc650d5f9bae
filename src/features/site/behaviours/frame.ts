import { isInstalledApp } from '@/store/browser/installation';
import { inTab } from '@/store/browser/web-storage';
import type { Behaviour } from '@/ui/behaviour';
import { followOnline } from '@/ui/follow-online';

const SOLID_AFTER_PX = 10;

export const header: Behaviour = (element, signal) => {
  // In the editor's preview, the page has a window of its own.
  const view = element.ownerDocument.defaultView!;
  const update = (): void =>
    void element.toggleAttribute('data-solid', view.scrollY > SOLID_AFTER_PX);
  view.addEventListener('scroll', update, { passive: true, signal });
  view.requestAnimationFrame(update);
};

/** Closing it lasts until a reload: each page's first script reads the tab's entry. */
export const banner: Behaviour = (element, signal) => {
  const [pause, close] = element.querySelectorAll('button');
  element.dataset.moving = '';
  pause?.addEventListener('click', () => element.toggleAttribute('data-paused'), { signal });
  const hide = (): void => {
    element.ownerDocument.documentElement.dataset.bannerClosed = '';
    inTab.write('vitrine:banner', 'closed');
  };
  close?.addEventListener('click', hide, { signal });
  addEventListener('pageshow', () => inTab.read('vitrine:banner') && hide(), { signal });
};

/** Closes a <details> on Escape, on one of its links, and on a tap or a focus elsewhere. */
export const dropdown: Behaviour = (element, signal) => {
  const details = element as HTMLDetailsElement;
  const closeIfOutside = ({ target }: Event): void => {
    if (!details.contains(target as Node)) details.open = false;
  };
  const closeOnEscape = ({ key }: KeyboardEvent): void => {
    if (key !== 'Escape' || !details.open) return;
    details.open = false;
    details.querySelector('summary')?.focus();
  };
  details.ownerDocument.addEventListener('pointerdown', closeIfOutside, { signal });
  details.ownerDocument.addEventListener('focusin', closeIfOutside, { signal });
  details.ownerDocument.addEventListener('keydown', closeOnEscape, { signal });
  details.lastElementChild?.addEventListener('click', () => (details.open = false), { signal });
};

/** For a <dialog> that follows its button. Safari before 26.2 ignores the button's `command`. */
export const drawer: Behaviour = (element, signal) => {
  const dialog = element as HTMLDialogElement;
  const { dataset } = dialog.ownerDocument.body;
  const open = (): void => {
    dataset.menuOpen = '';
    dialog.showModal();
  };
  dialog.previousElementSibling?.addEventListener('click', open, { signal });
  dialog.addEventListener('close', () => delete dataset.menuOpen);
  // The backdrop's clicks arrive at the dialog itself.
  const close = ({ target }: Event): void => {
    if (target === dialog || (target as Element).closest('a, button')) dialog.close();
  };
  dialog.addEventListener('click', close, { signal });
};

export const offlineOnly: Behaviour = (element, signal) =>
  followOnline((online) => (element.hidden = online), signal);

export const onlineOnly: Behaviour = (element, signal) =>
  followOnline((online) => (element.hidden = !online), signal);

export const installedOnly: Behaviour = (element) => (element.hidden = !isInstalledApp());
