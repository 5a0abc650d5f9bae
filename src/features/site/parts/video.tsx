import { Clapperboard, Play, WifiOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { captions } from '@/domain/content/wording';
import { embedUrl } from '@/domain/video';
import { useDocument } from '@/store/documents/use-document';
import { useOnline } from '@/ui/use-online';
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

/** Nothing is asked of the video's host until the visitor presses play. */
export function Video({ url, title, cover, announced }: VideoProps): ReactNode {
  const [playing, setPlaying] = useState(false);
  const { noVideo } = useDocument(captions);
  const online = useOnline();
  const player = embedUrl(url);
  if (playing && player) {
    return (
      <iframe
        title={title}
        src={player}
        allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
        referrerPolicy="strict-origin-when-cross-origin"
        className={FRAME}
        ref={takeFocus}
      />
    );
  }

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
    if (!online)
      return (
        <p className={CHIP}>
          <WifiOff aria-hidden className="size-4" />O vídeo precisa de internet
        </p>
      );
    return player ? (
      <button type="button" aria-label={label} className={COVER} onClick={() => setPlaying(true)}>
        {play}
      </button>
    ) : (
      <a href={url} target="_blank" rel="noreferrer" aria-label={label} className={COVER}>
        {play}
      </a>
    );
  };
  return (
    <div className={FRAME}>
      <div className="absolute -inset-1/4 -z-1 glow" />
      <Picture src={cover} className="absolute size-full object-cover [&:is(svg)]:scale-90" />
      {control()}
    </div>
  );
}

/** The button that had the focus is gone once the player replaces it. */
function takeFocus(frame: HTMLIFrameElement | null): void {
  frame?.focus();
}
