import { type ReactNode, useEffect, useState } from 'react';
import type { CandidateProps } from '@/domain/candidate/candidate';
import type { CandidateCof, Receipt } from '@/domain/cof/cof';
import { addDays, dayOf, formatDay } from '@/domain/formats/time';
import { COF_DAYS } from '@/domain/pipeline/stage-rules';
import { forgetCofProgress } from '@/store/browser/cof-progress';
import { Card } from '@/ui/card';
import { Fold } from '@/ui/fold';
import { Notice } from '@/ui/notice';
import { Received } from './received';
import { Steps } from './steps';

type Sending = CandidateCof['sending'];

interface FirstDayProps {
  day: string;
  receipts: Receipt[];
  mayRestart: boolean;
}

function FirstDay({ day, receipts, mayRestart }: FirstDayProps): ReactNode {
  const delivered = addDays(day, -COF_DAYS);
  const isDeclared = !receipts.some(({ confirmed_at }) => dayOf(confirmed_at) === delivered);
  return (
    <div className="rounded-xl bg-brand-soft p-4 text-sm">
      <p>
        Primeiro dia para assinar ou pagar{' '}
        <strong className="block font-heading text-2xl text-heading">{formatDay(day, 'pt')}</strong>
      </p>
      <p className="mt-1">
        A lei dá a você pelo menos 10 dias para ler a COF antes de qualquer contrato, pré-contrato
        ou taxa.
        {isDeclared &&
          ` Eles contam de ${formatDay(delivered, 'pt')}, o dia da entrega que a nossa equipe registrou.`}
        {mayRestart &&
          ' Se você ainda não assinou nem pagou, eles recomeçam quando confirmar a nova versão.'}
      </p>
    </div>
  );
}

/** It shows nothing until the COF has been sent. */
export function CofCard({ token, candidate: { cof }, reload }: CandidateProps): ReactNode {
  // The receipt shows at once, even if the page cannot be read again just then.
  const [fresh, setFresh] = useState<Receipt>();
  const unlisted = fresh && !cof.receipts.some(({ id }) => id === fresh.id) ? [fresh] : [];
  const receipts = [...unlisted, ...cof.receipts];
  const isOpen = (sent: Sending): boolean =>
    sent !== null && !receipts.some(({ sent_at }) => sent_at === sent.sent_at);
  const sending = isOpen(cof.sending) ? cof.sending : null;

  // A version that they were looking at must not turn into another without a word.
  const [seen, setSeen] = useState<{ now: Sending; before: Sending }>({
    now: sending,
    before: null,
  });
  if (seen.now?.id !== sending?.id) setSeen({ now: sending, before: seen.now });
  const replaced = sending && isOpen(seen.before) ? seen.before : null;

  const isAwaited = sending !== null;
  useEffect(() => {
    if (!isAwaited) forgetCofProgress();
  }, [isAwaited]);

  const latest = sending ? undefined : receipts[0];
  const earlier = receipts.filter((receipt) => receipt !== latest);
  if (!sending && !latest && !cof.withdrawn) return null;
  // Until the page has been read again, its day is from before the fresh receipt.
  const firstDay = cof.signing_from && unlisted.length === 0 && (
    <FirstDay day={cof.signing_from} receipts={receipts} mayRestart={isAwaited} />
  );
  return (
    <Card
      title="Circular de Oferta de Franquia (COF)"
      description={
        sending &&
        `“${sending.version}” traz as condições da franquia. Confirmar o recebimento não obriga você a assinar nem a pagar nada.`
      }
    >
      <div className="grid grid-cols-1 gap-4">
        <div role="status" className="empty:hidden">
          {replaced && (
            <Notice tone="warning">
              A versão “{replaced.version}” foi substituída. Siga os passos para receber a nova.
            </Notice>
          )}
          {cof.withdrawn && (
            <Notice tone="warning">
              A última versão enviada a você foi retirada e não precisa mais ser confirmada. Fale
              com seu consultor para receber a que está em vigor.
            </Notice>
          )}
        </div>
        {sending && (
          <Steps
            key={sending.id}
            {...{ token, sending, reload }}
            onConfirmed={(receipt) => {
              setFresh(receipt);
              void reload();
            }}
          />
        )}
        {sending && firstDay}
        {latest && (
          <Received
            key={latest.id}
            token={token}
            receipt={latest}
            isFresh={latest.id === fresh?.id}
          >
            {firstDay}
          </Received>
        )}
        {earlier.length > 0 && (
          <Fold title={`Versões recebidas antes (${earlier.length})`} className="border-t pt-2">
            <div className="grid grid-cols-1 gap-6 pt-2">
              {earlier.map((receipt) => (
                <Received key={receipt.id} token={token} receipt={receipt} />
              ))}
            </div>
          </Fold>
        )}
      </div>
    </Card>
  );
}
