import { useDraggable } from '@dnd-kit/core';
import { clsx } from 'clsx';
import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PersonSummary } from '@/domain/people/summary';
import { type Stage, stageOf, STAGES } from '@/domain/pipeline/work';
import { useMessages } from '@/ui/language';
import { Menu, MenuItem } from '@/ui/menu';
import { useName } from '../facts/person-name';
import { CardFace, type CardFaceProps } from './card-face';
import { boardMessages } from './messages';

export const CARD = 'size-full rounded-xl border bg-page px-2.5 text-left';

export interface CardActions {
  onOpen: (id: string) => void;
  onMove: (person: PersonSummary, stage: Stage) => void;
}

/** The first frame goes without menus, which cost more to draw than the cards. */
export function Card({
  open,
  hasMenu,
  onOpen,
  onMove,
  ...face
}: CardFaceProps & CardActions & { open: boolean; hasMenu: boolean }): ReactNode {
  const { person, labels } = face;
  const t = useMessages(boardMessages);
  const { setNodeRef, listeners, attributes, isDragging } = useDraggable({
    id: person.id,
    data: { person },
  });
  const move = t.move(useName(person));
  return (
    <div className={clsx('relative h-full', isDragging && 'opacity-40')}>
      <button
        ref={setNodeRef}
        type="button"
        id={`lead-${person.id}`}
        aria-current={open}
        aria-describedby={attributes['aria-describedby']}
        {...listeners}
        onClick={() => onOpen(person.id)}
        className={clsx(
          CARD,
          'touch-manipulation shadow-xs outline-offset-0 select-none hover:border-outline aria-[current=true]:border-brand-strong aria-[current=true]:bg-brand-soft',
        )}
      >
        <CardFace {...face} />
      </button>
      {hasMenu && (
        <Menu
          trigger={
            <button
              type="button"
              aria-label={move}
              title={move}
              className="absolute top-9.5 right-0 grid size-11 place-items-center rounded-lg pl-2 text-muted -outline-offset-2 hover:text-heading pointer-fine:top-12 pointer-fine:right-1 pointer-fine:size-7 pointer-fine:p-0 pointer-fine:hover:bg-surface"
            >
              <Ellipsis aria-hidden className="size-4" />
            </button>
          }
        >
          {STAGES.filter((stage) => stage !== stageOf(person)).map((stage) => (
            <MenuItem key={stage} onSelect={() => onMove(person, stage)}>
              {t.moveTo(labels.value('stage', stage))}
            </MenuItem>
          ))}
        </Menu>
      )}
    </div>
  );
}
