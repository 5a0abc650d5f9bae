import { Download, MessageCircle } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { FormSetup } from '@/domain/capture/form-setup';
import type { LeadData } from '@/domain/capture/lead';
import { measureLead, useMeasurement } from '@/store/browser/measurement';
import { hasReceipt, useDeliveryProgress } from '@/store/outbox/use-delivery';
import { buttonClass } from '@/ui/button';
import { CalendarButton } from './calendar-button';
import type { Confirmed } from './confirmation';
import { OtherUnsent } from './earlier-leads';
import { HandOver } from './hand-over';
import { setbackOf, type ShownFair } from './setback';

/** Leaving the page cuts off a webhook or a tag's report in flight, so a redirect gives them this long. */
export const GRACE_MS = 3000;

function introduction({ name, city, email }: LeadData): string {
  const details = [name && `Nome: ${name}`, city && `Cidade: ${city}`, email && `E-mail: ${email}`];
  return ['Olá! Preenchi o formulário do site e quero saber mais sobre a franquia.', ...details]
    .filter(Boolean)
    .join('\n');
}

interface NextStepsProps extends Confirmed {
  next: FormSetup['next'];
  fair?: ShownFair;
  redirectUrl?: string;
}

/** What follows a confirmation on the site. The tags' report and the redirect wait for the receipt. */
export function NextSteps({ lead, slot, next, fair, redirectUrl }: NextStepsProps): ReactNode {
  const { state, complete } = useDeliveryProgress(lead.id);
  const received = hasReceipt(state);
  const keepsSlot = state !== 'rejected' && !setbackOf(state, slot, fair);

  const onReceipt = useEffectEvent(() => {
    if (!lead.context.trap) measureLead(lead.id);
  });
  useEffect(() => {
    if (received) onReceipt();
  }, [received]);

  useEffect(() => {
    if (!received || !redirectUrl) return undefined;
    const leave = (): void => {
      if (navigator.onLine) location.assign(redirectUrl);
    };
    const timer = setTimeout(leave, complete && !useMeasurement.getState().started ? 0 : GRACE_MS);
    return () => clearTimeout(timer);
  }, [received, redirectUrl, complete]);

  return (
    <>
      {next.chatUrl && (
        <a
          href={`${next.chatUrl}?text=${encodeURIComponent(introduction(lead.data))}`}
          target="_blank"
          rel="noreferrer"
          className={buttonClass()}
        >
          <MessageCircle aria-hidden className="size-4.5" />
          {received ? next.whatsappButton : 'Enviar também pelo WhatsApp'}
        </a>
      )}
      {next.presentationUrl && (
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
      {state === 'saved' && <HandOver lead={lead} />}
      {slot && fair && keepsSlot && <CalendarButton id={lead.id} slot={slot} fair={fair} />}
      <OtherUnsent id={lead.id} fair={fair} />
    </>
  );
}
