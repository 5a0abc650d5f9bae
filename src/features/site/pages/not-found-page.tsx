import { Link, useLocation } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { buttonClass } from '@/ui/button';

export function NotFoundPage(): ReactNode {
  const pathname = useLocation({ select: (location) => location.pathname });
  useEffect(() => console.error('404: página não encontrada:', pathname), [pathname]);
  return (
    <section className="relative isolate grid h-full min-h-[85dvh] place-content-center overflow-clip bg-ink px-5 pt-36 pb-20 text-center on-ink">
      <title>Página não encontrada</title>

      <div className="absolute top-1/2 left-1/2 -z-1 size-200 -translate-1/2 glow opacity-70" />
      <p className="font-heading text-[clamp(7rem,26vw,13rem)]/none font-bold tracking-tighter text-brand-strong">
        404
      </p>
      <h1 className="mt-4 text-title text-heading">Página não encontrada</h1>
      <p className="mt-4 text-lg">A página que você procura não existe ou foi movida.</p>
      <div className="mt-9 flex justify-center gap-3 max-sm:flex-col">
        <Link to="/" className={buttonClass({ variant: 'accent', size: 'lg' })}>
          Voltar para Home
        </Link>
        <Link to="/auth" className={buttonClass({ variant: 'onInk', size: 'lg' })}>
          Fazer login
        </Link>
      </div>
    </section>
  );
}
