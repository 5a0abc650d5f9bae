import { type ReactNode, useMemo, useState } from 'react';
import type { Person } from '@/domain/people/person';
import { timelineOf } from '@/domain/pipeline/timeline-entries';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { COMPACT_BUTTON } from '../compact';
import { Section } from '../detail/section';
import { ActivityItem } from './activity-item';
import { Arrival } from './arrival';
import { timelineMessages } from './messages';
import { NoteForm } from './note-form';

const FIRST_SHOWN = 8;
const MORE_SHOWN = 100;

/** While a call's sheet is open, the note is written there. */
export function Timeline({
  person,
  takesNotes,
}: {
  person: Person;
  takesNotes: boolean;
}): ReactNode {
  const t = useMessages(timelineMessages);
  const entries = useMemo(() => timelineOf(person), [person]);
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <Section title={t.title}>
      {takesNotes && <NoteForm person={person} />}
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
        <Button
          variant="secondary"
          className={COMPACT_BUTTON}
          onClick={() => setShown(shown + MORE_SHOWN)}
        >
          {t.older(entries.length - shown)}
        </Button>
      )}
    </Section>
  );
}
