import * as v from 'valibot';
import { EMPTY_SNAPSHOT, type SiteSnapshot } from '../../domain/sync/snapshot';
import type { Backend } from '../backend/backend';
import { Refusal } from '../refusal';
import type { SiteSettings } from '../settings';

const DEADLINE_MS = 15_000;

const Snapshot = v.object({
  epoch: v.string(),
  revision: v.number(),
  documents: v.record(v.string(), v.record(v.string(), v.any())),
});

/** Gives the embedded backend's published documents as they are at each call. */
export function followPublished(backend: Backend): () => Promise<SiteSnapshot> {
  let last = EMPTY_SNAPSHOT;
  return async () => {
    const [changed] = await backend.query<SiteSnapshot>(
      `select epoch, revision, documents
       from jsonb_to_record(public.pull_site($1)) as site (epoch text, revision float8, documents jsonb)
       where documents is not null`,
      [`${last.epoch}:${last.revision}`],
    );
    last = changed ?? last;
    return last;
  };
}

/** What the hosted project has published. A failure stops the build, which would ship the samples. */
export async function pullHosted(settings: SiteSettings): Promise<SiteSnapshot> {
  const { VITE_SUPABASE_URL: url, VITE_SUPABASE_ANON_KEY: apikey } = settings;
  const refuse = (reason: string): never => {
    throw new Refusal(`Could not read the published content from ${url}: ${reason}.`);
  };
  const response = await fetch(`${url}/rest/v1/rpc/pull_site`, {
    method: 'POST',
    headers: { apikey, 'content-type': 'application/json' },
    body: JSON.stringify({ known: '' }),
    signal: AbortSignal.timeout(DEADLINE_MS),
  }).catch(() => refuse('it did not answer'));
  if (response.status === 401) refuse('it refused VITE_SUPABASE_ANON_KEY');
  if (response.status === 404) refuse('the migrations have not been pushed to it');
  const read = v.safeParse(Snapshot, await response.json().catch(() => undefined));
  return read.success ? read.output : refuse(`its answer (${response.status}) is not the site's`);
}
