import { StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatAgo } from '@/domain/formats/time';
import type { Person } from '@/domain/people/person';
import { notesOf } from '@/domain/pipeline/activities';
import { useServerNow } from '@/store/use-today';
import { useLanguage, useMessages } from '@/ui/language';
import { detailMessages } from './messages';

/** What a seller reads before calling. The timeline, which has it whole, may be a screen away. */
export function LatestNote({ person }: { person: Person }): ReactNode {
  const t = useMessages(detailMessages);
  const language = useLanguage();
  const now = useServerNow();
  const note = notesOf(person.activities).at(-1);
  if (!note) return null;
  return (
    <div className="text-sm">
      <p className="flex items-center gap-1.5 text-xs text-muted">
        <StickyNote aria-hidden className="size-3.5" />
        {t.latestNote} · {formatAgo(Date.parse(note.at), now, language)}
      </p>
      <p className="line-clamp-3 wrap-anywhere text-heading">“{note.text}”</p>
    </div>
  );
}
