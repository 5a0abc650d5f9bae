import { SearchX, UserRoundCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRejectedActions } from '@/store/edits/use-actions';
import { EmptyState } from '@/ui/empty-state';
import { useMessages } from '@/ui/language';
import { detailMessages } from './messages';

/** In place of someone whom this device lacks. A lead that was just typed in may have turned out to be a colleague's. */
export function AbsentPerson({ id }: { id: string | undefined }): ReactNode {
  const t = useMessages(detailMessages);
  const notice = useRejectedActions()
    ?.filter((action) => action.kind === 'notice')
    .find(({ target, reason }) => target === id && reason === 'passed_on');
  return notice ? (
    <EmptyState
      icon={UserRoundCheck}
      title={t.passedOn(notice.owner)}
      description={t.passedOnWhy}
    />
  ) : (
    <EmptyState icon={SearchX} title={t.missing} description={t.missingWhy} />
  );
}
