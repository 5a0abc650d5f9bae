import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Lead } from '@/domain/capture/lead';
import { isRepeatedBooking, waitsForPlace } from '@/domain/capture/places';
import { addDays, dayOf, formatDay } from '@/domain/formats/time';
import { textOf } from '@/domain/people/summary';
import { isSpam, isTrashed, lacksConsultant, type Work } from '@/domain/pipeline/work';
import { useMe } from '@/store/account/signed-in';
import { Button, buttonClass } from '@/ui/button';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { actionMessages } from '../actions/messages';
import { useActions } from '../actions/use-actions';
import { detailMessages } from './messages';

/** The server's own count. */
const TRASH_DAYS = 30;

/** Says that a lead is in the trash, repeated, waitlisted, astray or suspected, with the way out of each. */
export function LeadNotices({ lead }: { lead: Lead }): ReactNode {
  const t = useMessages(detailMessages);
  const { restore, notSpam } = useMessages(actionMessages);
  const { role } = useMe();
  const language = useLanguage();
  const { change } = useActions([lead]);
  const wayOut = (label: string, work: Work): ReactNode => (
    <Button variant="secondary" onClick={() => change(work)} className="mt-2">
      {label}
    </Button>
  );
  return (
    <>
      {isTrashed(lead) && (
        <Notice tone="warning" title={t.inTrash}>
          <p>
            {lead.deleted_at
              ? t.erasedOn(formatDay(addDays(dayOf(lead.deleted_at), TRASH_DAYS), language))
              : t.erasedLater}
          </p>
          {role === 'admin' && wayOut(restore, { trashed: false })}
        </Notice>
      )}
      {isRepeatedBooking(lead) && (
        <Notice tone="warning" title={t.repeated}>
          {t.repeatedWhy}
        </Notice>
      )}
      {waitsForPlace(lead) && (
        <Notice tone="warning" title={t.waitlisted}>
          {t.waitlistedWhy}
        </Notice>
      )}
      {role === 'admin' && lacksConsultant(lead) && (
        <Notice tone="warning" title={t.missedConsultant(textOf(lead.context.consultant))}>
          <Link to="/admin/stand" className={clsx(buttonClass({ variant: 'secondary' }), 'mt-2')}>
            {t.nameConsultant}
          </Link>
        </Notice>
      )}
      {isSpam(lead) && (
        <Notice tone="warning" title={t.spam}>
          {wayOut(notSpam, { spam: false })}
        </Notice>
      )}
    </>
  );
}
