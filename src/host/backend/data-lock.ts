import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { Refusal } from '../refusal';

interface Holder {
  pid: number;
  url: string;
}

function answers(url: string): Promise<boolean> {
  const { hostname, port } = new URL(url);
  return new Promise((resolve) => {
    const socket = connect(Number(port || 80), hostname.replace(/[[\]]/g, ''), () => {
      socket.destroy();
      resolve(true);
    }).on('error', () => resolve(false));
  });
}

/** A process id alone proves little: after a crash and a reboot it belongs to something else. */
async function liveHolder(file: string, url: string): Promise<Holder | undefined> {
  try {
    const holder: Holder = JSON.parse(readFileSync(file, 'utf8'));
    process.kill(holder.pid, 0);
    return holder.url !== url && (await answers(holder.url)) ? holder : undefined;
  } catch {
    return undefined;
  }
}

/** Two servers on one folder would corrupt its database. `url` is where this one already listens. */
export async function lockDataDir(dataDir: string, url: string): Promise<void> {
  const file = join(dataDir, 'server.lock');
  const draft = `${file}.${process.pid}`;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(draft, JSON.stringify({ pid: process.pid, url } satisfies Holder));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal(`DATA_DIR ${dataDir} is not a folder that can be written to (${code}).`);
  }
  try {
    linkSync(draft, file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    const holder = await liveHolder(file, url);
    if (holder) {
      throw new Refusal(
        `DATA_DIR ${dataDir} is in use by the Vitrine at ${holder.url} (process ${holder.pid}): stop it, or set another DATA_DIR.`,
      );
    }
    rmSync(file, { force: true });
    linkSync(draft, file);
  } finally {
    rmSync(draft);
  }
  process.once('exit', () => rmSync(file, { force: true }));
}
