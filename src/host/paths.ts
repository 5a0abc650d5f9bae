import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The package's own folder, which is not the working directory once it is installed. */
export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Builds and other results that can be made again. */
export const CACHE = join(ROOT, '.cache');
