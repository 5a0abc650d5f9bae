import { clsx } from 'clsx';
import {
  CircleCheckBig,
  Download,
  Hourglass,
  MessageCircle,
  Smartphone,
  TriangleAlert,
} from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { FormSetup } from '@/domain/leads/form-setup';
import type { LeadData } from '@/domain/leads/lead';
import type { DeliveryProgress } from '@/store/outbox/use-delivery';
import { buttonClass } from '@/ui/button';
import { TONES } from '@/ui/tones';
import { TapShield } from './tap-shield';

const STATES = {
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
    icon: CircleCheckBig,
    tone: TONES.success,
    title: 'Recebido',
    detail: 'Seus dados chegaram à nossa equipe.',
    atStand: undefined,
  },
  waitlisted: {
    icon: Hourglass,
    tone: TONES.warning,
    title: 'Na lista de espera',
    detail:
      'Recebemos seu pedido, mas este horário está lotado. Nossa equipe vai falar com você para propor outro.',
    atStand: undefined,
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

function introduction({ name, city, email }: LeadData): string {
  const details = [name && `Nome: ${name}`, city && `Cidade: ${city}`, email && `E-mail: ${email}`];
  return ['Olá! Preenchi o formulário do site e quero saber mais sobre a franquia.', ...details]
    .filter(Boolean)
    .join('\n');
}

interface ConfirmationProps {
  state: DeliveryProgress['state'];
  data: LeadData;
  message: string;
  /** What was asked for, such as a booking's day and time. */
  summary?: string;
  next: FormSetup['next'];
  stand: boolean;
  /** What the visitor can do next. */
  children: ReactNode;
}

/** Says exactly how far a lead has got, and changes by itself when it gets further. */
export function Confirmation({
  state,
  data,
  message,
  summary,
  next,
  stand,
  children,
}: ConfirmationProps): ReactNode {
  const { icon: Icon, tone, title, detail, atStand } = STATES[state];
  const undelivered = state === 'saved' || state === 'rejected';
  const panel = useRef<HTMLDivElement>(null);

  // The form that held the focus is gone, and this panel is much shorter than it was.
  useLayoutEffect(() => {
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: 'center', behavior: 'instant' });
  }, []);

  return (
    <div
      ref={panel}
      tabIndex={-1}
      className={clsx(
        'mx-auto grid animate-appear text-center outline-none',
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
        <h3 className="text-2xl font-bold tracking-tight text-heading sm:text-3xl">{title}</h3>
        {summary && (
          <p className="rounded-xl bg-surface px-4 py-2 font-semibold text-balance text-heading">
            {summary}
          </p>
        )}
        {(state === 'saved' || state === 'received') && (
          <p className="text-lg text-body">{message}</p>
        )}
        <p className="text-sm text-muted">{(stand && atStand) || detail}</p>
        {next.answerTime && state !== 'rejected' && !stand && (
          <p className="text-sm font-medium text-heading">{next.answerTime}</p>
        )}
      </div>
      <div className="grid gap-2 empty:hidden">
        {next.chatUrl && !stand && (
          <a
            href={`${next.chatUrl}?text=${encodeURIComponent(introduction(data))}`}
            target="_blank"
            rel="noreferrer"
            className={buttonClass()}
          >
            <MessageCircle aria-hidden className="size-4.5" />
            {undelivered ? 'Enviar também pelo WhatsApp' : next.whatsappButton}
          </a>
        )}
        {next.presentationUrl && !stand && (
          <a
            href={next.presentationUrl}
            target="_blank"
            rel="noreferrer"
            className={buttonClass({ variant: 'secondary' })}
          >
            <Download aria-hidden className="size-4.5" />
            {next.presentationButton}
          </a>
        )}
        {children}
      </div>
      <TapShield />
    </div>
  );
}
