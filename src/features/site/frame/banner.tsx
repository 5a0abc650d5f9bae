import { Link, useHydrated } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Pause, Play, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { create } from 'zustand';
import { eventPath, events } from '@/domain/content/events';
import { useDocument } from '@/store/documents/use-document';
import { LogoMark } from './logo';

/** Outside the component, so that a visit to the login page does not bring the banner back. */
const useClosed = create(() => false);

/** Half of them must span the widest screen, as the strip slides by half its length. */
const REPEATS = Array.from({ length: 16 }, (_, index) => index);
const CONTROL = 'grid size-11 shrink-0 place-items-center -outline-offset-4 hover:bg-white/10';

export function Banner(): ReactNode {
  const event = useDocument(events).items.findLast(({ bannerText, slug }) => bannerText && slug);
  const closed = useClosed();
  const [paused, setPaused] = useState(false);
  // It moves only after hydration. Before that, its pause button would not work and it would slow the start.
  const moving = useHydrated();
  if (!event || closed) return null;
  const Toggle = paused ? Play : Pause;
  return (
    <div className="flex bg-ink-raised text-sm font-medium text-heading">
      <Link
        to={eventPath(event)}
        className="group flex min-w-0 flex-1 items-center overflow-hidden -outline-offset-4"
      >
        <span className="relative flex min-w-0 after:absolute after:inset-y-0 after:right-0 after:w-8 after:bg-linear-to-l after:from-ink-raised">
          <span
            className={clsx(
              'flex shrink-0 group-hover:[animation-play-state:paused] group-focus-visible:[animation-play-state:paused]',
              moving && 'animate-marquee',
              paused && '[animation-play-state:paused]!',
            )}
          >
            {REPEATS.map((index) => (
              <span
                key={index}
                aria-hidden={index > 0}
                className="flex items-center gap-3 pr-11 pl-5 whitespace-nowrap"
              >
                <LogoMark className="h-5 max-w-24 [&:is(svg)]:w-5" />
                {event.bannerText}
              </span>
            ))}
          </span>
        </span>
      </Link>
      <button
        type="button"
        aria-label={paused ? 'Retomar banner' : 'Pausar banner'}
        className={clsx(CONTROL, 'motion-reduce:hidden', !moving && 'invisible')}
        onClick={() => setPaused(!paused)}
      >
        <Toggle aria-hidden className="size-4" />
      </button>
      <button
        type="button"
        aria-label="Fechar banner"
        className={CONTROL}
        onClick={() => useClosed.setState(true)}
      >
        <X aria-hidden className="size-4.5" />
      </button>
    </div>
  );
}
