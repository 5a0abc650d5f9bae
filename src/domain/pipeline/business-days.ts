import { addBusinessDays as addToDate } from '@brazilian-utils/brazilian-utils/add-business-days';
import { addDays } from '../formats/time';

/** The `YYYY-MM-DD` day that comes `days` business days after another. Weekends and Brazil's national holidays are skipped. */
export function addBusinessDays(day: string, days: number): string {
  // The library reads a date in the device's time zone, so the day goes in and comes out in that zone.
  const date = addToDate(new Date(`${day}T12:00`), days);
  if (!date) return addDays(day, days);
  const utc = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
  return new Date(utc).toISOString().slice(0, 10);
}
