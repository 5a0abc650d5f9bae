import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';
import { Brand } from '../brand';
import { InstallSteps } from './install-steps';
import { SetupForm } from './setup-form';

export function SetupScreen({ prepare }: { prepare: () => Promise<boolean> }): ReactNode {
  return (
    <div className="min-h-dvh bg-surface">
      <header className="bg-ink pb-20 text-on-ink [--focus:var(--on-ink)]">
        <div className="mx-auto max-w-6xl px-4 pt-5 sm:px-8">
          <div className="flex items-center justify-between gap-4">
            <Brand />
            <Link to="/" className={buttonClass({ variant: 'onInk' })}>
              Voltar ao site
            </Link>
          </div>
          <h1 className="mt-7 text-3xl font-bold tracking-tight sm:text-4xl">
            Prepare este tablet para a feira
          </h1>
          <p className="mt-2 text-lg text-on-ink-muted">
            Instale primeiro, depois configure. Faça os dois com internet.
          </p>
        </div>
      </header>
      <main className="mx-auto -mt-12 grid max-w-6xl items-start gap-5 px-4 pb-10 sm:px-8 lg:grid-cols-2">
        <Card title="1. Instale o aplicativo">
          <InstallSteps />
        </Card>
        <Card
          title="2. Configure o tablet"
          description="Isto encerra a sessão de qualquer administrador e apaga os contatos baixados neste aparelho. Daí em diante, o aplicativo abre no modo estande."
        >
          <SetupForm prepare={prepare} />
        </Card>
      </main>
    </div>
  );
}
