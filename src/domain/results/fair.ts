import * as v from 'valibot';
import type { PersonSummary } from '../people/summary';
import { behindFigure, type Figure, writeFigure } from './figures';

export const FAIR_MEASURES = [
  'leads',
  'bookings',
  'attended',
  'reached-meeting',
  'reached-cof',
  'reached-contract',
] as const;

export const fairResultsSchema = v.object(v.entriesFromList(FAIR_MEASURES, v.number()));

/** How many people one fair brought, whenever they came, and how far they got. The server gives marketing the same. */
export type FairResults = v.InferOutput<typeof fairResultsSchema>;

export function fairFigure(measure: (typeof FAIR_MEASURES)[number], fair: string): Figure {
  return { measure, by: 'event', key: fair };
}

export function fairResultsOf(all: readonly PersonSummary[], fair: string): FairResults {
  const people = all.filter(({ event, later }) => event === fair || later);
  const counts = FAIR_MEASURES.map((measure) => [
    measure,
    people.filter(behindFigure(writeFigure(fairFigure(measure, fair)), '')).length,
  ]);
  return Object.fromEntries(counts) as FairResults;
}
