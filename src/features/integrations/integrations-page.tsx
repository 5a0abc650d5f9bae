import { Plus, Webhook } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatAgo } from '@/domain/formats/time';
import { type Destination, DELIVERY_STATES, hasOpenQuestion } from '@/domain/sync/destinations';
import { listDestinations } from '@/online/destinations';
import { NotLoaded } from '@/online/not-loaded';
import { useAnswer } from '@/online/use-answer';
import { syncNow } from '@/store/sync-status';
import { useServerNow } from '@/store/use-today';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { CardRow, CardRows } from '@/ui/card-rows';
import { EmptyState } from '@/ui/empty-state';
import { useLanguage, useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { DestinationDrawer } from './destination-drawer';
import { DestinationForm, type Editing } from './destination-form';
import { DeviceWebhooks } from './device-webhooks';
import { GoogleConversionsCard } from './google-conversions-card';
import { MailCard } from './mail/mail-card';
import { HEALTH_TONES, messages } from './messages';
import { SourcesCard } from './sources/sources-card';

function Row({ destination, onOpen }: { destination: Destination; onOpen: () => void }): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const now = useServerNow();
  const { name, health, waiting, failed, delivered_at } = destination;
  const facts = [
    delivered_at
      ? t.lastDelivery(formatAgo(Date.parse(delivered_at), now, language))
      : t.noDelivery,
    waiting > 0 && t.waiting(waiting),
    failed > 0 && t.failed(failed),
  ];
  const isAsking = hasOpenQuestion(destination) && HEALTH_TONES[health] !== 'danger';
  const badge = isAsking ? (
    <Badge tone="warning">{DELIVERY_STATES.unconfirmed.label[language]}</Badge>
  ) : (
    <Badge tone={HEALTH_TONES[health]}>{t.health[health]}</Badge>
  );
  return <CardRow title={name} facts={facts} badge={badge} onOpen={onOpen} />;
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

  const add = (
    <Button variant="secondary" icon={Plus} disabled={!destinations} onClick={() => setEditing({})}>
      {t.add}
    </Button>
  );
  return (
    <>
      <PageHeader title={t.title} description={t.description} />
      <div className="grid grid-cols-1 gap-6">
        <SourcesCard />
        <Card title={t.server} description={t.serverWhy} actions={add} className="overflow-clip">
          {destinations?.length ? (
            <CardRows>
              {destinations.map((listed) => (
                <Row key={listed.id} destination={listed} onOpen={() => setOpenId(listed.id)} />
              ))}
            </CardRows>
          ) : destinations ? (
            <EmptyState icon={Webhook} title={t.none} description={t.noneWhy} />
          ) : (
            <NotLoaded title={t.notLoaded} error={error} reload={reload} />
          )}
        </Card>
        <MailCard />
        <GoogleConversionsCard />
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
