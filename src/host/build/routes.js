// The router's plugin rewrites src/routeTree.gen.ts as soon as Vite's configuration is resolved.
import { resolveConfig } from 'vite';

await resolveConfig({}, 'build');
