import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasLostLink } from '@/domain/candidate/link-contacts';
import { deliveryOf, lastSending, versionFor } from '@/domain/cof/progress';
import { isSomeoneElse, type Signer, signersOf } from '@/domain/cof/signers';
import { formatDay } from '@/domain/formats/time';
import type { Person } from '@/domain/people/person';
import type { PersonSummary } from '@/domain/people/summary';
import { modelOf } from '@/domain/pipeline/deal';
import { setField } from '@/domain/pipeline/gestures';
import { earliestSigning, earlyCommitments } from '@/domain/pipeline/stage-rules';
import { isOpen, workText } from '@/domain/pipeline/work';
import { useTeam } from '@/store/account/signed-in';
import { useToday } from '@/store/use-today';
import { ask } from '@/ui/ask';
import { Button } from '@/ui/button';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { useActions } from '../actions/use-actions';
import { COMPACT_BUTTON } from '../compact';
import { Section } from '../detail/section';
import { DeliveryDialog } from './delivery-dialog';
import { cofMessages } from './messages';
import { ReceiptButton } from './receipt-button';
import { SendDialog } from './send-dialog';
import { SendingSteps } from './sending-steps';
import { useCofOffer } from './use-cof-offer';

interface CofSectionProps {
  person: Person;
  summary: PersonSummary;
}

/** The day that the ten days count from, what stands behind it, and whatever was signed or paid too soon. */
function Delivery({ summary }: { summary: PersonSummary }): ReactNode {
  const t = useMessages(cofMessages);
  const language = useLanguage();
  const early = earlyCommitments(summary, useToday());
  const earliest = earliestSigning(summary);
  if (!earliest) return early.length > 0 && <Notice tone="warning">{t.noCof}</Notice>;
  const from = formatDay(earliest, language);
  const day = formatDay(workText(summary, 'cofDate'), language);
  return (
    <>
      <div>
        <p className="text-sm font-medium text-heading">{t.earliest(from)}</p>
        <p className="text-xs text-muted">
          {t.earliestWhy}{' '}
          {deliveryOf(summary) === 'declared' &&
            (summary.receipts?.length ? t.declaredOver(day) : t.declaredOn(day))}
        </p>
      </div>
      {early.map((field) => (
        <Notice key={field} tone="warning">
          {t.tooEarly[field](from)}
        </Notice>
      ))}
    </>
  );
}

function ConfirmedBy({ signer }: { signer: Signer }): ReactNode {
  const t = useMessages(cofMessages);
  const { name, email, day, isOtherName, isOtherEmail, isDoubtfulEmail } = signer;
  const text = t.confirmedBy(name, email, formatDay(day, useLanguage()));
  if (!isSomeoneElse(signer))
    return (
      <p className="text-xs wrap-anywhere text-muted">
        {text} {isDoubtfulEmail && <span className="text-warning-strong">{t.doubtfulEmail}</span>}
      </p>
    );
  return (
    <Notice tone="warning" title={text}>
      {isOtherName && t.otherName} {isOtherEmail && t.otherEmail}
    </Notice>
  );
}

/** Everything about a person's COF: sending it, its progress, its receipt, and a delivery declared by hand. */
export function CofSection({ person, summary }: CofSectionProps): ReactNode {
  const t = useMessages(cofMessages);
  const { run } = useActions([summary]);
  const inForce = useTeam()?.cofs ?? [];
  const offer = useCofOffer(summary);
  const delivery = deliveryOf(summary);
  const sending = lastSending(person.activities);
  const received = signersOf(person);
  const latest = received.at(-1);
  const isReceived = (id: string): boolean =>
    received.some((signer) => signer.receipt.data.version_id === id && !isSomeoneElse(signer));
  const theirs = versionFor(modelOf(summary), inForce);
  const isAwaited = sending !== undefined && !sending.received;
  // Someone who has confirmed the version for their model has nothing more to be sent.
  const isDue = theirs ? !isReceived(theirs.id) : inForce.some(({ id }) => !isReceived(id));

  function aboutVersion(): string | undefined {
    if (!sending || !isOpen(summary)) return undefined;
    const isInForce = inForce.some(({ id }) => id === sending.versionId);
    if (theirs && isDue && theirs.id !== sending.versionId)
      return isInForce ? t.another(theirs.name) : t.newer(theirs.name);
    return isAwaited && !isInForce ? t.outOfForce : undefined;
  }

  function whyUnreachable(): string | undefined {
    if (!isAwaited) return undefined;
    if (sending.email !== summary.email) return t.misaddressed(sending.email);
    return hasLostLink(person) ? t.linkEnded : undefined;
  }

  async function declare(): Promise<void> {
    // Without the declaration, the latest receipt counts again.
    const proven = latest?.day ?? '';
    const day = await ask<string>((answer) => (
      <DeliveryDialog
        people={[summary]}
        onRemove={delivery === 'declared' ? () => answer(proven) : undefined}
        onAnswer={answer}
      />
    ));
    if (day !== undefined) await run(setField('cofDate', day));
  }

  const versionNote = aboutVersion();
  const unreachable = whyUnreachable();
  return (
    <Section title={t.title}>
      {!delivery && !isAwaited && (
        <p className="text-sm text-muted">{received.length > 0 ? t.undated : t.notDelivered}</p>
      )}
      <Delivery summary={summary} />
      {latest && <ConfirmedBy signer={latest} />}
      {unreachable ? (
        <Notice tone="warning">{unreachable}</Notice>
      ) : (
        sending && <SendingSteps person={person} sending={sending} />
      )}
      {versionNote && <Notice>{versionNote}</Notice>}
      <div className="flex flex-wrap gap-2">
        {offer && isDue && !offer.obstacle && (
          <Button
            variant="secondary"
            icon={Send}
            className={COMPACT_BUTTON}
            onClick={() => ask((answer) => <SendDialog person={summary} onAnswer={answer} />)}
          >
            {(isAwaited || (latest && isSomeoneElse(latest))) && !versionNote
              ? t.sendAgain
              : t.send}
          </Button>
        )}
        {received.length > 0 && <ReceiptButton personId={person.id} />}
        <Button variant="secondary" className={COMPACT_BUTTON} onClick={declare}>
          {delivery === 'declared' ? t.redeclare : t.declare}
        </Button>
      </div>
      {isDue && offer?.obstacle && <p className="text-xs text-muted">{offer.obstacle}</p>}
    </Section>
  );
}
