import { Gift, Pointer } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { longestWord } from '@/domain/formats/words';
import type { FairEvent } from '@/domain/site/content/events';
import { heroes } from '@/domain/site/content/heroes';
import { kioskWording } from '@/domain/site/content/wording';
import { useDocument } from '@/store/documents/use-document';
import { QrCode } from '@/ui/qr-code';
import { Brand } from '../brand';
import { ModelSteps } from './model-steps';

interface AttractScreenProps {
  /** The fair's address, for the QR code's tags. */
  tag: string;
  event?: FairEvent;
  onStart?: () => void;
  /** The staff's way in. */
  corner?: ReactNode;
}

/** A lead from the QR code is made on its visitor's phone, so only these tags tie it to the fair. */
function taggedSite(event: string): string {
  const tags = { utm_source: 'estande', utm_medium: 'qr', utm_campaign: event };
  return `${location.origin}/?${new URLSearchParams(tags)}`;
}

/** At full size the poster has room for about 50 letters, 12 to a line. A longer title shrinks to fit. */
function titleScale(title: string): number {
  return Math.min(1, Math.sqrt(50 / title.length), Math.max(0.6, 12 / longestWord(title)));
}

/** Everything is sized in ems of the screen's short side, so any tablet shows the same poster. */
export function AttractScreen({ tag, event, onStart, corner }: AttractScreenProps): ReactNode {
  const { title } = useDocument(heroes.home);
  const t = useDocument(kioskWording);
  const offer = event?.offer.split('\n').find(Boolean);
  return (
    <main className="relative isolate grid min-h-dvh touch-manipulation grid-cols-1 grid-rows-[auto_auto_1fr_auto] gap-[1.6em] overflow-hidden bg-ink p-[clamp(1rem,4.5vmin,5rem)] text-[length:max(0.75rem,min(2vmin,1.45vmax))] text-on-ink select-none [--focus:var(--on-ink)] landscape:grid-cols-[minmax(0,3fr)_minmax(0,4fr)] landscape:grid-rows-[auto_1fr_auto]">
      <div
        aria-hidden
        className="absolute top-1/2 left-3/4 -z-10 size-[130vmax] -translate-1/2 bg-radial from-brand/40 via-brand/5 via-40% to-transparent to-70%"
      />
      <header className="col-span-full flex items-center justify-between gap-4 text-[1.2em]">
        <Brand />
        {corner}
      </header>

      <div className="grid grid-cols-1 content-center justify-items-start gap-[1.6em]">
        {event && (
          <p className="text-[1.1em] font-semibold tracking-widest text-brand-bright uppercase">
            {event.name}
            {event.stand && ` · Estande ${event.stand}`}
          </p>
        )}
        <h1
          style={{ '--fit': titleScale(title) } as CSSProperties}
          className="max-w-full text-[calc(3.7em*var(--fit))] leading-[1.02] font-extrabold tracking-[-0.035em] max-sm:text-[calc(2.8em*var(--fit))] portrait:sm:text-[calc(4.3em*var(--fit))]"
        >
          {title}
        </h1>
        {/* Its hit area is the whole screen. */}
        <button
          type="button"
          onClick={onStart}
          className="flex animate-beckon items-center gap-[0.6em] rounded-full bg-accent px-[1.4em] py-[0.8em] text-[1.6em] font-bold text-on-accent after:absolute after:inset-0 after:z-10"
        >
          <Pointer aria-hidden className="size-[1.2em]" />
          {t.start}
        </button>
      </div>
      <ModelSteps />

      <footer className="col-span-full flex items-center justify-between gap-[2em] rounded-[1.6em] bg-ink-raised p-[1em] ring-1 ring-white/10 max-sm:flex-wrap">
        {offer && (
          <div className="flex items-center gap-[1.2em] sm:pl-[0.8em]">
            <Gift aria-hidden className="size-[2.8em] shrink-0 text-accent" strokeWidth={1.5} />
            <div>
              <p className="text-[1.45em] leading-tight font-bold text-balance">{offer}</p>
              <p className="mt-[0.4em] text-on-ink-muted">{event?.offerTerms}</p>
            </div>
          </div>
        )}
        <div className="ml-auto flex shrink-0 items-center gap-[1.2em]">
          <p className="w-[7em] text-right text-[1.1em] leading-snug font-medium">{t.code}</p>
          <QrCode
            text={taggedSite(tag)}
            label="Código QR do site"
            className="size-[8.5em] shrink-0 rounded-[0.8em]"
          />
        </div>
      </footer>
    </main>
  );
}
