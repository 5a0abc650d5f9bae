import { clsx } from 'clsx';
import { CalendarCheck, CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { standingAnswer } from '@/domain/candidate/answers';
import type { Messages } from '@/domain/language';
import type { Person } from '@/domain/people/person';
import { textOf } from '@/domain/people/summary';
import type { Meeting } from '@/domain/pipeline/meetings';
import { useMessages } from '@/ui/language';

const messages = {
  confirmed: { pt: 'O lead confirmou presença', en: 'The lead confirmed' },
  anotherTime: { pt: 'O lead pediu outro horário', en: 'The lead asked for another time' },
} satisfies Messages;

const ENDED = ['attended', 'noShow', 'cancelled'];

/** What the person said of this very meeting, on their page. */
export function MeetingAnswer({
  person,
  meeting,
}: {
  person: Person;
  meeting: Meeting;
}): ReactNode {
  const t = useMessages(messages);
  const said = standingAnswer(person.activities, meeting)?.data;
  if (!said || ENDED.includes(meeting.state)) return null;
  const comes = said.answer === 'confirmed';
  const Icon = comes ? CalendarCheck : CalendarClock;
  return (
    <p
      className={clsx(
        'flex gap-1.5 font-medium wrap-anywhere',
        comes ? 'text-success-strong' : 'text-warning-strong',
      )}
    >
      <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
      {comes ? t.confirmed : t.anotherTime}
      {Boolean(said.text) && `: “${textOf(said.text)}”`}
    </p>
  );
}
