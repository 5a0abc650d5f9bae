import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect, useState } from 'react';
import { db } from '@/store/database';
import { type Account, getMeta, requestSync } from '@/store/meta';
import { useOnline } from '@/ui/use-online';
import type { SyncFacts } from './sync-state';

const LANES = ['admin', 'edits', 'uploads', 'submissions', 'site'] as const;
const RENEWAL_GRACE_MS = 4000;

type Stored = Omit<SyncFacts, 'online' | 'checked' | 'session'> & { checkedAt?: number };

async function readFacts(): Promise<Stored> {
  const count = async (state: string): Promise<number> =>
    (await db.deliveries.where({ state }).count()) +
    (await db.edits.where({ state }).count()) +
    (await db.uploads.where({ state }).count());
  const lanes = await Promise.all(LANES.map((lane) => getMeta(db, `status:${lane}`)));
  const downloaded = (await getMeta(db, 'cursor'))?.complete ?? false;
  return {
    checkedAt: lanes[0]?.at,
    failures: lanes.flatMap((lane) => lane?.failure ?? []),
    downloaded,
    pending: await count('pending'),
    conflicts: await count('conflict'),
    parked: (await count('rejected')) + (downloaded ? await db.orphans.count() : 0),
  };
}

function useSession({ accessToken, refreshToken, tokenRefused }: Account): SyncFacts['session'] {
  const [givenUpOn, setGivenUpOn] = useState<string>();
  useEffect(() => {
    if (!tokenRefused) return undefined;
    const timer = setTimeout(() => setGivenUpOn(accessToken), RENEWAL_GRACE_MS);
    return () => clearTimeout(timer);
  }, [accessToken, tokenRefused]);
  if (!tokenRefused) return 'valid';
  return refreshToken && givenUpOn !== accessToken ? 'renewing' : 'ended';
}

const UNKNOWN: Stored = { failures: [], downloaded: false, pending: 0, conflicts: 0, parked: 0 };

/** Also asks for a sync when the panel opens. */
export function useSyncFacts(admin: Account): SyncFacts {
  const online = useOnline();
  const session = useSession(admin);
  const { checkedAt, ...stored } = useLiveQuery(
    () => db.transaction('r', db.tables, readFacts),
    [],
    UNKNOWN,
  );
  // A new report is told from the old one by its stamp changing, so no clock has to be right.
  const [atOpening, setAtOpening] = useState<{ at?: number }>();
  useEffect(() => {
    void getMeta(db, 'status:admin').then((status) => {
      setAtOpening({ at: status?.at });
      return requestSync(db);
    });
  }, []);
  const checked = Boolean(atOpening && checkedAt && checkedAt !== atOpening.at);
  return { ...stored, online, session, checked };
}
