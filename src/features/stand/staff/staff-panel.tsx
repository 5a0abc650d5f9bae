import { Presentation } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { FairEvent } from '@/domain/site/content/events';
import type { Stand } from '@/store/meta';
import { useQueue } from '@/store/stand/use-stand';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { Tabs } from '@/ui/tabs';
import { SetupForm } from '../setup/setup-form';
import { ConsultantCard } from './consultant-card';
import { QueueCard } from './queue-card';
import { ReadinessCard } from './readiness-card';
import { RescueCard } from './rescue-card';
import { VisitorsCard } from './visitors-card';
import { WipeCard } from './wipe-card';

const TABS = [
  { value: 'today', label: 'Atendimento' },
  { value: 'readiness', label: 'Prontidão' },
  { value: 'rescue', label: 'Resgate e devolução' },
  { value: 'settings', label: 'Configuração' },
] as const;

type Tab = (typeof TABS)[number]['value'];

const TWO_COLUMNS = 'grid items-start gap-5 md:grid-cols-2';

interface StaffPanelProps {
  stand: Stand;
  event?: FairEvent;
  firstTab: Tab;
  onClose: () => void;
}

export function StaffPanel({ stand, event, firstTab, onClose }: StaffPanelProps): ReactNode {
  const [tab, setTab] = useState(firstTab);
  const queue = useQueue();
  return (
    <div className="min-h-dvh bg-surface">
      <main className="mx-auto max-w-6xl p-4 sm:p-8">
        <PageHeader
          title="Painel da equipe"
          description={`${stand.deviceName} · ${event?.name ?? stand.event}`}
          actions={
            <Button variant="accent" size="lg" icon={Presentation} onClick={onClose}>
              Abrir o estande
            </Button>
          }
        />
        {queue === null && (
          <Notice tone="danger" className="mb-5" title="O armazenamento do tablet não respondeu">
            Feche o aplicativo e abra de novo. Não apague os dados do site.
          </Notice>
        )}
        <Tabs label="Painel da equipe" tabs={TABS} value={tab} onChange={setTab}>
          {tab === 'today' && queue && (
            <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
              <VisitorsCard />
              <div className="grid gap-5">
                <QueueCard queue={queue} />
                <ConsultantCard stand={stand} />
              </div>
            </div>
          )}
          {tab === 'readiness' && <ReadinessCard event={event} />}
          {tab === 'rescue' && queue && (
            <div className={TWO_COLUMNS}>
              <RescueCard stand={stand} queue={queue} />
              <WipeCard queue={queue} />
            </div>
          )}
          {tab === 'settings' && (
            <Card title="Este tablet" description="A numeração dos contatos continua de onde está.">
              <SetupForm stand={stand} />
            </Card>
          )}
        </Tabs>
      </main>
    </div>
  );
}
