import { groupBy } from '../group-by';
import { bookingsOf, type LeadSummary, type PersonSummary } from '../people/summary';
import { bookingStateOf, isSpam, isTrashed, stageOf, type Worked } from '../pipeline/work';
import type { FairEvent } from '../site/content/events';
import { eventDays } from '../site/events';
import { instantOf, slotStatus, upcomingDays } from './slots';
import { slotKey } from './taken-slots';

// Each of these takes a booking with its person's work, as `bookingsOf` gives it.

/** Its person has another booking at the fair, which is the one that counts. */
export function isRepeatedBooking(lead: Worked): boolean {
  return bookingStateOf(lead) === 'waitlisted' && lead.work.bookingRepeated === true;
}

/** As `private.slot_of`, which decides on the server. */
function wantsPlace(lead: Worked): boolean {
  const isLost = stageOf(lead) === 'lost' && !lead.work.bookedAfterLoss;
  const gone = isTrashed(lead) || isSpam(lead) || isLost;
  return (
    !gone && !['noShow', 'cancelled'].includes(bookingStateOf(lead)) && !isRepeatedBooking(lead)
  );
}

export function holdsPlace(lead: Worked): boolean {
  return wantsPlace(lead) && bookingStateOf(lead) !== 'waitlisted';
}

export function waitsForPlace(lead: Worked): boolean {
  return wantsPlace(lead) && bookingStateOf(lead) === 'waitlisted';
}

/**
 * Why the team owes this booking another time, if it does: its slot was removed, or has passed
 * with nobody having answered. Its visitor may have been told that the team will propose one.
 */
export function whyRebook(
  lead: LeadSummary,
  fairs: readonly FairEvent[],
  now: number,
): 'passed' | 'removed' | undefined {
  const { booking } = lead;
  const state = bookingStateOf(lead);
  if (!booking?.time || !wantsPlace(lead) || state === 'attended') return undefined;
  const fair = fairs.find(({ id }) => id === lead.event);
  // Removing a fair that is over asks nothing of the team.
  if (!fair) return instantOf(booking.date, '23:59') > now ? 'removed' : undefined;
  const days = eventDays(fair);
  const date = booking.date || (days.find(({ value }) => value === booking.day)?.date ?? '');
  const status = slotStatus(days, { date, time: booking.time }, now);
  if (status === 'removed') return status;
  return status === 'passed' && state !== 'confirmed' && stageOf(lead) === 'new'
    ? status
    : undefined;
}

/**
 * The ids of the bookings that are next for a free place: in each slot to come, those that have
 * waited longest. `people` must hold every booking of these fairs, newest first.
 */
export function nextForPlaces(
  people: readonly PersonSummary[],
  fairs: readonly FairEvent[],
  now: number,
): Set<string> {
  const bySlot = groupBy(people.flatMap(bookingsOf), ({ event, booking }) =>
    slotKey(event, booking?.day, booking?.time),
  );
  const next = fairs.flatMap((fair) =>
    upcomingDays(eventDays(fair), now).flatMap((day) =>
      day.slots.flatMap(({ value }) => {
        const bookings = bySlot.get(slotKey(fair.id, day.value, value)) ?? [];
        const free = (fair.slotCapacity || Infinity) - bookings.filter(holdsPlace).length;
        const waiting = bookings
          .filter(waitsForPlace)
          .toReversed()
          .sort((a, b) => a.at - b.at);
        return waiting.slice(0, Math.max(0, free));
      }),
    ),
  );
  return new Set(next.map(({ id }) => id));
}
