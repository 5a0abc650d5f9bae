import { EMPTY_SNAPSHOT } from '../../domain/documents/snapshot';
import { ensureBuild } from '../build/compile';
import { followPublished } from '../build/published';
import { serveSite } from '../server/site';
import type { Settings } from '../settings';
import { serve } from './serve';

export async function run(settings: Settings): Promise<void> {
  await serve(settings, async (_listener, backend) =>
    serveSite({
      build: await ensureBuild(settings.build),
      origin: settings.build.VITE_SITE_URL,
      published: backend ? followPublished(await backend) : async () => EMPTY_SNAPSHOT,
    }),
  );
}
