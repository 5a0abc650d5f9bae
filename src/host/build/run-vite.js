// Builds the site, its first script and the server's renderer into the folder given. It is a process of its own so
// that a server keeps none of the compiler's memory, and one process so that the plugins load once.
import { join } from 'node:path';
import { build } from 'vite';

const [folder] = process.argv.slice(2);

await build({ logLevel: 'warn', build: { outDir: join(folder, 'client') } });
await build({ logLevel: 'warn', mode: 'first-script', build: { outDir: folder } });
await build({
  logLevel: 'warn',
  build: { outDir: join(folder, 'server'), ssr: 'src/app/server-entry.tsx' },
});
