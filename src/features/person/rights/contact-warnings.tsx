import type { ReactNode } from 'react';
import type { Person } from '@/domain/people/person';
import {
  isOptOutUnverified,
  sharedOptOut,
  type StoppedAddress,
  stoppedAddresses,
} from '@/domain/pipeline/contact-warnings';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { reopenMailbox } from '@/online/mail';
import { useChange } from '@/online/use-change';
import { Button } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { COMPACT_BUTTON } from '../compact';
import { warningMessages } from './messages';

function StoppedNotice({ lead, address, step }: StoppedAddress & { lead: string }): ReactNode {
  const t = useMessages(warningMessages);
  // The sync that follows a change brings the person's new activity.
  const { busy, send } = useChange(async () => {});
  async function reopen(): Promise<void> {
    const sure = await confirm({
      title: t.reopenTitle,
      description: t.reopenWhy(address),
      confirmLabel: t.reopenNow,
    });
    if (sure) await send(() => reopenMailbox(lead, address), t.reopened);
  }
  return (
    <Notice tone="warning" title={t.title[step]} className="p-3!">
      <p className="wrap-anywhere">{t.why[step](address)}</p>
      <Button
        variant="secondary"
        disabled={busy}
        onClick={reopen}
        className={`mt-2 ${COMPACT_BUTTON}`}
      >
        {t.reopen}
      </Button>
    </Notice>
  );
}

/** What a member must know of a person's contacts before using them. */
export function ContactWarnings({ person }: { person: Person }): ReactNode {
  const t = useMessages(warningMessages);
  const shared = sharedOptOut(person);
  return (
    <>
      {isOptedOut(person) && isOptOutUnverified(person) && (
        <Notice title={t.unverified} className="p-3!">
          {t.unverifiedWhy}
        </Notice>
      )}
      {shared.length > 0 && (
        <Notice tone="warning" title={t.shared(shared)} className="p-3!">
          {t.sharedWhy}
        </Notice>
      )}
      {stoppedAddresses(person).map((stopped) => (
        <StoppedNotice key={stopped.address} lead={person.id} {...stopped} />
      ))}
    </>
  );
}
