import { Link } from '@tanstack/react-router';
import { CloudOff, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { notFoundWording } from '@/domain/site/content/wording';
import { useDocument } from '@/store/documents/use-document';
import { Button, buttonClass } from '@/ui/button';

/** What the server has said of an address that this device has no page for. */
export type Absence = 'asking' | 'confirmed' | 'unreachable';

const ACTIONS = 'mt-9 flex justify-center gap-3 max-sm:flex-col';

function Asking(): ReactNode {
  return (
    <div role="status" className="text-lg">
      <LoaderCircle
        aria-hidden
        className="mx-auto mb-4 size-10 text-brand-strong motion-safe:animate-spin"
      />
      Procurando a página…
      <noscript>
        <p className="mt-2 text-base">Ative o JavaScript para continuar.</p>
      </noscript>
    </div>
  );
}

function Confirmed(): ReactNode {
  const t = useDocument(notFoundWording);
  return (
    <>
      <title>{t.title}</title>
      <p className="font-heading text-[clamp(7rem,26vw,13rem)]/none font-bold tracking-tighter text-brand-strong">
        404
      </p>
      <h1 className="mt-4 text-title text-heading">{t.title}</h1>
      <p className="mt-4 text-lg">{t.text}</p>
      <div className={ACTIONS}>
        <Link to="/" className={buttonClass({ variant: 'accent', size: 'lg' })}>
          {t.home}
        </Link>
        <Link to="/auth" className={buttonClass({ variant: 'onInk', size: 'lg' })}>
          {t.login}
        </Link>
      </div>
    </>
  );
}

function Unreachable(): ReactNode {
  const t = useDocument(notFoundWording);
  return (
    <>
      <title>Sem conexão</title>
      <CloudOff aria-hidden strokeWidth={1.5} className="mx-auto size-20 text-brand-strong" />
      <h1 data-needs-connection className="mt-6 text-title text-heading">
        Esta página precisa de conexão
      </h1>
      <p className="mx-auto mt-4 max-w-lg text-lg text-balance">
        Ela não está salva neste aparelho, e não conseguimos buscá-la agora.
      </p>
      <div className={ACTIONS}>
        <Button variant="accent" size="lg" onClick={() => location.reload()}>
          Tentar de novo
        </Button>
        <Link to="/" className={buttonClass({ variant: 'onInk', size: 'lg' })}>
          {t.home}
        </Link>
      </div>
    </>
  );
}

const CONTENT = { asking: Asking, confirmed: Confirmed, unreachable: Unreachable };

export function NotFoundPage({ absence }: { absence: Absence }): ReactNode {
  const Content = CONTENT[absence];
  return (
    <section className="relative isolate grid h-full min-h-[85dvh] place-content-center overflow-clip bg-ink px-5 pt-36 pb-20 text-center on-ink">
      <div className="absolute top-1/2 left-1/2 -z-1 size-200 -translate-1/2 glow opacity-70" />
      <Content />
    </section>
  );
}
