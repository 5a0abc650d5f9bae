import { DndContext, DragOverlay } from '@dnd-kit/core';
import { type ReactNode, useState } from 'react';
import { leadMessages } from '@/domain/people/messages';
import type { PersonSummary } from '@/domain/people/summary';
import type { Column } from '@/domain/pipeline/board';
import type { ChangeSearch, InboxSearch } from '@/domain/pipeline/inbox-search';
import { type Stage, stageOf } from '@/domain/pipeline/work';
import { useLabels } from '@/store/leads/use-labels';
import { useMinute } from '@/store/use-today';
import { useMessages } from '@/ui/language';
import { useParts } from '../parts';
import { BoardColumn } from './board-column';
import { CARD } from './card';
import { CardFace } from './card-face';
import { boardMessages } from './messages';
import { useDrag } from './use-drag';

interface BoardProps {
  columns: Column[];
  search: InboxSearch;
  onSearch: ChangeSearch;
  onOpen: (id: string) => void;
}

export function Board({ columns, search, onSearch, onOpen }: BoardProps): ReactNode {
  const t = useMessages(boardMessages);
  const { noName } = useMessages(leadMessages);
  const labels = useLabels();
  const now = useMinute();
  const { useMoveToStage } = useParts();
  const moveToStage = useMoveToStage();
  const [dragged, setDragged] = useState<PersonSummary>();
  const [moved, setMoved] = useState<{ person: PersonSummary; stage: Stage }>();

  async function move(person: PersonSummary, stage: Stage): Promise<void> {
    if (stage !== stageOf(person) && (await moveToStage([person], stage)))
      setMoved({ person, stage });
  }

  return (
    <DndContext
      {...useDrag(labels)}
      onDragStart={({ active }) => setDragged(active.data.current?.person)}
      onDragCancel={() => setDragged(undefined)}
      onDragEnd={({ over }) => {
        setDragged(undefined);
        if (dragged && over) void move(dragged, over.id as Stage);
      }}
    >
      <div
        className={`-mx-4 grid h-[calc(100dvh-17rem)] min-h-96 scroll-px-4 auto-cols-[minmax(16.5rem,1fr)] grid-flow-col grid-rows-1 gap-1.5 overflow-x-auto px-4 sm:mx-0 sm:auto-cols-[minmax(11.25rem,1fr)] sm:px-0 md:h-[calc(100dvh-14.5rem)] ${dragged ? '' : 'max-sm:snap-x max-sm:snap-mandatory'}`}
      >
        {columns.map((column) => (
          <BoardColumn
            key={column.stage}
            {...{ column, labels, now, onOpen }}
            openId={search.lead}
            arrivedId={moved?.stage === column.stage ? moved.person.id : undefined}
            onMove={move}
            onIdle={search.standing === 'idle' ? undefined : () => onSearch({ standing: 'idle' })}
          />
        ))}
      </div>
      <DragOverlay dropAnimation={null}>
        {dragged && (
          <div
            aria-hidden
            className={`${CARD} grid cursor-grabbing items-center border-brand-strong shadow-float`}
          >
            <CardFace person={dragged} labels={labels} now={now} />
          </div>
        )}
      </DragOverlay>
      <p aria-live="polite" className="sr-only">
        {moved && t.moved(moved.person.name || noName, labels.value('stage', moved.stage))}
      </p>
    </DndContext>
  );
}
