import type { ReactNode } from 'react';
import type { Destination } from '@/domain/sync/destinations';
import { Button } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { catalogue, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';

const messages = catalogue({
  pt: {
    question: 'Os envios estão chegando?',
    why: (host: string) =>
      `O destino respondeu com um redirecionamento para ${host}. Alguns, como o Google Apps Script, fazem isso depois de guardar o envio. Veja lá se os envios “A confirmar” chegaram. A sua resposta vale também para os próximos.`,
    yes: 'Sim, chegaram',
    no: 'Não chegaram',
    counts: (host: string) => `Um redirecionamento para ${host} conta como entrega.`,
    fails: (host: string) => `Um redirecionamento para ${host} conta como falha.`,
    change: 'Mudar',
    count: 'Contar como entrega',
    fail: 'Contar como falha',
    changeWhy: 'Isso vale também para os envios que já tiveram essa resposta.',
  },
  en: {
    question: 'Are the posts arriving?',
    why: (host) =>
      `The destination answered with a redirect to ${host}. Some, such as Google Apps Script, do that after storing the post. Look there for the “Unconfirmed” posts. Your answer also holds for those to come.`,
    yes: 'Yes, they arrived',
    no: 'They did not',
    counts: (host) => `A redirect to ${host} counts as delivered.`,
    fails: (host) => `A redirect to ${host} counts as a failure.`,
    change: 'Change',
    count: 'Count as delivered',
    fail: 'Count as a failure',
    changeWhy: 'This also holds for the posts that have already had that answer.',
  },
});

interface RedirectQuestionProps {
  redirect: Destination['redirects'][number];
  busy: boolean;
  onAnswer: (received: boolean) => void;
}

/** Asks what a destination's redirect means, and afterwards lets the answer be changed. */
export function RedirectQuestion({ redirect, busy, onAnswer }: RedirectQuestionProps): ReactNode {
  const t = useMessages(messages);
  const { host, received } = redirect;

  async function change(): Promise<void> {
    const confirmLabel = received ? t.fail : t.count;
    if (await confirm({ title: `${confirmLabel}?`, description: t.changeWhy, confirmLabel }))
      onAnswer(!received);
  }

  if (received === null) {
    return (
      <Notice tone="warning" title={t.question}>
        <p className="wrap-anywhere">{t.why(host)}</p>
        <div className="mt-3 grid gap-2 sm:flex">
          <Button variant="secondary" disabled={busy} onClick={() => onAnswer(true)}>
            {t.yes}
          </Button>
          <Button variant="secondary" disabled={busy} onClick={() => onAnswer(false)}>
            {t.no}
          </Button>
        </div>
      </Notice>
    );
  }
  return (
    <div className="flex items-center gap-3 text-sm text-muted">
      <p className="min-w-0 flex-1 wrap-anywhere">{received ? t.counts(host) : t.fails(host)}</p>
      <Button variant="ghost" disabled={busy} onClick={change}>
        {t.change}
      </Button>
    </div>
  );
}
