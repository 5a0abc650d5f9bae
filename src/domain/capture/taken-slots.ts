import type { FairEvent } from '../site/content/events';
import type { IsFull, TakenSlots } from './slots';

/** As `form_submissions.slot`. */
export function slotKey(eventId: unknown, day: unknown, time: unknown): string {
  return `${eventId} ${day} ${time}`;
}

export function fullSlots({ id, slotCapacity }: FairEvent, taken: TakenSlots): IsFull {
  return (day, time) => slotCapacity > 0 && (taken[slotKey(id, day, time)] ?? 0) >= slotCapacity;
}
