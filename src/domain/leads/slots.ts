import type { FairEvent } from '../content/events';

/** How many places are taken, by `slotKey`. Only fairs with a limit are counted. */
export type TakenSlots = Record<string, number>;

/** Takes the options' values, such as `sexta-26` and `13h-15h`. */
export type IsFull = (day: string, time: string) => boolean;

/** As `form_submissions.slot`. */
export function slotKey(eventId: unknown, day: unknown, time: unknown): string {
  return `${eventId} ${day} ${time}`;
}

export function fullSlots({ id, slotCapacity }: FairEvent, taken: TakenSlots): IsFull {
  return (day, time) => slotCapacity > 0 && (taken[slotKey(id, day, time)] ?? 0) >= slotCapacity;
}
