import { Link } from '@tanstack/react-router';
import { ArrowLeft, CloudOff, PencilLine, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';

const PROMISES = [
  { icon: UsersRound, text: 'Todos os leads do site e da feira em um só lugar' },
  { icon: PencilLine, text: 'Textos, preços, cores e imagens nas suas mãos' },
  { icon: CloudOff, text: 'Depois de entrar, o painel funciona até sem internet' },
];

export function AuthFrame({
  brand,
  children,
}: {
  brand: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="grid min-h-dvh grid-rows-[auto_1fr] lg:grid-cols-[5fr_6fr] lg:grid-rows-1">
      <title>Painel Administrativo</title>
      <header className="relative isolate flex flex-col justify-between overflow-hidden bg-ink px-6 py-3 text-on-ink [--focus:var(--brand-bright)] lg:p-12">
        <div
          aria-hidden
          className="absolute -top-56 -right-56 -z-10 hidden size-140 rounded-full border-[5rem] border-ink-raised lg:block"
        />
        <div className="flex on-ink">{brand}</div>
        <div className="hidden max-w-md lg:block">
          <p className="font-heading text-4xl leading-tight font-bold tracking-tight text-balance">
            Do primeiro contato ao contrato assinado.
          </p>
          <ul className="mt-8 grid gap-4 text-on-ink-muted">
            {PROMISES.map(({ icon: Icon, text }) => (
              <li key={text} className="flex items-center gap-4">
                <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-ink-raised text-brand-bright">
                  <Icon aria-hidden className="size-5" />
                </span>
                {text}
              </li>
            ))}
          </ul>
        </div>
      </header>
      <main className="mx-auto w-full max-w-md px-6 py-8 sm:pt-[14dvh]">
        <Link
          to="/"
          className="mb-4 inline-flex min-h-11 items-center gap-2 text-sm font-medium text-muted hover:text-heading"
        >
          <ArrowLeft aria-hidden className="size-4" />
          Voltar ao site
        </Link>
        <h1 className="text-3xl font-bold tracking-tight text-heading">Painel Administrativo</h1>
        <p className="mt-2 text-muted">Acesso da equipe que cuida do site e dos leads.</p>
        <div className="mt-6 grid gap-4">{children}</div>
      </main>
    </div>
  );
}
