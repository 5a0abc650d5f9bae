import { createServer } from 'vite';
import { deploymentOf, stampPage } from '../build/stamp';
import { ROOT } from '../paths';
import type { Settings } from '../settings';
import { serve } from './serve';

export async function run(settings: Settings): Promise<void> {
  const deployment = deploymentOf(settings.site);
  await serve(settings, async ({ server }) => {
    const vite = await createServer({
      root: ROOT,
      plugins: [{ name: 'stamp', transformIndexHtml: (html) => stampPage(html, deployment) }],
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
