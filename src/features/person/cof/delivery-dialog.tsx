import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { numberedDay } from '@/domain/formats/day-numbers';
import { formatDay } from '@/domain/formats/time';
import type { PersonSummary } from '@/domain/people/summary';
import { workText } from '@/domain/pipeline/work';
import { useToday } from '@/store/use-today';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/form-dialog';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { stageMessages } from '../stage/messages';
import { hasHappened, StageDayField } from '../stage/stage-day-field';
import { cofMessages } from './messages';
import { useCofOffer } from './use-cof-offer';

interface DeliveryDialogProps {
  people: readonly [PersonSummary, ...PersonSummary[]];
  /** With it, the dialog also offers to send the COF, where that has been set up. */
  onSend?: () => void;
  /** With it, the declaration can be taken away. */
  onRemove?: () => void;
  onAnswer: (day?: string) => void;
}

/** Asks for the day of a declared delivery. The law counts from it, so a slip of the hand must not set it. */
export function DeliveryDialog(props: DeliveryDialogProps): ReactNode {
  const { people, onSend, onRemove, onAnswer } = props;
  const t = useMessages(cofMessages);
  const { record } = useMessages(stageMessages);
  const today = useToday();
  const [[first], isOne] = [people, people.length === 1];
  const offer = useCofOffer(first);
  const held = isOne ? workText(first, 'cofDate') : '';
  const [day, setDay] = useState(hasHappened(held, today) ? held : today);
  const [checked, setChecked] = useState(false);
  const isOffered = offer && onSend && isOne;
  const language = useLanguage();
  const proven = isOne ? first.receipts?.at(-1) : undefined;
  return (
    <FormDialog
      title={t.deliveryTitle}
      description={
        isOne
          ? first.name || undefined
          : [t.several(people.length), offer && t.oneByOne].filter(Boolean).join(' ')
      }
      submitLabel={record}
      otherButton={
        onRemove && (
          <Button variant="secondary" onClick={onRemove}>
            {t.withdrawDeclaration}
          </Button>
        )
      }
      onSubmit={() => (hasHappened(day, today) ? onAnswer(day) : setChecked(true))}
      onClose={() => onAnswer()}
    >
      {isOffered && (
        <div className="flex flex-wrap items-center gap-3 rounded-xl bg-brand-soft p-4 text-sm">
          <div className="min-w-0 flex-1 basis-48">
            <h3 className="font-semibold text-heading">{t.withProof}</h3>
            <p>{offer.obstacle ?? t.withProofWhy}</p>
          </div>
          {!offer.obstacle && (
            <Button icon={Send} onClick={onSend}>
              {t.send}
            </Button>
          )}
        </div>
      )}
      <div className="text-sm">
        {isOffered && <h3 className="font-semibold text-heading">{t.byHand}</h3>}
        {proven === undefined ? (
          <p>{t.byHandWhy}</p>
        ) : (
          <Notice tone="warning">{t.overReceipt(formatDay(numberedDay(proven), language))}</Notice>
        )}
      </div>
      <StageDayField
        field="cofDate"
        arrived={isOne ? first.day : ''}
        {...{ day, checked }}
        onChange={setDay}
      />
    </FormDialog>
  );
}
