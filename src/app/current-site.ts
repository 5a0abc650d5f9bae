import { type SiteSnapshot, versionOf } from '@/domain/sync/snapshot';
import { deployedBackend } from '@/remote/backend';
import { deviceStore as db } from '@/store/database';
import { saveSnapshot } from '@/store/documents/documents';
import { getMeta } from '@/store/meta';
import { withDeadline } from '@/store/reopening';

/** A store that hangs must not keep the page blank. */
export const STORE_WAIT_MS = 1000;

const ifStoreWorks = <Result>(work: Promise<Result>): Promise<Result | undefined> =>
  withDeadline(work, STORE_WAIT_MS).catch(() => undefined);

/** Asks the server what visitors get now, and stores it. It answers even where the store does not. */
export async function currentSite(): Promise<SiteSnapshot | undefined> {
  const held = await ifStoreWorks(getMeta(db, 'site'));
  const reply = await deployedBackend()
    .pullSite(held ? versionOf(held) : '')
    .catch(() => undefined);
  if (!reply?.documents) return reply && held;
  const site = { epoch: reply.epoch, revision: reply.revision, documents: reply.documents };
  await ifStoreWorks(saveSnapshot(db, 'site', site, held));
  return site;
}
