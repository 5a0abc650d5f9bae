import { clsx } from 'clsx';
import { CircleCheck, Hourglass, type LucideIcon, Smartphone, TriangleAlert } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import type { PageFormSetup } from '@/domain/capture/form-setup';
import { type DeliveryProgress, hasReceipt } from '@/store/outbox/use-delivery';
import { TONES } from '@/ui/tones';
import { type Setback, SETBACKS } from './setback';
import { SlotLabel } from './slot-label';

const LIMITED =
  'As vagas são limitadas. Se este horário lotar antes do envio, você entra na lista de espera.';

interface Look {
  icon: LucideIcon;
  tone: string;
  title: string;
  /** What happens to a lead that has no receipt, and the same in a tablet's words. */
  detail?: string;
  atStand?: string;
}

const STATES: Record<'saved' | 'received' | 'unplaced' | 'rejected', Look> = {
  saved: {
    icon: Smartphone,
    tone: TONES.info,
    title: 'Salvo neste aparelho',
    detail:
      'O envio é automático assim que houver conexão. Se fechar esta página antes disso, abra o site de novo quando estiver com internet.',
    atStand:
      'O envio é automático assim que este tablet tiver conexão. Você não precisa fazer mais nada.',
  },
  received: {
    icon: CircleCheck,
    tone: TONES.success,
    title: 'Recebido',
  },
  unplaced: {
    icon: Hourglass,
    tone: TONES.warning,
    title: 'Recebido',
  },
  rejected: {
    icon: TriangleAlert,
    tone: TONES.warning,
    title: 'Não conseguimos entregar',
    detail:
      'Seus dados continuam neste aparelho, mas o servidor não os aceitou. Fale conosco por outro canal.',
    atStand:
      'Seus dados continuam neste tablet, mas o servidor não os aceitou. Avise um consultor do estande.',
  },
};

/** What a lead is told while it has no receipt. */
export function savedMessage(setup: PageFormSetup): string {
  return 'event' in setup && setup.event.slotCapacity ? LIMITED : setup.successMessage;
}

interface ConfirmationViewProps {
  state: DeliveryProgress['state'];
  /** It waits for the receipt. A setback replaces both it and the message. */
  successTitle?: string;
  message: string;
  setback?: Setback;
  slotLabel?: ReactNode;
  /** When to expect the team's answer. */
  answerTime: string;
  stand?: boolean;
  ref?: Ref<HTMLDivElement>;
  /** What the visitor can do next. */
  children?: ReactNode;
}

/** Says exactly how far a lead has got. */
export function ConfirmationView({
  state,
  successTitle,
  message,
  setback,
  slotLabel,
  answerTime,
  stand,
  ref,
  children,
}: ConfirmationViewProps): ReactNode {
  const received = hasReceipt(state);
  const {
    icon: Icon,
    tone,
    title,
    detail,
    atStand,
  } = STATES[received ? (setback ? 'unplaced' : 'received') : state];

  return (
    <div
      ref={ref}
      tabIndex={-1}
      data-confirmation
      className={clsx(
        'mx-auto grid text-center outline-none',
        stand ? 'gap-5' : 'max-w-md gap-7 py-6',
      )}
    >
      <div role="status" className="grid justify-items-center gap-3">
        <span
          className={clsx(
            'grid place-items-center rounded-full transition-colors',
            stand ? 'size-14' : 'mb-2 size-20',
            tone,
          )}
        >
          <Icon aria-hidden className={stand ? 'size-7' : 'size-9'} />
        </span>
        <h3 className="text-2xl font-bold tracking-tight text-heading sm:text-3xl">
          {received && setback === 'full' ? 'Na lista de espera' : title}
        </h3>
        <SlotLabel
          label={slotLabel}
          setback={setback}
          className="rounded-xl bg-surface px-4 py-2"
        />
        {state !== 'rejected' && (
          <p className="text-body sm:text-lg">
            {received && !setback && !stand && (
              <span className="block font-semibold">{successTitle}</span>
            )}
            {setback ? SETBACKS[setback] : message}
          </p>
        )}
        <div className="grid gap-2 text-sm text-balance text-muted empty:hidden">
          {detail && <p>{stand ? atStand : detail}</p>}
          {answerTime && state !== 'rejected' && !stand && <p>{answerTime}</p>}
        </div>
      </div>
      <div className="grid animate-appear gap-2 empty:hidden">{children}</div>
    </div>
  );
}
