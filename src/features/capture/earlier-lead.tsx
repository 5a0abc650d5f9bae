import { clsx } from 'clsx';
import { CircleCheck, Hourglass, Smartphone, TriangleAlert } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import { hasReceipt } from '@/store/outbox/use-delivery';
import { buttonClass } from '@/ui/button';
import { TONES } from '@/ui/tones';
import { CalendarButton } from './calendar-button';
import { HandOver } from './hand-over';
import { SETBACKS } from './setback';
import { SlotLabel } from './slot-label';
import type { Earlier } from './use-earlier-leads';

const LOOKS = {
  saved: {
    icon: Smartphone,
    tone: TONES.info,
    title: 'salvo neste aparelho',
    news: 'ainda não foi enviado. O envio é automático: não é preciso repeti-lo.',
  },
  received: {
    icon: CircleCheck,
    tone: TONES.success,
    title: 'recebido',
    news: 'chegou à nossa equipe.',
  },
  unplaced: { icon: Hourglass, tone: TONES.warning, title: 'a combinar', news: '' },
  rejected: {
    icon: TriangleAlert,
    tone: TONES.warning,
    title: 'não entregue',
    news: 'não foi aceito pelo servidor. Fale conosco por outro canal.',
  },
};

interface EarlierLeadProps extends Earlier {
  /** A phone shows only its title and slot. */
  folded?: boolean;
  className?: string;
}

/** What became of one contact or booking that this visitor sent before. */
export function EarlierLead({
  lead,
  state,
  setback,
  fair,
  folded,
  className,
}: EarlierLeadProps): ReactNode {
  const titleId = useId();
  const { id, slot, context } = lead;
  const booking = lead.form_id === 'scheduling';
  const answered = hasReceipt(state);
  const {
    icon: Icon,
    tone,
    title,
    news,
  } = LOOKS[answered ? (setback ? 'unplaced' : 'received') : state];
  const stands = slot && !setback && state !== 'rejected';
  // A contact gives its time, since the form may hold another person's answers. A booking's would read as the meeting's.
  const subject = booking
    ? 'Seu pedido'
    : `O que você preencheu em ${formatDateTime(lead.captured_at, 'pt')}`;
  const detail = folded && 'max-sm:hidden';

  return (
    <div
      role="group"
      aria-labelledby={titleId}
      className={clsx('grid gap-3 text-left text-sm', className)}
    >
      <div className="flex gap-2.5">
        <span className={clsx('grid size-7 shrink-0 place-items-center rounded-full', tone)}>
          <Icon aria-hidden className="size-4" />
        </span>
        <div className="grid min-w-0 gap-0.5 pt-1 text-body">
          <p id={titleId} className="font-bold text-heading">
            {booking ? 'Pedido de reunião' : 'Contato'} {title}
          </p>
          <SlotLabel label={slot?.label} setback={setback} />
          <p className={clsx(detail)}>
            {stands && answered
              ? 'Se nossa equipe combinar outro horário com você, vale o combinado.'
              : news && `${subject} ${news}`}{' '}
            {setback && SETBACKS[setback]}
          </p>
        </div>
      </div>
      <div className={clsx('flex flex-wrap gap-2 *:grow empty:hidden', detail)}>
        {state === 'saved' && <HandOver lead={lead} named />}
        {stands && fair && <CalendarButton id={id} slot={slot} fair={fair} />}
        {stands && !fair && (
          <a
            href={`/${context.event}#agendamento`}
            className={buttonClass({ variant: 'secondary' })}
          >
            Ver na página da feira
          </a>
        )}
      </div>
    </div>
  );
}
