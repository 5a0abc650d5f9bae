import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import type { Failure } from '@/domain/sync/failure';
import { useStoredDocuments } from '@/store/documents/use-document';
import { retryActions } from '@/store/edits/actions';
import { useWaitingGestures, type WaitingGesture } from '@/store/edits/use-actions';
import { discardActions } from '@/store/lead-removal';
import { useLaneStatus } from '@/store/sync-status';
import { IconButton } from '@/ui/button';
import { useLanguage, useMessages } from '@/ui/language';
import { useAttempt } from '@/ui/use-attempt';
import { actionTitle } from './action-title';
import { messages } from './messages';
import { LISTED, WaitingItem, WaitingList, WaitingRow } from './waiting';

function Gesture({
  first,
  actions,
  leadName,
  waitsForPicture,
  failure,
}: WaitingGesture & { failure?: Failure }): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const attempt = useAttempt();
  const title = actionTitle(
    first,
    actions.length > 1 ? actions.length : leadName,
    useStoredDocuments(),
    language,
  );
  const detail = formatDateTime(first.madeAt, language);
  const discard = (): Promise<void> => discardActions(actions);
  if (first.kind === 'notice') {
    const reasons: Record<string, string> = {
      erased: t.lostToErasure,
      expired: t.lostToExpiry,
      withdrawn: t.lostToWithdrawal,
      removed: t.lostToOwner(first.owner),
    };
    const notes = first.notes?.map((note) => `“${note}”`) ?? [];
    return (
      <WaitingRow
        title={title}
        detail={<p className="whitespace-pre-line">{[detail, ...notes].join('\n')}</p>}
        reason={reasons[first.reason ?? ''] ?? t.lostPicture}
      >
        <IconButton label={`${t.dismiss}: ${title}`} icon={X} onClick={() => attempt(discard)} />
      </WaitingRow>
    );
  }
  return (
    <WaitingItem
      title={title}
      detail={detail}
      why={{
        rejection: first.reason,
        cause: waitsForPicture ? t.waitsForPicture : undefined,
        failure,
      }}
      onRetry={() => retryActions(actions)}
      discard={{ warning: 'lead' in first ? t.discardLead : t.discardEdit, run: discard }}
    />
  );
}

export function WaitingActions(): ReactNode {
  const t = useMessages(messages);
  const gestures = useWaitingGestures();
  const failure = useLaneStatus('edits')?.failure;
  return (
    <WaitingList title={t.edits} total={gestures.length}>
      {gestures.slice(0, LISTED).map((gesture) => (
        <Gesture
          key={`${gesture.first.gesture} ${gesture.first.reason}`}
          {...gesture}
          failure={failure}
        />
      ))}
    </WaitingList>
  );
}
