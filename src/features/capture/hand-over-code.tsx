import { QrCode as QrIcon } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import type { OutgoingLead } from '@/domain/capture/lead';
import { packLead } from '@/domain/stand/hand-over';
import { useCapturedAt } from '@/store/outbox/use-own-leads';
import { Button } from '@/ui/button';
import { QrCode } from '@/ui/qr-code';

/** The id of the lead whose code is on screen. With two there, a camera could read the wrong one. */
const useShownCode = create(() => '');

/** A code fills a phone's screen. If it goes while in view, as it does at the receipt, its lead's news takes its place. */
function reveal(figure: HTMLElement): () => void {
  figure.focus({ preventScroll: true });
  figure.scrollIntoView({ block: 'center' });
  const news = figure.closest('[data-confirmation], [role=group]')?.firstElementChild;
  const id = useShownCode.getState();
  return () => {
    const { top, bottom } = figure.getBoundingClientRect();
    const replaced = useShownCode.getState() !== id;
    if (replaced || bottom < 0 || top > innerHeight) return;
    requestAnimationFrame(() => news?.scrollIntoView({ block: 'center', behavior: 'instant' }));
  };
}

export interface HandOverProps {
  lead: OutgoingLead;
  /** The button says what it hands over, since there may be another beside it. */
  named?: boolean;
}

/** Lets a visitor with no signal pass their saved lead to the stand's staff. */
export function HandOverCode({ lead, named }: HandOverProps): ReactNode {
  const shown = useShownCode() === lead.id;
  useEffect(() => () => useShownCode.setState((id) => (id === lead.id ? '' : id), true), [lead.id]);
  const captured_at = useCapturedAt(lead.id) ?? lead.captured_at;
  const text = packLead({ ...lead, captured_at });
  if (!text) return null;
  const booking = lead.form_id === 'scheduling';
  if (!shown) {
    return (
      <Button
        variant="secondary"
        icon={QrIcon}
        onClick={() => useShownCode.setState(lead.id, true)}
      >
        {named ? `Entregar ${booking ? 'pedido' : 'contato'} no estande` : 'Entregar no estande'}
      </Button>
    );
  }
  return (
    <figure
      ref={reveal}
      tabIndex={-1}
      className="grid w-full justify-items-center gap-2 outline-none"
    >
      <QrCode
        text={text}
        label={`Código QR do seu ${booking ? 'pedido de reunião' : 'contato'}`}
        className="w-full max-w-sm rounded-xl border"
      />
      <figcaption className="text-center text-sm text-muted">
        Mostre a um consultor do estande. Ele leva seus dados, e nada fica duplicado.
      </figcaption>
    </figure>
  );
}
