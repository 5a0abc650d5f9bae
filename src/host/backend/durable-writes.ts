import fs from 'node:fs';
import { type IPgliteConnectionConfig, PGlite } from '@supabase/lite/pglite';

/** The parts of Emscripten's bridge to Node's files that its types leave out. */
interface NodeFiles {
  stream_ops: { fsync?(file: { nfd?: number; node: unknown }): number };
  realPath(node: unknown): string;
  /** Turns Node's error into one that PostgreSQL is told of. */
  tryFSOperation(operation: () => void): void;
}

export function flushFolder(path: string): void {
  // Windows cannot flush a folder.
  if (process.platform === 'win32') return;
  const folder = fs.openSync(path, 'r');
  try {
    fs.fsyncSync(folder);
  } finally {
    fs.closeSync(folder);
  }
}

function addFsync(module: unknown): void {
  const files = (module as { FS: { filesystems: { NODEFS: NodeFiles } } }).FS.filesystems.NODEFS;
  files.stream_ops.fsync = ({ nfd, node }) => {
    // Emscripten holds a descriptor for a file, and none for a folder.
    files.tryFSOperation(() => (nfd ? fs.fsyncSync(nfd) : flushFolder(files.realPath(node))));
    return 0;
  };
}

/**
 * Makes a commit reach the disk before it is acknowledged, so that a power cut loses no lead that has
 * a receipt. By itself PGlite turns PostgreSQL's flushing off (`-F`), and its `fsync` does nothing.
 */
export const DURABLE_WRITES: IPgliteConnectionConfig['pgliteOptions'] = {
  startParams: [
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
    // The default, `fdatasync`, cannot be supplied from outside.
    '-c',
    'wal_sync_method=fsync',
  ],
  extensions: {
    fsync: {
      name: 'fsync',
      setup: async (_database, options) => ({
        emscriptenOpts: { ...options, preRun: [...options.preRun, addFsync] },
      }),
    },
  },
};
