import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { FormSetup } from '@/domain/leads/form-setup';
import { useHoldUpdates } from '@/store/browser/activity';
import { measureLead, useMeasurement } from '@/store/browser/measurement';
import { useDeliveryProgress } from '@/store/outbox/use-delivery';
import { notify } from '@/ui/toast';
import { Confirmation } from './confirmation';
import { HandOver } from './hand-over';
import type { Confirmed } from './use-submit';

/** Leaving the page cuts off a webhook or a tag's report in flight, so a redirect gives them this long. */
const GRACE_MS = 3000;

interface OutcomeProps extends Confirmed {
  success: { title: string; description: string };
  next: FormSetup['next'];
  summary?: string;
  /** Said instead of the success message until the server has answered. */
  caveat?: string;
  redirectUrl?: string;
  stand: boolean;
  /** What makes no sense for a booking that has no place. */
  actions?: ReactNode;
  children: ReactNode;
}

/** Follows a confirmed lead. The success toast and the redirect wait for the receipt. */
export function Outcome({
  lead,
  sentDirectly,
  success,
  next,
  summary,
  caveat,
  redirectUrl,
  stand,
  actions,
  children,
}: OutcomeProps): ReactNode {
  const progress = useDeliveryProgress(lead.id);
  const state = sentDirectly ?? progress.state;
  const announce = (state === 'received' || state === 'waitlisted') && !stand;
  const complete = progress.complete && !sentDirectly;
  useHoldUpdates(true);

  const onReceipt = useEffectEvent(() => {
    if (state === 'received') notify(success);
    if (!lead.context.trap) measureLead(lead.id);
  });
  useEffect(() => {
    if (announce) onReceipt();
  }, [announce]);

  useEffect(() => {
    if (!announce || !redirectUrl) return undefined;
    const leave = (): void => {
      if (navigator.onLine) location.assign(redirectUrl);
    };
    const timer = setTimeout(leave, complete && !useMeasurement.getState().started ? 0 : GRACE_MS);
    return () => clearTimeout(timer);
  }, [announce, redirectUrl, complete]);

  return (
    <Confirmation
      state={state}
      data={lead.data}
      message={(state === 'saved' && caveat) || success.description}
      summary={summary}
      next={next}
      stand={stand}
    >
      {state === 'saved' && !stand && <HandOver lead={lead} />}
      {state !== 'waitlisted' && actions}
      {children}
    </Confirmation>
  );
}
