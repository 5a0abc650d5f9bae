import { events } from '@/domain/site/content/events';
import { type EventDay, eventDays } from '@/domain/site/events';
import { readFrom } from '@/domain/site/fields/document';
import { deviceStore as db } from '../database';
import { heldSite } from './held-site';

/** Each fair's days by its id, as this device last heard. Undefined if it never has. */
export async function readFairDays(): Promise<Map<string, EventDay[]> | undefined> {
  const site = await heldSite(db);
  const fairs = site && readFrom(site.documents, events).items;
  return fairs && new Map(fairs.map((fair) => [fair.id, eventDays(fair)]));
}
