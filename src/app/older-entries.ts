import { deviceEntries } from '@/store/browser/web-storage';
import { deviceStore as db } from '@/store/database';
import { hasOlderEntries } from '@/store/migrations/older-names';

/** A failure leaves the entries where they are, for the next start. */
export async function adoptOlderEntriesIfAny(): Promise<void> {
  try {
    if (!hasOlderEntries(deviceEntries())) return;
    const { adoptOlderEntries } = await import('@/store/migrations/older-entries');
    await adoptOlderEntries(db, deviceEntries());
  } catch (error) {
    console.warn('Older localStorage entries could not be adopted.', error);
  }
}
