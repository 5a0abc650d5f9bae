import { PhoneOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PersonSummary } from '@/domain/people/summary';
import { answerNews } from '@/domain/pipeline/gestures';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { useLabels } from '@/store/leads/use-labels';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { MenuItem } from '@/ui/menu';
import { Notice } from '@/ui/notice';
import { useActions } from '../actions/use-actions';
import { COMPACT_BUTTON } from '../compact';
import { detailMessages } from '../detail/messages';
import { rightsMessages } from './messages';
import { useOptOut, useStandingMeeting } from './use-opt-out';

export function OptOutItem({ person }: { person: PersonSummary }): ReactNode {
  const t = useMessages(rightsMessages);
  const { record } = useOptOut(person);
  return (
    !isOptedOut(person) && (
      <MenuItem icon={PhoneOff} onSelect={record}>
        {t.record}
      </MenuItem>
    )
  );
}

/** It stands where the next step would, above the ways of reaching the person. */
export function OptOutNotice({ person }: { person: PersonSummary }): ReactNode {
  const t = useMessages(rightsMessages);
  const labels = useLabels();
  const { markSeen } = useMessages(detailMessages);
  const { run } = useActions([person]);
  const { undo, lift } = useOptOut(person);
  const meeting = useStandingMeeting(person);
  return (
    <Notice tone="warning" title={t.record} className="col-span-full p-3!">
      <p>{t.since(labels.value('optedOutAt', person.work.optedOutAt))}</p>
      {meeting && <p className="mt-1">{meeting}</p>}
      <div className="mt-2 flex flex-wrap gap-2">
        {person.work.news === 'optedOut' && (
          <Button variant="secondary" onClick={() => run(answerNews)} className={COMPACT_BUTTON}>
            {markSeen}
          </Button>
        )}
        <Button variant="secondary" onClick={undo ?? lift} className={COMPACT_BUTTON}>
          {undo ? t.undo : t.lift}
        </Button>
      </div>
    </Notice>
  );
}
