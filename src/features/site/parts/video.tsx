import { Clapperboard, Play, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { captions } from '@/domain/site/content/wording';
import { embedUrl } from '@/domain/site/video';
import { useDocument } from '@/store/documents/use-document';
import { OPAQUE } from '@/ui/behaviour';
import { behaviour } from '../behaviours/behaviours';
import { Picture } from './picture';

const FRAME = 'relative isolate aspect-16/10 w-full overflow-hidden rounded-3xl bg-ink-raised';
const CHIP =
  'absolute bottom-3 left-3 flex items-center gap-2 rounded-full bg-ink px-3 py-1.5 text-xs font-medium text-on-ink';
const COVER =
  'group absolute inset-0 grid place-items-center rounded-3xl -outline-offset-4 outline-white';

interface VideoProps {
  url: string;
  title: string;
  cover: string;
  /** The page's text mentions this video, so a note is shown when it is missing. */
  announced?: boolean;
}

export function Video({ url, title, cover, announced }: VideoProps): ReactNode {
  const { noVideo } = useDocument(captions);
  const player = embedUrl(url);
  const label = `Assistir ao vídeo: ${title}`;
  const play = (
    <span className="grid size-16 place-items-center rounded-full bg-accent text-on-accent shadow-float transition group-hover:scale-110">
      <Play aria-hidden className="size-6 fill-current" />
    </span>
  );
  const control = (): ReactNode => {
    if (!url)
      return (
        announced && (
          <p className={CHIP}>
            <Clapperboard aria-hidden className="size-4" />
            {noVideo}
          </p>
        )
      );
    return (
      <>
        <p hidden {...behaviour('offlineOnly')} className={CHIP}>
          <WifiOff aria-hidden className="size-4" />O vídeo precisa de internet
        </p>
        <div {...behaviour('onlineOnly')}>
          {player ? (
            <button
              type="button"
              aria-label={label}
              data-title={title}
              data-player={player}
              {...behaviour('video')}
              className={COVER}
            >
              {play}
            </button>
          ) : (
            <a href={url} target="_blank" rel="noreferrer" aria-label={label} className={COVER}>
              {play}
            </a>
          )}
        </div>
      </>
    );
  };
  return (
    <div key={url} data-video className={FRAME}>
      <div className="absolute -inset-1/4 -z-1 glow" />
      <Picture src={cover} className="absolute size-full object-cover [&:is(svg)]:scale-90" />
      {control()}
      {/* The player goes here. */}
      <div {...OPAQUE} />
    </div>
  );
}
