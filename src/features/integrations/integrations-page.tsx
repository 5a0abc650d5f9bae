import { ChevronRight, Hourglass, Plus, Webhook } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Destination } from '@/domain/destinations';
import { formatAgo } from '@/domain/time';
import { listDestinations } from '@/online/destinations';
import { NotLoaded } from '@/online/not-loaded';
import { useAnswer } from '@/online/use-answer';
import { syncNow } from '@/store/sync-status';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { useLanguage, useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { DestinationDrawer } from './destination-drawer';
import { DestinationForm, type Editing } from './destination-form';
import { DeviceWebhooks } from './device-webhooks';
import { messages } from './messages';

const HEALTH_TONES = {
  working: 'success',
  failing: 'warning',
  stalled: 'danger',
  disabled: 'danger',
} as const;

function Row({ destination, onOpen }: { destination: Destination; onOpen: () => void }): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const { name, health, waiting, failed, delivered_at } = destination;
  const facts = [
    delivered_at ? t.lastDelivery(formatAgo(Date.parse(delivered_at), language)) : t.noDelivery,
    waiting > 0 && t.waiting(waiting),
    failed > 0 && t.failed(failed),
  ];
  return (
    <li>
      <button
        type="button"
        onClick={onOpen}
        className="flex w-full items-center gap-3 px-5 py-3 text-left -outline-offset-2 hover:bg-surface sm:px-6"
      >
        <span className="min-w-0 flex-1">
          <span className="block truncate font-medium text-heading">{name}</span>{' '}
          <span className="block text-sm text-muted">{facts.filter(Boolean).join(' · ')}</span>
        </span>{' '}
        <Badge tone={HEALTH_TONES[health]}>{t.health[health]}</Badge>
        <ChevronRight aria-hidden className="size-4 shrink-0 text-muted" />
      </button>
    </li>
  );
}

export function IntegrationsPage(): ReactNode {
  const t = useMessages(messages);
  const {
    answer: destinations,
    error,
    reload,
  } = useAnswer(listDestinations, (all) =>
    all.some(({ waiting, health }) => waiting && health === 'working'),
  );
  const [openId, setOpenId] = useState<string>();
  const [editing, setEditing] = useState<Editing>();
  const open = destinations?.find(({ id }) => id === openId);

  async function showSaved(id: string): Promise<void> {
    await Promise.all([reload(), syncNow()]);
    setEditing(undefined);
    setOpenId(id);
  }

  return (
    <>
      <PageHeader
        title={t.title}
        description={t.description}
        actions={
          <Button icon={Plus} disabled={!destinations} onClick={() => setEditing({})}>
            {t.add}
          </Button>
        }
      />
      <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-[3fr_2fr]">
        <Card title={t.server} description={t.serverWhy} className="overflow-clip">
          {destinations?.length ? (
            <ul className="-mx-5 -mb-5 divide-y border-t sm:-mx-6 sm:-mb-6">
              {destinations.map((listed) => (
                <Row key={listed.id} destination={listed} onOpen={() => setOpenId(listed.id)} />
              ))}
            </ul>
          ) : destinations ? (
            <EmptyState icon={Webhook} title={t.none} description={t.noneWhy} />
          ) : error ? (
            <NotLoaded title={t.notLoaded} error={error} reload={reload} />
          ) : (
            <EmptyState icon={Hourglass} title={t.loading} />
          )}
        </Card>
        <DeviceWebhooks onMove={destinations && setEditing} />
      </div>
      {editing && (
        <DestinationForm {...editing} onSaved={showSaved} onClose={() => setEditing(undefined)} />
      )}
      {open && !editing && (
        <DestinationDrawer
          destination={open}
          reload={reload}
          onEdit={() => setEditing({ id: open.id, start: open })}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </>
  );
}
