import type { Backend } from '../backend/backend';
import { ensureBuild } from '../build/compile';
import { followPublished, pullHosted } from '../build/published';
import type { Handler } from '../server/listen';
import { serveSite } from '../server/site';
import type { Settings } from '../settings';
import { serve } from './serve';

export async function builtSite(
  settings: Settings,
  backend: Promise<Backend> | undefined,
): Promise<Handler> {
  // A hosted project is read once, as a static build would read it.
  const hosted = backend ? undefined : await pullHosted(settings.site);
  return serveSite({
    build: await ensureBuild(),
    settings: settings.site,
    published: hosted ? async () => hosted : followPublished(await backend!),
    isCurrent: !hosted,
  });
}

export async function run(settings: Settings): Promise<void> {
  await serve(settings, (_listener, backend) => builtSite(settings, backend));
}
