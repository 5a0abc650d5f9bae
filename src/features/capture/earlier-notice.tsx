import type { ReactNode } from 'react';
import { useEarlierDelivery } from '@/store/use-delivery';
import { useStorageRefused } from '@/store/use-storage-refused';
import { Notice } from '@/ui/notice';

/** Tells someone who comes back what became of their details, so that they do not send them twice. */
export function EarlierNotice({ justConfirmed }: { justConfirmed: boolean }): ReactNode {
  const refused = useStorageRefused();
  const { form, state } = useEarlierDelivery() ?? {};
  const earlier = form === 'scheduling' ? 'O seu pedido de reunião' : 'O seu contato';
  return (
    <div aria-live="polite" className="not-empty:mb-5">
      {state === 'saved' && (
        <Notice>
          {earlier} está guardado e ainda não foi enviado. O envio é automático: não é preciso
          repetir.
          {refused && ' Conecte-se logo: este navegador pode apagar os dados para liberar espaço.'}
        </Notice>
      )}
      {state === 'received' && !justConfirmed && (
        <Notice tone="success" title="Recebido">
          {earlier} chegou à nossa equipe. Não é preciso repetir.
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
