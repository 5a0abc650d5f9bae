import { CloudOff, Link2Off } from 'lucide-react';
import { type ReactNode, useTransition } from 'react';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { ContactButton } from './consultant-card';
import { Opening } from './frame';

const SHEET = 'rounded-2xl border bg-page shadow-card';

export function Loading(): ReactNode {
  return (
    <Opening title="Sua página">
      <div role="status" className={`${SHEET} grid gap-4 p-6`}>
        <span className="sr-only">Abrindo sua página…</span>
        {['h-5 w-2/5', 'h-4 w-4/5', 'h-4 w-3/5', 'h-11'].map((size) => (
          <div key={size} className={`${size} animate-pulse rounded-lg bg-line`} />
        ))}
      </div>
    </Opening>
  );
}

/** It is the same whatever is wrong with the link, as the server's answer is. */
export function DeadLink(): ReactNode {
  return (
    <Opening title="Este link não abre mais">
      <div className={SHEET}>
        <EmptyState
          icon={Link2Off}
          title="Peça um novo ao seu consultor"
          description="Para proteger seus dados, os links vencem e podem ser trocados. Se você copiou o endereço, confira se ele veio inteiro."
        >
          <ContactButton message="Olá! O link da minha página não abre. Podem me enviar outro?" />
        </EmptyState>
      </div>
    </Opening>
  );
}

interface UnreadProps {
  isOffline: boolean;
  reload: () => Promise<void>;
}

export function Unread({ isOffline, reload }: UnreadProps): ReactNode {
  const [isTrying, start] = useTransition();
  return (
    <Opening title={isOffline ? 'Sem conexão' : 'Não foi possível abrir'}>
      <div className={SHEET}>
        <EmptyState
          icon={CloudOff}
          title={isOffline ? 'Sua página precisa de internet' : 'Algo falhou do nosso lado'}
          description={
            isOffline
              ? 'Ela não fica guardada neste aparelho. Confira a conexão e tente de novo.'
              : 'Tente de novo em instantes, com o mesmo link.'
          }
        >
          <Button disabled={isTrying} onClick={() => start(reload)}>
            {isTrying ? 'Tentando…' : 'Tentar de novo'}
          </Button>
        </EmptyState>
      </div>
    </Opening>
  );
}
