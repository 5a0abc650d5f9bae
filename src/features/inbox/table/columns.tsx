import type { ReactNode } from 'react';
import { lastAt } from '@/domain/people/summary';
import type { Sort } from '@/domain/pipeline/inbox-search';
import { workText } from '@/domain/pipeline/work';
import { StageBadge } from '@/ui/lead-badges';
import { shortInstant } from '../facts/days';
import { DealValue } from '../facts/deal-value';
import { NextStepText } from '../facts/next-step-text';
import { News, placeOf } from '../facts/person-name';
import type { RowProps } from '../list/row-frame';

interface Column {
  /** Its title goes by the same name. */
  sort: Sort;
  /** Its width, and the width of the table below which it is left out. */
  className: string;
  cell: (row: RowProps) => ReactNode;
}

const text = (value: string): ReactNode => (
  <span title={value} className={value ? 'truncate' : 'text-muted'}>
    {value || '–'}
  </span>
);

export const NAME_COLUMN = 'min-w-0 flex-[2_1_0]';

/** The columns after the name. */
export const COLUMNS: Column[] = [
  { sort: 'stage', className: 'w-28', cell: (row) => <StageBadge {...row} /> },
  {
    sort: 'next',
    className: 'w-46',
    cell: (row) => (row.person.work.news ? <News {...row} /> : <NextStepText {...row} />),
  },
  {
    sort: 'owner',
    className: 'w-30 @max-2xl:hidden',
    cell: ({ person }) => text(workText(person, 'owner')),
  },
  {
    sort: 'city',
    className: 'min-w-0 flex-[1.1_1_0] @max-4xl:hidden',
    cell: ({ person }) => text(placeOf(person)),
  },
  {
    sort: 'value',
    className: 'w-27 justify-end @max-4xl:hidden',
    cell: ({ person }) => <DealValue person={person} />,
  },
  {
    sort: 'source',
    className: 'w-26 @max-[68rem]:hidden',
    cell: ({ person, labels }) => text(labels.value('source', person.source)),
  },
  {
    sort: 'oldest',
    className: 'w-21 justify-end tabular-nums @max-2xl:hidden',
    cell: ({ person, labels, now }) => shortInstant(lastAt(person), now, labels.language),
  },
];
