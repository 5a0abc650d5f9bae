import { pause } from '@/domain/pause';
import type { Behaviour } from '@/ui/behaviour';
import { followOnline } from '@/ui/follow-online';

const SEAL_SCRIPT = 'https://s3.amazonaws.com/raichu-beta/ra-verified/bundle.js';
const TURN_MS = 60;

function draw(artwork: HTMLElement): void {
  const use = artwork.querySelector('use:not([href])');
  use?.setAttribute('href', artwork.dataset.art ?? '');
}

let lastTurn: Promise<unknown> | undefined;

/** A drawing joins when it nears the screen, or else in its turn after the first scroll, so that the page prints whole. */
export const lazyArtwork: Behaviour = (artwork, signal) => {
  lastTurn =
    lastTurn?.then(() => pause(TURN_MS)) ??
    new Promise((resolve) => addEventListener('scroll', resolve, { once: true }));
  void lastTurn.then(() => draw(artwork));
  addEventListener('beforeprint', () => draw(artwork), { signal });
  const observer = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && draw(artwork),
    { rootMargin: '50%' },
  );
  observer.observe(artwork);
  signal.addEventListener('abort', () => observer.disconnect());
};

/** A picture that fails to load gives way to the drawing that follows it. */
export const picture: Behaviour = (element, signal) => {
  const image = element as HTMLImageElement;
  const giveWay = (): void => {
    const artwork = image.nextElementSibling as HTMLElement;
    if (signal.aborted) return;
    image.hidden = true;
    artwork.removeAttribute('hidden');
    draw(artwork);
  };
  image.addEventListener('error', giveWay);
  // A prerendered picture can fail before the scripts arrive.
  if (image.complete && image.currentSrc) image.decode().catch(giveWay);
};

/** Nothing is asked of the video's host until the visitor presses play. */
export const video: Behaviour = (button, signal) => {
  const play = (): void => {
    const player = Object.assign(document.createElement('iframe'), {
      title: button.dataset.title,
      src: button.dataset.player,
      allow: 'autoplay; encrypted-media; fullscreen; picture-in-picture',
      referrerPolicy: 'strict-origin-when-cross-origin',
      className: 'absolute inset-0 size-full',
    });
    button.closest('[data-video]')?.lastElementChild?.append(player);
    button.hidden = true;
    player.focus();
  };
  button.addEventListener('click', play, { signal });
};

export const seal: Behaviour = (target, signal) =>
  followOnline((online) => {
    const script = Object.assign(document.createElement('script'), {
      id: 'ra-embed-verified-seal',
      src: SEAL_SCRIPT,
    });
    Object.assign(script.dataset, { id: target.dataset.seal, target: target.id, model: '2' });
    target.replaceChildren(...(online ? [script] : []));
  }, signal);
