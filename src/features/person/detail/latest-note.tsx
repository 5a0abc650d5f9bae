import { StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatAgo } from '@/domain/formats/time';
import type { Person } from '@/domain/people/person';
import { posterOfNote } from '@/domain/people/provenance';
import { notesOf } from '@/domain/pipeline/activities';
import { useServerNow } from '@/store/use-today';
import { useLanguage, useMessages } from '@/ui/language';
import { timelineMessages } from '../timeline/messages';
import { detailMessages } from './messages';

/** What a seller reads before calling. The timeline, which has it whole, may be a screen away. */
export function LatestNote({ person }: { person: Person }): ReactNode {
  const t = useMessages(detailMessages);
  const { sentBy } = useMessages(timelineMessages);
  const language = useLanguage();
  const now = useServerNow();
  const note = notesOf(person.activities).at(-1);
  if (!note) return null;
  const poster = posterOfNote(person, note);
  return (
    <div className="text-sm">
      <p className="flex items-center gap-1.5 text-xs text-muted">
        <StickyNote aria-hidden className="size-3.5" />
        {poster ? sentBy(poster) : t.latestNote} · {formatAgo(Date.parse(note.at), now, language)}
      </p>
      <p className="line-clamp-3 wrap-anywhere whitespace-pre-line text-heading">“{note.text}”</p>
    </div>
  );
}
