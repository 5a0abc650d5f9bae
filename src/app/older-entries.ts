import { hasOlderEntries } from '@/store/browser/storage-entries';
import { deviceStore as db } from '@/store/database';

/** A failure leaves the entries where they are, for the next start. */
export async function adoptOlderEntriesIfAny(): Promise<void> {
  try {
    if (!hasOlderEntries(localStorage)) return;
    const { adoptOlderEntries } = await import('@/store/browser/older-entries');
    await adoptOlderEntries(db, localStorage);
  } catch (error) {
    console.warn('Older localStorage entries could not be adopted.', error);
  }
}
