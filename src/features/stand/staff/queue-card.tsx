import { clsx } from 'clsx';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import { describeFailure, describeRejection } from '@/domain/sync/failure-texts';
import { useStorageRefused } from '@/store/browser/use-storage-refused';
import { retryDelivery } from '@/store/outbox/outbox';
import { SUPABASE } from '@/store/records';
import type { Queue } from '@/store/stand/queue';
import { syncNow, useLaneStatus } from '@/store/sync-status';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Notice } from '@/ui/notice';
import { notify } from '@/ui/toast';
import { TONES } from '@/ui/tones';
import { attempt } from '../attempt';
import { contacts, describeVisitor } from './wording';

export function QueueCard({ queue }: { queue: Queue }): ReactNode {
  const status = useLaneStatus('submissions');
  const refused = useStorageRefused();
  const oldest = queue.unsent.find(({ receivedAt }) => receivedAt === undefined);
  const counts = [
    ['Captados', queue.captured, 'info'],
    ['Recebidos', queue.received, 'success'],
    ['Pendentes', queue.pending, queue.pending > 0 ? 'warning' : 'neutral'],
  ] as const;

  const retry = async (): Promise<void> => {
    for (const { lead } of queue.rejected) await retryDelivery(lead.id, SUPABASE);
    await syncNow();
    notify({ title: 'Sincronização solicitada' });
  };

  return (
    <Card title="Contatos deste tablet" description="Recebido é o que o servidor já confirmou.">
      <div className="grid gap-4 text-sm">
        <ul className="grid grid-cols-3 gap-2 sm:gap-3">
          {counts.map(([label, count, tone]) => (
            <li key={label} className={clsx('rounded-2xl py-5 text-center', TONES[tone])}>
              <b className="block text-4xl tracking-tight tabular-nums sm:text-5xl">{count}</b>{' '}
              <span className="font-medium">{label}</span>
            </li>
          ))}
        </ul>
        {oldest ? (
          <p>
            <b className="block text-heading">Pendente mais antigo</b> {describeVisitor(oldest)}
          </p>
        ) : (
          <p>Nenhum contato pendente.</p>
        )}
        {queue.awaitingRating > 0 && <p>Avaliação por enviar: {contacts(queue.awaitingRating)}.</p>}
        {queue.awaitingWebhook > 0 && (
          <p>À espera do webhook: {contacts(queue.awaitingWebhook)}.</p>
        )}
        {queue.pending + queue.awaitingRating > 0 && status?.failure && (
          <p className="text-muted">
            Última tentativa em {formatDateTime(status.at, 'pt')}.{' '}
            {describeFailure(status.failure, 'pt')}
          </p>
        )}
        {refused && queue.unprotected > 0 && (
          <Notice tone="warning" title="O navegador pode apagar os pendentes">
            Ele recusou o armazenamento protegido. Conecte o tablet ou exporte o arquivo de resgate.
          </Notice>
        )}
        {queue.rejected.map(({ lead, reason }) => (
          <Notice key={lead.id} tone="danger" title={`Recusado: ${describeVisitor(lead)}`}>
            {describeRejection(reason ?? '', 'pt')} Continua neste tablet e entra no arquivo de
            resgate.
          </Notice>
        ))}
        <Button size="lg" icon={RefreshCw} onClick={() => attempt(retry)}>
          Sincronizar agora
        </Button>
      </div>
    </Card>
  );
}
