import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { firstName } from '@/domain/formats/text';
import { confirmation } from '@/domain/site/content/confirmation';
import { useDocument } from '@/store/documents/use-document';
import { buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';
import { Notice } from '@/ui/notice';
import { CofCard } from './cof/cof-card';
import { ConsultantCard } from './consultant-card';
import { DataCard } from './data/data-card';
import { Opening } from './frame';
import { Meetings } from './meetings';
import { NextSteps, Progress } from './progress';
import { DeadLink, Loading, Unread } from './states';
import { useCandidate } from './use-candidate';

/** A wide screen has two columns, unless the first would be empty. */
const COLUMNS =
  'grid max-w-2xl grid-cols-1 items-start gap-4 lg:has-[>:first-child>section]:max-w-none lg:has-[>:first-child>section]:grid-cols-[minmax(0,1fr)_22rem]';
const CARDS = 'contents grid-cols-1 gap-4 lg:has-[section]:grid';

function Presentation(): ReactNode {
  const { presentationUrl, presentationButton } = useDocument(confirmation);
  if (!presentationUrl) return null;
  return (
    <Card title="Conheça a franquia" description="Para ler com calma e anotar suas perguntas.">
      <a
        href={presentationUrl}
        target="_blank"
        rel="noreferrer"
        className={`${buttonClass({ variant: 'secondary' })} w-full`}
      >
        <Download aria-hidden className="size-4.5 shrink-0" />
        {presentationButton}
      </a>
    </Card>
  );
}

export function OwnPage({ token }: { token: string }): ReactNode {
  const { candidate, failure, reload } = useCandidate(token);
  // A COF that awaits them comes first, and does not jump away as they confirm it.
  const [isCofFirst, setCofFirst] = useState(false);
  if (candidate?.cof.sending && !isCofFirst) setCofFirst(true);
  if (failure === 'dead') return <DeadLink />;
  if (!candidate)
    return failure ? <Unread isOffline={failure === 'network'} reload={reload} /> : <Loading />;

  const parts = { token, candidate, reload };
  const name = firstName(candidate.name);
  return (
    <Opening title={name ? `Olá, ${name}` : 'Olá!'} lead={<Progress candidate={candidate} />}>
      <div className={COLUMNS}>
        <div className={CARDS}>
          <div role="status" className="empty:hidden">
            {failure && (
              <Notice tone="warning">
                Não foi possível atualizar a página. O que você vê pode ter mudado.
              </Notice>
            )}
          </div>
          {!isCofFirst && <Meetings {...parts} />}
          <CofCard {...parts} />
          {isCofFirst && <Meetings {...parts} />}
          <NextSteps candidate={candidate} />
        </div>
        <div className={CARDS}>
          <ConsultantCard candidate={candidate} />
          <div className="order-2 grid grid-cols-1 gap-4">
            <Presentation />
            <DataCard {...parts} />
          </div>
        </div>
      </div>
    </Opening>
  );
}
