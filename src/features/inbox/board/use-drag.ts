import {
  type CollisionDetection,
  type DndContextProps,
  KeyboardCode,
  type KeyboardCoordinateGetter,
  KeyboardSensor,
  MouseSensor,
  pointerWithin,
  rectIntersection,
  TouchSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import type { Labels } from '@/domain/people/labels';
import { type Stage, STAGES } from '@/domain/pipeline/work';
import { useMessages } from '@/ui/language';
import { boardMessages } from './messages';

const SIDEWAYS = new Map<string, number>([
  [KeyboardCode.Left, -1],
  [KeyboardCode.Right, 1],
]);

/** An arrow takes the card a whole column along. */
const toNextColumn: KeyboardCoordinateGetter = (event, { context, currentCoordinates }) => {
  const step = SIDEWAYS.get(event.code);
  if (!step || !context.over) return undefined;
  event.preventDefault();
  const next = STAGES[STAGES.indexOf(context.over.id as Stage) + step];
  const column = next && context.droppableRects.get(next);
  const card = context.collisionRect;
  return column && card
    ? { x: column.left + (column.width - card.width) / 2, y: currentCoordinates.y }
    : undefined;
};

/** A card that is let go outside every column stays where it was. */
const columnUnder: CollisionDetection = (drag) =>
  drag.pointerCoordinates ? pointerWithin(drag) : rectIntersection(drag);

/** A click opens a card and a swipe scrolls, so a drag starts only after some way or a long press. */
const MOUSE = { activationConstraint: { distance: 6 } };
const TOUCH = { activationConstraint: { delay: 300, tolerance: 8 } };
const KEYBOARD = {
  coordinateGetter: toNextColumn,
  scrollBehavior: 'instant' as const,
  keyboardCodes: {
    start: [KeyboardCode.Space],
    end: [KeyboardCode.Space, KeyboardCode.Enter],
    cancel: [KeyboardCode.Esc, KeyboardCode.Tab],
  },
};

/** How cards are dragged by a mouse, a finger and the keyboard, and what a screen reader hears meanwhile. */
export function useDrag(labels: Labels): DndContextProps {
  const t = useMessages(boardMessages);
  return {
    sensors: useSensors(
      useSensor(MouseSensor, MOUSE),
      useSensor(TouchSensor, TOUCH),
      useSensor(KeyboardSensor, KEYBOARD),
    ),
    collisionDetection: columnUnder,
    // Cards have no order of their own, so only the board scrolls.
    autoScroll: { threshold: { x: 0.12, y: 0 }, acceleration: 4 },
    accessibility: {
      container: document.body,
      screenReaderInstructions: { draggable: t.keys },
      announcements: {
        onDragStart: () => undefined,
        onDragOver: ({ over }) => (over ? t.over(labels.value('stage', over.id)) : undefined),
        onDragEnd: () => undefined,
        onDragCancel: () => t.cancelled,
      },
    },
  };
}
