import { inLanguage, type Language } from '@/domain/language';
import type { Notice, NoticeReason } from '@/domain/sync/notices';
import { messages } from './messages';

/** What a notice tells its author. */
export function noticeText({ reason, owner }: Notice, language: Language): string {
  const t = inLanguage(messages, language);
  const texts: Record<NoticeReason, string> = {
    erased: t.lostToErasure,
    expired: t.lostToExpiry,
    withdrawn: t.lostToWithdrawal,
    removed: t.lostToOwner(owner),
    missing_upload: t.lostPicture,
    passed_on: t.passedOn(owner),
    known: t.known,
    barred: t.barred,
    spared: t.spared,
  };
  return texts[reason as NoticeReason];
}
