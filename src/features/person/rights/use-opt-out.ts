import { create } from 'zustand';
import type { PersonSummary } from '@/domain/people/summary';
import { type Contactable, sharedOptOut } from '@/domain/pipeline/contact-warnings';
import { liftOptOut, optOut } from '@/domain/pipeline/gestures';
import { isAhead, meetingsOf } from '@/domain/pipeline/meetings';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import type { Action } from '@/domain/sync/action';
import { act, undoGesture } from '@/store/leads/act';
import { useLabels } from '@/store/leads/use-labels';
import { serverNow, useMinute } from '@/store/use-today';
import { confirm, type Question } from '@/ui/confirm';
import { useMessages } from '@/ui/language';
import { useAttempt } from '@/ui/use-attempt';
import { rightsMessages, warningMessages } from './messages';

/** The last opt-out that this tab recorded, which may have been a slip. */
const useRecorded = create<{ at?: string; done: Action[] }>(() => ({ done: [] }));

interface OptOut {
  record: () => Promise<unknown>;
  /** Only for one that was just recorded here. */
  undo: (() => Promise<unknown>) | undefined;
  /** Asks first whether the person wants it. */
  lift: () => Promise<unknown>;
}

/** An opt-out cancels no meeting, since they may still mean to come. This says so if they have one ahead. */
export function useStandingMeeting(person: PersonSummary): string | undefined {
  const { meetingStands } = useMessages(rightsMessages);
  const minute = useMinute();
  return meetingsOf(person).some((meeting) => isAhead(meeting, minute)) ? meetingStands : undefined;
}

export function useOptOut(person: PersonSummary): OptOut {
  const meeting = useStandingMeeting(person);
  const t = useMessages(rightsMessages);
  const attempt = useAttempt();
  const recorded = useRecorded();
  const isJustRecorded = isOptedOut(person) && recorded.at === person.work.optedOutAt;
  return {
    record: () =>
      attempt(
        async () => {
          const at = new Date(serverNow()).toISOString();
          useRecorded.setState({ at, done: await act([person], optOut(at)) });
        },
        { tone: 'info', title: t.recorded, description: meeting },
      ),
    undo: isJustRecorded ? () => attempt(() => undoGesture(recorded.done)) : undefined,
    async lift() {
      const sure = await confirm({
        title: t.liftTitle,
        description: t.liftWhy,
        confirmLabel: t.liftNow,
      });
      return sure && attempt(() => act([person], liftOptOut));
    },
  };
}

/** What to ask before reaching a person who has opted out, or who shares a contact with someone who has. */
export function useContactQuestion(person: Contactable): Question | undefined {
  const t = useMessages(rightsMessages);
  const warnings = useMessages(warningMessages);
  const labels = useLabels();
  if (isOptedOut(person)) {
    const description = t.warningWhy(labels.value('optedOutAt', person.work.optedOutAt));
    return { title: t.warning, description, confirmLabel: t.goOn, destructive: true };
  }
  const shared = sharedOptOut(person);
  return shared.length > 0
    ? { title: warnings.shared(shared), description: warnings.sharedWhy, confirmLabel: t.goOn }
    : undefined;
}
