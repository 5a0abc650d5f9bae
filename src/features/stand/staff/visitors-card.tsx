import { ScanQrCode, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { NewLead } from '@/domain/capture/lead';
import { queueLead } from '@/store/outbox/queue-lead';
import { useWebhooksOf } from '@/store/outbox/use-webhooks';
import { useVisitors } from '@/store/stand/use-stand';
import { VISITOR_HOURS } from '@/store/stand/visitors';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { LeadScanner } from '@/ui/lead-scanner';
import { notify } from '@/ui/toast';
import { attempt } from '../attempt';
import { VisitorRow } from './visitor-row';

export function VisitorsCard(): ReactNode {
  const visitors = useVisitors();
  const webhooksOf = useWebhooksOf();
  const [scanning, setScanning] = useState(false);
  const [opened, setOpened] = useState<string>();
  const noting = opened ?? visitors?.[0]?.ids[0];

  const carry = (lead: NewLead): Promise<void> =>
    attempt(async () => {
      await queueLead(lead, webhooksOf(lead));
      setOpened(lead.id);
      notify({ title: 'Contato salvo neste tablet', description: String(lead.data.name ?? '') });
    });

  return (
    <Card
      title="Últimos visitantes"
      description={`Os dez mais recentes, por até ${VISITOR_HOURS} horas.`}
      actions={
        <Button variant="secondary" icon={ScanQrCode} onClick={() => setScanning(true)}>
          Ler código QR
        </Button>
      }
    >
      {visitors?.length === 0 ? (
        <EmptyState icon={UserRound} title="Nenhum visitante recente" />
      ) : (
        <ul className="divide-y border-t">
          {visitors?.map((visitor) => (
            <VisitorRow
              key={visitor.ids[0]}
              visitor={visitor}
              noting={visitor.ids[0] === noting}
              onNote={() => setOpened(visitor.ids[0] === noting ? '' : visitor.ids[0])}
            />
          ))}
        </ul>
      )}
      {scanning && <LeadScanner camera="user" onLead={carry} onClose={() => setScanning(false)} />}
    </Card>
  );
}
