import { type ReactNode, useEffect, useState } from 'react';
import type { CandidateProps } from '@/domain/candidate/candidate';
import type { CandidateCof, Receipt } from '@/domain/cof/cof';
import { forgetCofProgress } from '@/store/browser/cof-progress';
import { Card } from '@/ui/card';
import { Fold } from '@/ui/fold';
import { Notice } from '@/ui/notice';
import { Received } from './received';
import { Steps } from './steps';

type Sending = CandidateCof['sending'];

/** It shows nothing until the COF has been sent. */
export function CofCard({ token, candidate: { cof }, reload }: CandidateProps): ReactNode {
  // The receipt shows at once, even if the page cannot be read again just then.
  const [fresh, setFresh] = useState<Receipt>();
  const unlisted = fresh && !cof.receipts.some(({ id }) => id === fresh.id) ? [fresh] : [];
  const receipts = [...unlisted, ...cof.receipts];
  const isOpen = (sent: Sending): boolean =>
    sent !== null && !receipts.some(({ sent_at }) => sent_at === sent.sent_at);
  const sending = isOpen(cof.sending) ? cof.sending : null;

  // A version that they were looking at must not vanish, or turn into another, without a word.
  const [seen, setSeen] = useState<{ now: Sending; before: Sending }>({
    now: sending,
    before: null,
  });
  if (seen.now?.id !== sending?.id) setSeen({ now: sending, before: seen.now });
  const gone = isOpen(seen.before) ? seen.before : null;

  const isAwaited = sending !== null;
  useEffect(() => {
    if (!isAwaited) forgetCofProgress();
  }, [isAwaited]);

  const latest = sending ? undefined : receipts[0];
  const earlier = receipts.filter((receipt) => receipt !== latest);
  if (!sending && !latest && !gone) return null;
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
          {gone && (
            <Notice tone="warning">
              {sending
                ? `A versão “${gone.version}” foi substituída. Siga os passos para receber a nova.`
                : `A versão “${gone.version}” foi retirada e não precisa mais ser confirmada. Fale com seu consultor.`}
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
        {latest && (
          <Received
            key={latest.id}
            token={token}
            receipt={latest}
            isLatest
            isFresh={latest.id === fresh?.id}
          />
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
