import { liveQuery } from 'dexie';
import { useEffect, useState } from 'react';
import { db } from '@/store/database';
import { getMeta, type Stand } from '@/store/meta';

type Tablet = Stand | 'loading' | 'unset' | 'failed';

/** The tablet's set-up. A store that fails mid-fair leaves the stand open: the forms send directly. */
export function useStand(): Tablet {
  const [tablet, setTablet] = useState<Tablet>('loading');
  const [closings, setClosings] = useState(0);

  // Clearing the site's data closes the database without telling any live query.
  useEffect(() => {
    const onClose = (): void => setClosings((count) => count + 1);
    db.on('close', onClose);
    return () => db.on('close').unsubscribe(onClose);
  }, []);

  useEffect(() => {
    const subscription = liveQuery(() => getMeta(db, 'stand')).subscribe(
      (stand) => setTablet(stand ?? 'unset'),
      () => setTablet((last) => (last === 'loading' ? 'failed' : last)),
    );
    return () => subscription.unsubscribe();
  }, [closings]);

  return tablet;
}
