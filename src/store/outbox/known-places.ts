import type { LeadData } from '@/domain/capture/lead';
import { receivedAs } from '@/domain/capture/receipt';
import { type IsFull, slotStatus } from '@/domain/capture/slots';
import { fullSlots, slotKey } from '@/domain/capture/taken-slots';
import { phoneDigits } from '@/domain/formats/phone-digits';
import { type Contact, matchPerson } from '@/domain/people/matching';
import type { FairEvent } from '@/domain/site/content/events';
import { eventDays } from '@/domain/site/events';
import { deviceStore as db } from '../database';
import { getMeta } from '../meta';
import type { OutboxLead } from '../records';
import { useLive } from '../use-live';
import { isOwn } from './use-own-leads';

/** What this device knows of a limited fair's places. Only the server decides. */
export interface KnownPlaces {
  isFull: IsFull;
  /** Whether the person who gave these answers seems to hold a place already. */
  hasPlace: (data: LeadData) => boolean;
}

function contactIn({ name, phone, email }: LeadData): Contact {
  return {
    name: String(name ?? ''),
    phone: phoneDigits(String(phone ?? '')),
    email: String(email ?? '').toLowerCase(),
  };
}

/** The server's last count, plus a place for each person whose booking it has yet to get from this device. */
export async function readKnownPlaces(event: FairEvent, now: number): Promise<KnownPlaces> {
  const days = eventDays(event);
  const isOfFair = ({ form_id, slot, context, resent }: OutboxLead): boolean =>
    form_id === 'scheduling' &&
    !resent &&
    !context.test &&
    (slot?.eventId ?? context.event_id) === event.id &&
    (!slot || slotStatus(days, slot, now) === 'upcoming');
  const [taken = {}, bookings] = await Promise.all([
    getMeta(db, 'slots'),
    db.captures.filter(isOfFair).sortBy('position'),
  ]);
  const isFull = fullSlots(event, taken);
  const placed = bookings.filter((lead) => lead.receivedAt && receivedAs(lead) === 'received');
  // A delivered booking keeps no name. On a visitor's own device, it is probably theirs.
  const hasPlace = (data: LeadData): boolean =>
    placed.some((lead) =>
      lead.data ? matchPerson(contactIn(data), [contactIn(lead.data)]) : isOwn(lead),
    );

  for (const lead of bookings) {
    if (lead.receivedAt || !lead.data || hasPlace(lead.data)) continue;
    const [day, time] = [String(lead.data.preferred_day), String(lead.data.preferred_time)];
    if (isFull(day, time)) continue;
    const key = slotKey(event.id, day, time);
    taken[key] = (taken[key] ?? 0) + 1;
    placed.push(lead);
  }
  return { isFull, hasPlace };
}

/** Undefined at a fair with no limit, and until the store has answered. */
export function useKnownPlaces(event: FairEvent, now: number): KnownPlaces | undefined {
  return useLive(
    async () => (event.slotCapacity ? readKnownPlaces(event, now) : undefined),
    [event, now],
  );
}
