import { createServer } from 'vite';
import { ROOT } from '../paths';
import type { Settings } from '../settings';
import { serve } from './serve';

export async function run(settings: Settings): Promise<void> {
  await serve(settings, async ({ server }) => {
    const vite = await createServer({
      root: ROOT,
      server: {
        middlewareMode: true,
        hmr: { server },
        // Vite serves any file under the root, and the data folder is there by default.
        fs: { deny: ['.env', '.env.*', '**/.git/**', '**/.data*/**', `${settings.dataDir}/**`] },
      },
    });
    return vite.middlewares;
  });
}
