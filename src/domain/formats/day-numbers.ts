import { isDay } from './time';

// A São Paulo day as the number of days since 1970, which is short to store and quick to compare.

const DAY_MS = 86_400_000;
/** São Paulo has had no summer time since 2019. */
const BEHIND_UTC_MS = 3 * 3_600_000;

export function dayNumberAt(instant: number): number {
  return Math.floor((instant - BEHIND_UTC_MS) / DAY_MS);
}

/** Thousands of people share a few hundred days, and checking one is slow. */
const known = new Map<string, number | undefined>();

/** Undefined for anything but a `YYYY-MM-DD` day. */
export function dayNumber(day: unknown): number | undefined {
  if (typeof day !== 'string' || day.length !== 10) return undefined;
  if (!known.has(day)) known.set(day, isDay(day) ? Date.parse(day) / DAY_MS : undefined);
  return known.get(day);
}

export function numberedDay(number: number): string {
  return new Date(number * DAY_MS).toISOString().slice(0, 10);
}
