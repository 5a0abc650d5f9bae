import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { PageFormSetup } from '@/domain/capture/form-setup';
import type { NewLead } from '@/domain/capture/lead';
import type { AskedSlot } from '@/domain/capture/slots';
import { useHoldUpdates } from '@/store/browser/activity';
import { hasReceipt, useDeliveryProgress } from '@/store/outbox/use-delivery';
import { ConfirmationView, savedMessage } from './confirmation-view';
import { presentConfirmation } from './present-confirmation';
import { setbackOf, type ShownFair } from './setback';

/** What follows a confirmation waits this long, so that the news itself is painted first. */
export const PAINT_FIRST_MS = 100;

export interface Confirmed {
  lead: NewLead;
  slot?: AskedSlot;
  /** The page has already shown it as saved, and its visitor may have moved on. */
  shown?: boolean;
}

interface ConfirmationProps extends Confirmed {
  setup: PageFormSetup;
  successTitle: string;
  fair?: ShownFair;
  stand: boolean;
  /** What the visitor can do next. */
  children: ReactNode;
}

/** A lead's confirmation, which changes by itself as the lead gets further. */
export function Confirmation({
  lead,
  slot,
  shown,
  setup,
  fair,
  children,
  ...view
}: ConfirmationProps): ReactNode {
  const { state } = useDeliveryProgress(lead.id);
  const panel = useRef<HTMLDivElement>(null);
  useHoldUpdates(true);
  const [painted, setPainted] = useState(shown || view.stand);
  useEffect(() => {
    const timer = setTimeout(setPainted, PAINT_FIRST_MS, true);
    return () => clearTimeout(timer);
  }, []);
  useLayoutEffect(() => {
    if (!shown) presentConfirmation(panel.current!);
    else if (document.activeElement === document.body)
      panel.current?.focus({ preventScroll: true });
  }, [shown]);

  return (
    <ConfirmationView
      {...view}
      ref={panel}
      state={state}
      message={hasReceipt(state) ? setup.successMessage : savedMessage(setup)}
      setback={setbackOf(state, slot, fair)}
      slotLabel={slot?.label}
      answerTime={setup.next.answerTime}
    >
      {painted && children}
    </ConfirmationView>
  );
}
