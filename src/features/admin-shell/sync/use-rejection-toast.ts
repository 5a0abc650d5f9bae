import { useEffect, useRef } from 'react';
import { groupBy } from '@/domain/group-by';
import { isLoss } from '@/domain/sync/notices';
import { useRejectedActions } from '@/store/edits/use-actions';
import { useLanguage } from '@/ui/language';
import { notify } from '@/ui/toast';
import { actionTitle } from './action-title';
import { messages } from './messages';
import { noticeText } from './notice-text';

/** A change is confirmed before the server has seen it, so a later refusal, or another ending, has to be announced. */
export function useRejectionToast(): void {
  const language = useLanguage();
  const rejected = useRejectedActions();
  const known = useRef<Set<string>>(undefined);
  useEffect(() => {
    if (!rejected) return;
    const fresh = rejected.filter(({ id }) => known.current?.has(id) === false);
    known.current = new Set(rejected.map(({ id }) => id));
    const notices = fresh.filter((action) => action.kind === 'notice');
    const lost = fresh.filter(isLoss);
    if (lost.length > 0) {
      const { title, description } = messages.rejected;
      console.warn(
        title[language],
        lost.map(({ target, reason }) => ({ target, reason })),
      );
      const taken = notices.find(({ reason }) => reason === 'removed');
      notify({
        tone: 'danger',
        title: title[language],
        description: taken ? noticeText(taken, language) : description[language],
      });
      return;
    }
    const [alike = []] = groupBy(notices, ({ reason, owner }) => `${reason} ${owner}`).values();
    if (alike[0])
      notify({
        title: actionTitle(alike, {}, language),
        description: noticeText(alike[0], language),
      });
  }, [rejected, language]);
}
