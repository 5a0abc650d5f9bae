import type { ReactNode } from 'react';
import { Button } from '@/ui/button';

export function RouteError(): ReactNode {
  return (
    <div role="alert" className="mx-auto grid min-h-[60dvh] max-w-md content-center gap-4 p-6">
      <h1 className="text-2xl font-bold text-heading">Não foi possível abrir esta página</h1>
      <p>Verifique a conexão e tente de novo. O que já foi salvo neste aparelho continua aqui.</p>
      <Button onClick={() => location.reload()}>Tentar de novo</Button>
    </div>
  );
}
