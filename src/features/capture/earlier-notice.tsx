import type { ReactNode } from 'react';
import { formatDateTime } from '@/domain/time';
import { useStorageRefused } from '@/store/browser/use-storage-refused';
import { useEarlierDelivery } from '@/store/outbox/use-earlier-delivery';
import { Notice } from '@/ui/notice';
import { HandOver } from './hand-over';

/** Tells someone who comes back what became of their details, so that they do not send them twice. */
export function EarlierNotice(): ReactNode {
  const refused = useStorageRefused();
  const { state, lead } = useEarlierDelivery() ?? {};
  // It gives the lead's time, because the form below may hold another person's unsent answers.
  const earlier =
    lead &&
    `${lead.form_id === 'scheduling' ? 'O pedido de reunião' : 'O contato'} de ${formatDateTime(lead.captured_at, 'pt')}`;
  return (
    <>
      {state === 'saved' && (
        <Notice>
          {earlier} está guardado e ainda não foi enviado. O envio é automático: não é preciso
          repeti-lo.
          {refused && ' Conecte-se logo: este navegador pode apagar os dados para liberar espaço.'}
        </Notice>
      )}
      {state === 'saved' && lead && !lead.context.device_id && <HandOver lead={lead} />}
      {state === 'waitlisted' && (
        <Notice tone="warning" title="Na lista de espera">
          {earlier} chegou, mas o horário estava lotado. Nossa equipe vai propor outro.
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
    </>
  );
}
