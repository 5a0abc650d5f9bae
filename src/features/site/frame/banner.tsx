import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Pause, Play, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { eventPath, events } from '@/domain/site/content/events';
import { useDocument } from '@/store/documents/use-document';
import { behaviour } from '../behaviours/behaviours';
import { LogoMark } from './logo';

/** Half of them must span the widest screen, as the strip slides by half its length. */
const REPEATS = Array.from({ length: 16 }, (_, index) => index);
const CONTROL = 'grid size-11 shrink-0 place-items-center -outline-offset-4 hover:bg-white/10';

/** It moves only once it has its behaviour. Without that, its pause button would not work. */
export function Banner(): ReactNode {
  const event = useDocument(events).items.findLast(({ bannerText, slug }) => bannerText && slug);
  if (!event) return null;
  return (
    <div
      {...behaviour('banner')}
      className="group/banner flex bg-ink-raised text-sm font-medium text-heading in-data-banner-closed:hidden"
    >
      <Link
        to={eventPath(event)}
        className="group flex min-w-0 flex-1 items-center overflow-hidden -outline-offset-4"
      >
        <span className="relative flex min-w-0 after:absolute after:inset-y-0 after:right-0 after:w-8 after:bg-linear-to-l after:from-ink-raised">
          <span className="flex shrink-0 group-hover:[animation-play-state:paused]! group-focus-visible:[animation-play-state:paused]! group-data-paused/banner:[animation-play-state:paused]! in-data-moving:animate-marquee">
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
        className={clsx(CONTROL, 'invisible in-data-moving:visible motion-reduce:hidden')}
      >
        <span className="group-data-paused/banner:hidden">
          <Pause aria-hidden className="size-4" />
          <span className="sr-only">Pausar banner</span>
        </span>
        <span className="hidden group-data-paused/banner:block">
          <Play aria-hidden className="size-4" />
          <span className="sr-only">Retomar banner</span>
        </span>
      </button>
      <button type="button" aria-label="Fechar banner" className={CONTROL}>
        <X aria-hidden className="size-4.5" />
      </button>
    </div>
  );
}
