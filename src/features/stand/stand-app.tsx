import { DatabaseZap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useStand } from '@/store/stand/use-stand';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { Kiosk } from './kiosk/kiosk';
import { useParts } from './parts';
import { SetupScreen } from './setup/setup-screen';

export function StandApp(): ReactNode {
  const { signOutAfterAsking } = useParts();
  const tablet = useStand();
  const [justSetUp, setJustSetUp] = useState(false);

  if (tablet === 'loading') return <div className="min-h-dvh bg-ink" />;
  if (tablet === 'unset') {
    const prepare = async (): Promise<boolean> => {
      const signedOut = await signOutAfterAsking();
      setJustSetUp(signedOut);
      return signedOut;
    };
    return <SetupScreen prepare={prepare} />;
  }
  if (tablet !== 'failed') return <Kiosk stand={tablet} justSetUp={justSetUp} />;
  return (
    <main className="grid min-h-dvh place-items-center">
      <h1 className="sr-only">Modo estande</h1>
      <EmptyState
        icon={DatabaseZap}
        title="O armazenamento deste navegador não respondeu"
        description="O estande precisa dele para guardar contatos. Saia da navegação privada, libere espaço e abra o aplicativo de novo. Não apague os dados do site."
      >
        <Button onClick={() => location.reload()}>Tentar de novo</Button>
      </EmptyState>
    </main>
  );
}
