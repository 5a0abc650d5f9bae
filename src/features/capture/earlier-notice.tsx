import type { ReactNode } from 'react';
import { formatDateTime } from '@/domain/time';
import { useStorageRefused } from '@/store/browser/use-storage-refused';
import { useEarlierDelivery } from '@/store/outbox/use-delivery';
import { Notice } from '@/ui/notice';

/** Tells someone who comes back what became of their details, so that they do not send them twice. */
export function EarlierNotice(): ReactNode {
  const refused = useStorageRefused();
  const { state, lead } = useEarlierDelivery() ?? {};
  // It gives the lead's time, because the form below may hold another person's unsent answers.
  const earlier =
    lead &&
    `${lead.form_id === 'scheduling' ? 'O pedido de reunião' : 'O contato'} de ${formatDateTime(lead.captured_at, 'pt')}`;
  return (
    <div aria-live="polite" className="not-empty:mb-5">
      {state === 'saved' && (
        <Notice>
          {earlier} está guardado e ainda não foi enviado. O envio é automático: não é preciso
          repeti-lo.
          {refused && ' Conecte-se logo: este navegador pode apagar os dados para liberar espaço.'}
        </Notice>
      )}
      {state === 'received' && (
        <Notice tone="success" title="Recebido">
          {earlier} chegou à nossa equipe.
        </Notice>
      )}
      {state === 'rejected' && (
        <Notice tone="warning" title="Não conseguimos entregar">
          {earlier} não foi aceito pelo servidor. Fale conosco por outro canal.
        </Notice>
      )}
    </div>
  );
}
