import type { ReactNode } from 'react';
import { useHasUnsent } from '@/store/use-delivery';
import { useStorageRefused } from '@/store/use-storage-refused';
import { Notice } from '@/ui/notice';

/** Tells someone who comes back that their details are safe, so that they do not send them twice. */
export function UnsentNotice(): ReactNode {
  const refused = useStorageRefused();
  if (!useHasUnsent()) return null;
  return (
    <Notice className="mb-5">
      O que você preencheu antes está guardado e ainda não foi enviado. O envio é automático: não é
      preciso repetir.
      {refused && ' Conecte-se logo: este navegador pode apagar os dados para liberar espaço.'}
    </Notice>
  );
}
