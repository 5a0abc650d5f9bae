import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { notFoundWording } from '@/domain/content/wording';
import { useDocument } from '@/store/documents/use-document';
import { buttonClass } from '@/ui/button';

export function NotFoundPage(): ReactNode {
  const t = useDocument(notFoundWording);
  return (
    <section className="relative isolate grid h-full min-h-[85dvh] place-content-center overflow-clip bg-ink px-5 pt-36 pb-20 text-center on-ink">
      <title>{t.title}</title>

      <div className="absolute top-1/2 left-1/2 -z-1 size-200 -translate-1/2 glow opacity-70" />
      <p className="font-heading text-[clamp(7rem,26vw,13rem)]/none font-bold tracking-tighter text-brand-strong">
        404
      </p>
      <h1 className="mt-4 text-title text-heading">{t.title}</h1>
      <p className="mt-4 text-lg">{t.text}</p>
      <div className="mt-9 flex justify-center gap-3 max-sm:flex-col">
        <Link to="/" className={buttonClass({ variant: 'accent', size: 'lg' })}>
          {t.home}
        </Link>
        <Link to="/auth" className={buttonClass({ variant: 'onInk', size: 'lg' })}>
          {t.login}
        </Link>
      </div>
    </section>
  );
}
