import { clsx } from 'clsx';
import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { logo } from '@/domain/site/content/brand';
import { useDocument } from '@/store/documents/use-document';

const COLUMN = 'mx-auto w-full max-w-2xl px-4 sm:px-6 lg:max-w-5xl';
const FOOT_LINK = 'inline-flex min-h-11 items-center underline hover:text-heading';

export function Frame({ mark, children }: { mark: ReactNode; children: ReactNode }): ReactNode {
  const { text, onDark } = useDocument(logo);
  return (
    <div className="flex min-h-dvh flex-col bg-surface">
      <header className="bg-ink on-ink [--focus:var(--on-ink)]">
        <div className={clsx(COLUMN, 'flex min-h-16 items-center justify-between gap-4')}>
          <a
            href="/"
            className="flex min-h-11 min-w-0 items-center gap-2.5 font-heading text-xl font-bold tracking-tight text-heading"
          >
            {mark}
            <span className={onDark ? 'sr-only' : 'line-clamp-2 leading-6'}>{text}</span>
          </a>
          <p className="flex shrink-0 items-center gap-1.5 text-xs">
            <LockKeyhole aria-hidden className="size-3.5" />
            Página pessoal
          </p>
        </div>
      </header>
      <main className="flex-1">{children}</main>
      <footer className={clsx(COLUMN, 'flex justify-center gap-x-6 py-6 text-sm text-muted')}>
        <a href="/" className={FOOT_LINK}>
          Ir para o site
        </a>
        <a href="/privacidade" className={FOOT_LINK}>
          Política de privacidade
        </a>
      </footer>
    </div>
  );
}

interface OpeningProps {
  title: string;
  /** It goes under the title, on the dark ground. */
  lead?: ReactNode;
  /** The cards, which overlap that ground. */
  children: ReactNode;
}

export function Opening({ title, lead, children }: OpeningProps): ReactNode {
  return (
    <>
      <div className="bg-ink pt-5 pb-18 on-ink sm:pt-10 sm:pb-22">
        <div className={COLUMN}>
          <h1 className="text-title text-heading">{title}</h1>
          {lead}
        </div>
      </div>
      <div className={clsx(COLUMN, '-mt-10')}>{children}</div>
    </>
  );
}
