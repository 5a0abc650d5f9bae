import { useLiveQuery } from 'dexie-react-hooks';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { packRescue, RESCUE_FILE } from '@/domain/leads/rescue-file';
import { textOf } from '@/domain/leads/summary';
import { dayOf, formatDateTime } from '@/domain/time';
import { writeVersionedFile } from '@/domain/versioned-file';
import { db } from '@/store/database';
import { closeDeliveries, retryDelivery } from '@/store/outbox/outbox';
import { type OutboxLead, type Delivery, SUPABASE } from '@/store/records';
import { Button } from '@/ui/button';
import { download } from '@/ui/download';
import { useLanguage, useMessages } from '@/ui/language';
import { messages } from './messages';
import { LISTED, WaitingItem, WaitingList } from './waiting';

async function exportWaiting(): Promise<void> {
  const ids = (await db.deliveries.orderBy('id').keys()) as string[];
  const captures = await db.captures.bulkGet([...new Set(ids)]);
  const waiting = captures.filter((capture) => capture !== undefined);
  const file = writeVersionedFile(RESCUE_FILE, packRescue('', waiting, Date.now()));
  download(file, `vitrine-pendentes-${dayOf(Date.now())}.json`);
}

function Row({ delivery, capture }: { delivery: Delivery; capture?: OutboxLead }): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const { id, destination, state, reason, failure } = delivery;
  const webhook = destination !== SUPABASE;
  const run = (): Promise<void> => closeDeliveries(db, [id], destination);
  return (
    <WaitingItem
      title={textOf(capture?.data?.name) || t.lead}
      detail={[
        capture && formatDateTime(capture.captured_at, language),
        webhook ? t.toWebhook(destination) : t.toServer,
      ].join(' · ')}
      why={{
        rejection: reason,
        cause: webhook && failure?.kind === 'network' ? t.webhookUnreachable : undefined,
        failure,
      }}
      onRetry={() => retryDelivery(db, id, destination)}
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
  const waiting = useLiveQuery(async () => {
    // In reverse order of state, the rejected come before the pending.
    const deliveries = await db.deliveries.orderBy('state').reverse().limit(LISTED).toArray();
    const captures = await db.captures.bulkGet(deliveries.map(({ id }) => id));
    return { deliveries, captures, total: await db.deliveries.count() };
  });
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
      {waiting?.deliveries.map((delivery, at) => (
        <Row
          key={delivery.id + delivery.destination}
          delivery={delivery}
          capture={waiting.captures[at]}
        />
      ))}
    </WaitingList>
  );
}
