import { BadgeCheck, FileCheck, FileClock, FilePen, Moon, TriangleAlert } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { deliveryOf } from '@/domain/cof/progress';
import { firstName } from '@/domain/formats/text';
import { formatDay } from '@/domain/formats/time';
import { stageSince } from '@/domain/people/history';
import type { Labels } from '@/domain/people/labels';
import type { PersonSummary } from '@/domain/people/summary';
import { daysSince, idleDays } from '@/domain/pipeline/idle';
import { earliestSigning, earlyCommitments } from '@/domain/pipeline/stage-rules';
import { isOpen, stageOf, workText } from '@/domain/pipeline/work';
import { useMessages } from '@/ui/language';
import { TemperatureMark } from '@/ui/lead-badges';
import { DealValue } from '../facts/deal-value';
import { NextStepText } from '../facts/next-step-text';
import { BareName, News } from '../facts/person-name';
import { boardMessages } from './messages';

export interface CardFaceProps {
  person: PersonSummary;
  labels: Labels;
  now: string;
}

const LINE = 'flex min-w-0 items-center gap-1.5 [&>svg]:size-3.5 [&>svg]:shrink-0';

/** What needs doing about them, or why they were lost. */
function Standing(props: CardFaceProps): ReactNode {
  const { person, now } = props;
  const t = useMessages(boardMessages);
  const idle = idleDays(person, now);
  if (person.work.news) return <News {...props} />;
  if (stageOf(person) === 'lost')
    return <span className="truncate">{workText(person, 'lostReason')}</span>;
  if (idle === 0) return <NextStepText {...props} />;
  return (
    <span className={`${LINE} font-semibold text-warning-strong`}>
      <Moon aria-hidden />
      <span className="truncate">{t.idleFor(idle)}</span>
    </span>
  );
}

/** Whether they may sign or pay yet. */
function Wait({ person, labels, now, from }: CardFaceProps & { from: string }): ReactNode {
  const t = useMessages(boardMessages);
  if (earlyCommitments(person, now).length > 0)
    return (
      <span className={`${LINE} font-semibold text-warning-strong`}>
        <TriangleAlert aria-hidden /> <span className="truncate">{t.tooEarly}</span>
      </span>
    );
  return from <= now ? (
    <span className={`${LINE} font-semibold text-success-strong`}>
      <BadgeCheck aria-hidden /> <span className="truncate">{t.maySign}</span>
    </span>
  ) : (
    <span className={`${LINE} text-body`}>
      <FileClock aria-hidden />
      <span className="truncate">{t.signsFrom(formatDay(from, labels.language).slice(0, 5))}</span>
    </span>
  );
}

function Signing(props: CardFaceProps): ReactNode {
  const { person } = props;
  const t = useMessages(boardMessages);
  const from = stageOf(person) === 'cof' && earliestSigning(person);
  if (!from) return null;
  const isConfirmed = deliveryOf(person) === 'confirmed';
  return (
    <>
      <span className={LINE}>
        {isConfirmed ? <FileCheck aria-hidden /> : <FilePen aria-hidden />}
        <span className="truncate">{isConfirmed ? t.confirmed : t.declared}</span>
      </span>{' '}
      <Wait {...props} from={from} />
    </>
  );
}

/** How many lines of a card lie under its first three. */
export function extraLines(person: PersonSummary): number {
  if (isOpen(person)) return stageOf(person) === 'cof' && person.work.cofDate ? 3 : 1;
  return person.work.news || (stageOf(person) === 'lost' && person.work.lostReason) ? 1 : 0;
}

function Face(props: CardFaceProps): ReactNode {
  const { person, now } = props;
  const t = useMessages(boardMessages);
  const owner = workText(person, 'owner');
  return (
    <span className="grid grid-cols-1 text-xs/5 text-muted">
      <span className="flex text-[0.8125rem]/6">
        <BareName person={person} />
      </span>
      <span className="flex min-h-5 items-center gap-2">
        <span className="peer font-medium text-body empty:hidden">
          <DealValue person={person} />
        </span>{' '}
        {/* Beside a value there is no room to say that they have no owner. */}
        <span
          title={owner}
          className={`flex-1 truncate ${owner ? '' : 'invisible peer-empty:visible'}`}
        >
          {firstName(owner) || t.unowned}
        </span>
        <TemperatureMark {...props} />
      </span>
      <span className="truncate pr-7">{t.days(daysSince(stageSince(person), now))}</span>
      <Standing {...props} />
      <Signing {...props} />
    </span>
  );
}

/** A drag draws every card again at each move. */
export const CardFace = memo(Face);
