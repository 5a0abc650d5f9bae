import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { dayOf, formatDateTime } from '@/domain/formats/time';
import { writeVersionedFile } from '@/domain/formats/versioned-file';
import { textOf } from '@/domain/people/summary';
import { packRescue, RESCUE_FILE } from '@/domain/stand/rescue-file';
import { discardDelivery } from '@/store/lead-removal';
import { retryDelivery } from '@/store/outbox/outbox';
import { useWaitingDeliveries, waitingLeads } from '@/store/outbox/use-waiting';
import { type OutboxLead, type Delivery, SUPABASE } from '@/store/records';
import { serverNow } from '@/store/use-today';
import { Button } from '@/ui/button';
import { download } from '@/ui/download';
import { useLanguage, useMessages } from '@/ui/language';
import { messages } from './messages';
import { LISTED, WaitingItem, WaitingList } from './waiting';

async function exportWaiting(): Promise<void> {
  const file = writeVersionedFile(RESCUE_FILE, packRescue('', await waitingLeads(), serverNow()));
  download(file, `vitrine-pendentes-${dayOf(serverNow())}.json`);
}

function Row({ delivery, lead }: { delivery: Delivery; lead?: OutboxLead }): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const { id, destination, state, reason, failure } = delivery;
  const webhook = destination !== SUPABASE;
  const run = (): Promise<void> => discardDelivery(id, destination);
  return (
    <WaitingItem
      title={textOf(lead?.data?.name) || t.lead}
      detail={[
        lead && formatDateTime(lead.captured_at, language),
        webhook ? t.toWebhook(destination) : t.toServer,
      ].join(' · ')}
      why={{
        rejection: reason,
        cause: webhook && failure?.kind === 'network' ? t.webhookUnreachable : undefined,
        failure,
      }}
      onRetry={() => retryDelivery(id, destination)}
      // A confirmed lead that the server may still take cannot be thrown away.
      discard={
        webhook || state === 'rejected'
          ? { warning: webhook ? t.discardWebhook : t.discardLead, run }
          : undefined
      }
    />
  );
}

export function WaitingDeliveries(): ReactNode {
  const t = useMessages(messages);
  const waiting = useWaitingDeliveries(LISTED);
  return (
    <WaitingList
      title={t.submissions}
      total={waiting?.total ?? 0}
      action={
        <Button variant="secondary" icon={Download} onClick={exportWaiting}>
          {t.export}
        </Button>
      }
    >
      {waiting?.first.map(({ delivery, lead }) => (
        <Row key={delivery.id + delivery.destination} delivery={delivery} lead={lead} />
      ))}
    </WaitingList>
  );
}
