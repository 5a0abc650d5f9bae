import type { ReactNode } from 'react';
import type { Messages } from '@/domain/language';
import type { Destination } from '@/domain/sync/destinations';
import { Button } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';

const messages = {
  question: { pt: 'Os envios estão chegando?', en: 'Are the posts arriving?' },
  why: (host: string) => ({
    pt: `O destino respondeu com um redirecionamento para ${host}. Alguns, como o Google Apps Script, fazem isso depois de guardar o envio. Veja lá se os envios “A confirmar” chegaram. A sua resposta vale também para os próximos.`,
    en: `The destination answered with a redirect to ${host}. Some, such as Google Apps Script, do that after storing the post. Look there for the “Unconfirmed” posts. Your answer also holds for those to come.`,
  }),
  yes: { pt: 'Sim, chegaram', en: 'Yes, they arrived' },
  no: { pt: 'Não chegaram', en: 'They did not' },
  counts: (host: string) => ({
    pt: `Um redirecionamento para ${host} conta como entrega.`,
    en: `A redirect to ${host} counts as delivered.`,
  }),
  fails: (host: string) => ({
    pt: `Um redirecionamento para ${host} conta como falha.`,
    en: `A redirect to ${host} counts as a failure.`,
  }),
  change: { pt: 'Mudar', en: 'Change' },
  count: { pt: 'Contar como entrega', en: 'Count as delivered' },
  fail: { pt: 'Contar como falha', en: 'Count as a failure' },
  changeWhy: {
    pt: 'Isso vale também para os envios que já tiveram essa resposta.',
    en: 'This also holds for the posts that have already had that answer.',
  },
} satisfies Messages;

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
