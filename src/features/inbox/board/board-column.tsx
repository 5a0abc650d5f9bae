import { useDroppable } from '@dnd-kit/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import { clsx } from 'clsx';
import { type ReactNode, useCallback, useEffect, useId, useRef, useState } from 'react';
import type { Labels } from '@/domain/people/labels';
import type { Column } from '@/domain/pipeline/board';
import { type Stage, STAGES } from '@/domain/pipeline/work';
import { useMessages } from '@/ui/language';
import { useRem } from '../list/use-window-rows';
import { usePainted } from '../use-painted';
import { Card, type CardActions } from './card';
import { extraLines } from './card-face';
import { ColumnSums } from './column-sums';
import { boardMessages } from './messages';

interface BoardColumnProps extends CardActions {
  column: Column;
  labels: Labels;
  now: string;
  openId: string | undefined;
  /** The card that has just been moved here, and takes the focus. */
  arrivedId: string | undefined;
  /** Narrows the board to the idle. It is left out when the board already is. */
  onIdle: (() => void) | undefined;
}

const STRIPES = new Map([
  ['new', 'bg-brand'],
  ['contacted', 'bg-brand-strong'],
  ['meeting', 'bg-accent'],
  ['cof', 'bg-warning-strong'],
  ['contract', 'bg-success-strong'],
]);

/** In rem: a card's first three lines with its margins, and each further line. */
const [CARD_HEIGHT, LINE_HEIGHT] = [5.5, 1.25];

/** Cards differ in height, so placing thousands takes time. The rest are placed when the column is first scrolled. */
const CARDS_AT_FIRST = 100;

export function BoardColumn(props: BoardColumnProps): ReactNode {
  const { column, labels, now, openId, arrivedId, onIdle, ...actions } = props;
  const { stage, people } = column;
  const t = useMessages(boardMessages);
  const title = useId();
  const rem = useRem();
  const painted = usePainted();
  const scroller = useRef<HTMLDivElement>(null);
  const [laidOut, setLaidOut] = useState(CARDS_AT_FIRST);
  const { setNodeRef, isOver } = useDroppable({
    id: stage,
    disabled: !STAGES.includes(stage as Stage),
  });
  // oxlint-disable-next-line react/incompatible-library -- The virtualiser never leaves this component.
  const virtualizer = useVirtualizer({
    count: Math.min(people.length, laidOut),
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => people[index]?.id ?? index, [people]),
    estimateSize: (index) =>
      (CARD_HEIGHT + LINE_HEIGHT * (people[index] ? extraLines(people[index]) : 0)) * rem,
    initialRect: { width: 0, height: innerHeight * 0.7 },
    overscan: painted ? 2 : 0,
  });

  const hasArrived = arrivedId !== undefined && people[0]?.id === arrivedId;
  useEffect(() => {
    if (!hasArrived) return undefined;
    scroller.current?.scrollTo({ top: 0 });
    // By the next frame the card is drawn, and a menu or a dialog has given the focus back.
    const frame = requestAnimationFrame(() =>
      document.getElementById(`lead-${arrivedId}`)?.focus(),
    );
    return () => cancelAnimationFrame(frame);
  }, [hasArrived, arrivedId]);

  return (
    <section
      ref={setNodeRef}
      aria-labelledby={title}
      className={clsx(
        'flex min-w-0 snap-start flex-col rounded-2xl border transition-colors',
        isOver ? 'border-brand-strong bg-brand-soft' : 'border-transparent bg-black/3',
      )}
    >
      <div className="px-3 pt-2.5 pb-1">
        <h2 className="flex items-center gap-2 text-sm font-semibold text-heading">
          <span
            className={clsx('size-2 shrink-0 rounded-full', STRIPES.get(stage) ?? 'bg-outline')}
          />
          <span id={title} className="truncate">
            {labels.value('stage', stage)}
          </span>{' '}
          <span className="ml-auto font-medium text-body tabular-nums">
            {labels.count(people.length)}
          </span>
        </h2>
        <div className="h-7">{painted && <ColumnSums {...{ people, labels, now, onIdle }} />}</div>
      </div>
      <div
        ref={scroller}
        onScroll={() => setLaidOut(Infinity)}
        className="min-h-0 flex-1 [scrollbar-width:thin] overflow-y-auto px-1.5"
      >
        {people.length === 0 ? (
          <p className="rounded-xl border border-dashed border-outline/50 py-7 text-center text-xs text-body">
            {t.nobody}
          </p>
        ) : (
          <ul className="relative" style={{ height: virtualizer.getTotalSize() }}>
            {virtualizer.getVirtualItems().map(({ index, key, start, size }) => {
              const person = people[index];
              return (
                person && (
                  <li
                    key={key}
                    aria-posinset={index + 1}
                    aria-setsize={people.length}
                    className="absolute inset-x-0 pt-0.5 pb-1"
                    style={{ top: start, height: size }}
                  >
                    <Card
                      {...{ person, labels, now, ...actions }}
                      open={person.id === openId}
                      hasMenu={painted}
                    />
                  </li>
                )
              );
            })}
          </ul>
        )}
      </div>
    </section>
  );
}
