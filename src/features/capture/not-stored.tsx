import type { ReactNode } from 'react';
import { Notice } from '@/ui/notice';

export function NotStored(): ReactNode {
  return (
    <Notice tone="danger">
      Não foi possível guardar nem enviar seus dados. O que você digitou continua aqui: verifique a
      conexão e tente de novo.
    </Notice>
  );
}
