import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import { leadAddedBy } from '@/domain/pipeline/commands';
import { isCommand } from '@/domain/sync/action';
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
import { noticeText } from './notice-text';
import { LISTED, WaitingItem, WaitingList, WaitingRow } from './waiting';

function Gesture({
  first,
  actions,
  waitsForPicture,
  failure,
}: Omit<WaitingGesture, 'key'> & { failure?: Failure }): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const attempt = useAttempt();
  const title = actionTitle(actions, useStoredDocuments(), language);
  const detail = formatDateTime(first.madeAt, language);
  const discard = (): Promise<void> => discardActions(actions);
  if (first.kind === 'notice') {
    const notes = first.notes?.map((note) => `“${note}”`) ?? [];
    return (
      <WaitingRow
        title={title}
        detail={<p className="whitespace-pre-line">{[detail, ...notes].join('\n')}</p>}
        reason={noticeText(first, language)}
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
      discard={{
        warning: isCommand(first) && leadAddedBy(first) ? t.discardLead : t.discardEdit,
        run: discard,
      }}
    />
  );
}

export function WaitingActions(): ReactNode {
  const t = useMessages(messages);
  const gestures = useWaitingGestures();
  const failure = useLaneStatus('edits')?.failure;
  return (
    <WaitingList title={t.edits} total={gestures.length}>
      {gestures.slice(0, LISTED).map(({ key, ...gesture }) => (
        <Gesture key={key} {...gesture} failure={failure} />
      ))}
    </WaitingList>
  );
}
