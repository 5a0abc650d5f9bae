import { type ReactNode, useMemo, useState } from 'react';
import type { Person } from '@/domain/people/person';
import { timelineOf } from '@/domain/pipeline/timeline-entries';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { Section } from '../detail/section';
import { ActivityItem } from './activity-item';
import { Arrival } from './arrival';
import { timelineMessages } from './messages';
import { type NoteDraft, NoteForm } from './note-form';

const FIRST_SHOWN = 20;
const MORE_SHOWN = 100;

export function Timeline({ person, draft }: { person: Person; draft: NoteDraft }): ReactNode {
  const t = useMessages(timelineMessages);
  const entries = useMemo(() => timelineOf(person), [person]);
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <Section title={t.title}>
      <NoteForm person={person} draft={draft} />
      <ol>
        {entries
          .slice(0, shown)
          .map((entry) =>
            'lead' in entry ? (
              <Arrival key={entry.id} person={person} lead={entry.lead} />
            ) : (
              <ActivityItem key={entry.id} person={person} {...entry} />
            ),
          )}
      </ol>
      {entries.length > shown && (
        <Button variant="secondary" onClick={() => setShown(shown + MORE_SHOWN)}>
          {t.older(entries.length - shown)}
        </Button>
      )}
    </Section>
  );
}
