import type { ReactNode } from 'react';
import { lastAt } from '@/domain/people/summary';
import { workText } from '@/domain/pipeline/work';
import { StageBadge } from '@/ui/lead-badges';
import { shortInstant } from '../facts/days';
import { NextStepText } from '../facts/next-step-text';
import { News, PersonName, placeOf } from '../facts/person-name';
import { RowFrame, type RowProps } from './row-frame';

/** A person on a phone. Everyone in the queue is one's own or nobody's, so it names no owner. */
export function PersonRow(row: RowProps): ReactNode {
  const { person, labels, now, inQueue } = row;
  return (
    <RowFrame {...row}>
      <span className="flex items-center gap-1.5">
        <PersonName {...row} />
        <span className="ml-auto shrink-0 pl-2 text-xs text-muted tabular-nums">
          {!inQueue && shortInstant(lastAt(person), now, labels.language)}
        </span>
      </span>
      <span className="block min-h-5 truncate text-sm text-muted">
        {[placeOf(person), !inQueue && workText(person, 'owner')].filter(Boolean).join(' · ')}
      </span>
      <span className="mt-1 flex items-center gap-2.5 text-xs">
        <StageBadge person={person} labels={labels} />
        {person.work.news ? <News {...row} /> : <NextStepText {...row} />}
      </span>
    </RowFrame>
  );
}
