import { EMPTY_SNAPSHOT, type SiteSnapshot } from '../../domain/documents/snapshot';
import type { Backend } from '../backend/backend';

/** Gives the embedded backend's published documents as they are at each call. */
export function followPublished(backend: Backend): () => Promise<SiteSnapshot> {
  let last = EMPTY_SNAPSHOT;
  return async () => {
    const [changed] = await backend.query<SiteSnapshot>(
      `select epoch, revision, documents
       from jsonb_to_record(public.pull_site($1)) as site (epoch text, revision bigint, documents jsonb)
       where documents is not null`,
      [`${last.epoch}:${last.revision}`],
    );
    last = changed ?? last;
    return last;
  };
}
