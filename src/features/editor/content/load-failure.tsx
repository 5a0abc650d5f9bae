import type { ReactNode } from 'react';
import { describeFailure } from '@/domain/sync/failure-texts';
import { useLaneStatus } from '@/store/sync-status';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { messages } from './messages';

/** Says so when the server fails to give the content. Being offline is no failure. */
export function LoadFailure(): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const failure = useLaneStatus('site')?.failure;
  if (failure?.kind !== 'status' && failure?.kind !== 'schema') return null;
  return (
    <Notice tone="warning" title={t.loadFailed} className="mb-4">
      {describeFailure(failure, language)} {failure.kind === 'status' && failure.message}
      <p>{t.ownCopy}</p>
    </Notice>
  );
}
