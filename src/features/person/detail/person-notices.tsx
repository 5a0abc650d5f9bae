import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Lead } from '@/domain/capture/lead';
import { holdsPlace, isRepeatedBooking, waitsForPlace } from '@/domain/capture/places';
import { addDays, dayOf, formatDay } from '@/domain/formats/time';
import { evidenceLost } from '@/domain/people/evidence';
import { bookingLeadsOf, leadsOf, type Person } from '@/domain/people/person';
import { textOf } from '@/domain/people/summary';
import { answerNews, flagSpam, type Gesture } from '@/domain/pipeline/gestures';
import { setTrashed } from '@/domain/pipeline/record-gestures';
import { isFlagged, isSpam, isTrashed, lacksConsultant, workText } from '@/domain/pipeline/work';
import { causeMessages } from '@/domain/sync/causes';
import { useMe } from '@/store/account/signed-in';
import { useConflicts } from '@/store/edits/use-actions';
import { useLabels } from '@/store/leads/use-labels';
import { Button, buttonClass } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { actionMessages } from '../actions/messages';
import { useActions } from '../actions/use-actions';
import { COMPACT_BUTTON } from '../compact';
import { detailMessages } from './messages';

/** The server's own count. */
const TRASH_DAYS = 30;

/** Says that a person has a conflict, is in the trash, has news, is waitlisted, astray or suspected, with the way out of each. */
export function PersonNotices({ person }: { person: Person }): ReactNode {
  const t = useMessages(detailMessages);
  const causes = useMessages(causeMessages);
  const { restore, notSpam } = useMessages(actionMessages);
  const { role } = useMe();
  const labels = useLabels();
  const { run } = useActions([person]);
  const leads = leadsOf<Lead>(person);
  const bookings = bookingLeadsOf(person);
  const astray = role === 'admin' && leads.find((lead) => lacksConsultant(person, lead));
  const news = workText(person, 'news');
  const conflict = useConflicts().find(({ action }) =>
    leads.some(({ id }) => id === action.target),
  );
  const cause = conflict?.changed?.cause;
  const wayOut = (label: string, gesture: Gesture): ReactNode => (
    <Button variant="secondary" onClick={() => run(gesture)} className="mt-2">
      {label}
    </Button>
  );
  return (
    <>
      {conflict && (
        <Notice tone="warning" title={t.conflict}>
          {t.conflictWhy(cause ? causes[cause] : t.conflictCause)}
        </Notice>
      )}
      {isTrashed(person) && (
        <Notice tone="warning" title={t.inTrash}>
          <p>
            {person.deleted_at
              ? t.erasedOn(
                  formatDay(addDays(dayOf(person.deleted_at), TRASH_DAYS), labels.language),
                )
              : t.erasedLater}
          </p>
          {evidenceLost([person], labels.language).map((warning) => (
            <p key={warning} className="mt-1">
              {warning}
            </p>
          ))}
          {role === 'admin' && wayOut(restore, setTrashed(false))}
        </Notice>
      )}
      {/* An opt-out has a notice of its own. */}
      {news && news !== 'optedOut' && (
        <Notice
          title={labels.value('news', news)}
          className="flex-nowrap! gap-x-0! p-3!"
          action={
            <Button
              variant="secondary"
              onClick={() => run(answerNews)}
              className={`-ml-6 whitespace-nowrap ${COMPACT_BUTTON}`}
            >
              {t.markSeen}
            </Button>
          }
        >
          {t.newsWhy(labels.value('newsAt', person.work.newsAt))}
        </Notice>
      )}
      {bookings.some(isRepeatedBooking) && bookings.some(holdsPlace) && (
        <Notice tone="warning" title={t.repeated}>
          {t.repeatedWhy}
        </Notice>
      )}
      {bookings.some(waitsForPlace) && (
        <Notice tone="warning" title={t.waitlisted}>
          {t.waitlistedWhy}
        </Notice>
      )}
      {astray && (
        <Notice tone="warning" title={t.missedConsultant(textOf(astray.context.consultant))}>
          <Link to="/admin/stand" className={clsx(buttonClass({ variant: 'secondary' }), 'mt-2')}>
            {t.nameConsultant}
          </Link>
        </Notice>
      )}
      {leads.some(isFlagged) && (
        <Notice tone="warning" title={isSpam(person) ? t.spam : t.someSpam}>
          {wayOut(notSpam, flagSpam(false))}
        </Notice>
      )}
    </>
  );
}
