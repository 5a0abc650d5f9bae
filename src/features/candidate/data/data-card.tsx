import { BellOff, FileText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { CandidateProps } from '@/domain/candidate/candidate';
import { mailLink } from '@/domain/formats/links';
import type { Sheet } from '@/domain/formats/sheet';
import { contacts } from '@/domain/site/content/contacts';
import { readOwnData, setContact } from '@/online/own-data';
import { PrintableSheet } from '@/online/printable-sheet';
import { useDocument } from '@/store/documents/use-document';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { confirm } from '@/ui/confirm';
import { Notice } from '@/ui/notice';
import { useRequest } from './use-request';

const LINK = 'font-semibold wrap-anywhere text-brand-strong underline';

/** A candidate's rights: a copy of their data, an end to being contacted, and how to ask for the rest. */
export function DataCard({ token, candidate, reload }: CandidateProps): ReactNode {
  const { email, sample } = useDocument(contacts);
  const { busy, problem, send } = useRequest();
  const [sheet, setSheet] = useState<Sheet>();
  // The server's yes shows even if the page then fails to reload.
  const [answered, setAnswered] = useState<{ over: unknown; isOptedOut: boolean }>();
  const isOptedOut = answered?.over === candidate ? answered.isOptedOut : candidate.opted_out;

  async function showCopy(): Promise<void> {
    const [own, { dataSheet }] = await Promise.all([
      readOwnData(token),
      import('@/domain/people/data-sheet'),
    ]);
    setSheet(dataSheet(own, { meetings: candidate.meetings.map(({ plan }) => plan) }));
  }

  function choose(wanted: boolean): Promise<void> {
    return send(async () => {
      await setContact(token, wanted);
      setAnswered({ over: candidate, isOptedOut: !wanted });
      await reload();
    });
  }

  async function optOut(): Promise<void> {
    const sure = await confirm({
      title: 'Parar de receber contato?',
      description:
        'A nossa equipe deixa de ligar e de enviar mensagens e e-mails. Você pode mudar de ideia nesta página.',
      warnings: candidate.meetings.some(({ state }) => state !== 'cancelled')
        ? ['A sua reunião continua marcada. Se não puder ir, avise a nossa equipe.']
        : [],
      confirmLabel: 'Não quero mais contato',
      cancelLabel: 'Voltar',
    });
    if (sure) await choose(false);
  }

  return (
    <Card title="Seus dados" description="Veja o que você nos informou e decida se quer contato.">
      <div className="grid grid-cols-1 gap-3">
        <div aria-live="polite" className="empty:hidden">
          {isOptedOut && (
            <Notice tone="neutral" title="Você pediu para não receber mais contato">
              A nossa equipe não vai ligar nem escrever para você.
            </Notice>
          )}
        </div>
        {problem && <Notice tone="danger">{problem}</Notice>}
        <div className="flex flex-wrap gap-2 *:grow">
          <Button
            variant="secondary"
            icon={FileText}
            disabled={busy}
            onClick={() => send(showCopy)}
          >
            Ver cópia dos meus dados
          </Button>
          <Button
            variant="secondary"
            icon={isOptedOut ? undefined : BellOff}
            disabled={busy}
            onClick={isOptedOut ? () => choose(true) : optOut}
          >
            {isOptedOut ? 'Quero voltar a receber contato' : 'Não quero mais contato'}
          </Button>
        </div>
        <p className="text-sm text-muted">
          Para corrigir ou excluir os seus dados,{' '}
          {email && !sample ? (
            <>
              escreva para{' '}
              <a href={mailLink(email)} className={LINK}>
                {email}
              </a>
            </>
          ) : (
            'fale com a nossa equipe'
          )}
          . Saiba mais na{' '}
          <a href="/privacidade" className={LINK}>
            Política de Privacidade
          </a>
          .
        </p>
      </div>
      {sheet && <PrintableSheet sheet={sheet} onClose={() => setSheet(undefined)} />}
    </Card>
  );
}
