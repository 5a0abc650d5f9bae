import type { ReactNode } from 'react';
import { formatAgo } from '@/domain/formats/time';
import { isUntried } from '@/domain/pipeline/standing';
import { workText } from '@/domain/pipeline/work';
import { useServerNow } from '@/store/use-today';
import { StageBadge } from '@/ui/lead-badges';
import { shortInstant } from '../facts/days';
import { NextStepText } from '../facts/next-step-text';
import { News, PersonName, placeOf } from '../facts/person-name';
import { RowFrame, type RowProps } from './row-frame';

/** A person on a phone. In the queue, someone who has not been tried shows how long they have waited. */
export function PersonRow({ inQueue, ...row }: RowProps & { inQueue: boolean }): ReactNode {
  const { person, labels, now } = row;
  const instant = useServerNow();
  return (
    <RowFrame {...row}>
      <span className="flex items-center gap-1.5">
        <PersonName {...row} />
        <span className="ml-auto shrink-0 pl-2 text-xs text-muted tabular-nums">
          {inQueue && isUntried(person)
            ? formatAgo(person.at, instant, labels.language)
            : shortInstant(person.at, now, labels.language)}
        </span>
      </span>
      <span className="flex items-center justify-between gap-2 text-sm text-muted">
        <span className="min-w-0 shrink-[100] truncate">
          {[placeOf(person), !inQueue && workText(person, 'owner')].filter(Boolean).join(' · ')}
        </span>
        <News {...row} />
      </span>
      <span className="mt-1 flex items-center gap-2.5 text-xs">
        <StageBadge person={person} labels={labels} />
        <NextStepText {...row} />
      </span>
    </RowFrame>
  );
}
