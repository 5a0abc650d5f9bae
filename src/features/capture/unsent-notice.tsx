import type { ReactNode } from 'react';
import { useUnsentCount } from '@/store/use-delivery';
import { Notice } from '@/ui/notice';

/** Tells someone who comes back that their details are safe, so that they do not send them twice. */
export function UnsentNotice(): ReactNode {
  const count = useUnsentCount();
  if (count === 0) return null;
  return (
    <Notice className="mb-5">
      {count === 1 ? 'Há 1 formulário preenchido' : `Há ${count} formulários preenchidos`} à espera
      de conexão. O envio é automático: não é preciso preencher de novo.
    </Notice>
  );
}
