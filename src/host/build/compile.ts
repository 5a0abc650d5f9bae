import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { readdir, readFile, rename, rm, utimes, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { ensureFolder, fingerprint, isDraft, listFiles } from '../cached-folder';
import { CACHE, ROOT } from '../paths';
import { Refusal } from '../refusal';

const BUILDS = join(CACHE, 'builds');
const RECENT_BUILDS = 5;
/** Another server may still be running from a build that is no longer among the recent ones. */
const KEEP_MS = 7 * 24 * 3_600_000;
const SOURCES = [
  'src',
  'supabase/functions',
  'public',
  'index.html',
  'vite.config.ts',
  'package.json',
];
const NOT_COMPILED =
  /routeTree\.gen\.ts$|\.test\.tsx?$|^src.host.(?!build.(compile|parts|run-vite))/;

async function runVite(folder: string): Promise<void> {
  const command = [join(ROOT, 'src/host/build/run-vite.js'), folder];
  const env = { ...process.env, NODE_ENV: 'production' };
  try {
    await promisify(execFile)(process.execPath, command, { cwd: ROOT, env });
  } catch (error) {
    const { stdout, stderr } = error as { stdout: string; stderr: string };
    throw new Refusal(`The build failed:\n${stdout}${stderr}`);
  }
}

async function compressBeside(file: string): Promise<void> {
  const bytes = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes));
  await writeFile(`${file}.gz`, await promisify(gzip)(bytes));
}

async function compile(folder: string): Promise<void> {
  const client = join(folder, 'client');
  await runVite(folder);
  // These are served only once they are filled in with the settings and what is published.
  await rename(join(client, 'service-worker.js'), join(folder, 'service-worker.js'));
  await rename(join(client, 'manifest.webmanifest'), join(folder, 'manifest.json'));
  await rename(join(client, 'index.html'), join(folder, 'template.html'));
  await rename(join(client, '.vite/manifest.json'), join(folder, 'chunks.json'));
  await rm(join(client, '.vite'), { recursive: true });
  const texts = (await listFiles(client)).filter((file) => /\.(js|svg)$/.test(file));
  await Promise.all(texts.map(compressBeside));
}

/** The most recently used first. */
async function cachedBuilds(): Promise<{ folder: string; used: number }[]> {
  const builds = (await readdir(BUILDS)).flatMap((name) => {
    const folder = join(BUILDS, name);
    const used = statSync(folder, { throwIfNoEntry: false })?.mtimeMs;
    return used ? [{ folder, used }] : [];
  });
  return builds.sort((a, b) => b.used - a.used);
}

export async function recentBuilds(): Promise<string[]> {
  const folders = (await cachedBuilds()).map(({ folder }) => folder);
  return folders.filter((folder) => !isDraft(folder)).slice(0, RECENT_BUILDS);
}

/** The folder of the production build for these sources, compiled if it is new. */
export async function ensureBuild(): Promise<string> {
  const sources = await Promise.all(SOURCES.map((path) => listFiles(join(ROOT, path))));
  const files = sources.flat().filter((file) => !NOT_COMPILED.test(relative(ROOT, file)));
  const folder = join(BUILDS, await fingerprint(files));
  await ensureFolder(folder, (draft) => {
    console.log('Building the site…');
    return compile(draft);
  });
  await utimes(folder, new Date(), new Date());
  for (const old of (await cachedBuilds()).slice(RECENT_BUILDS)) {
    if (Date.now() - old.used > KEEP_MS) await rm(old.folder, { recursive: true, force: true });
  }
  return folder;
}
