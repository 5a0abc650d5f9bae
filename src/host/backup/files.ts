// A database's backup holds no file from Storage. These copy both buckets to a folder, and back.
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lookup } from 'mrmime';
import * as v from 'valibot';
import { keyHeaders } from '../../../supabase/functions/_shared/database';
import { MEDIA_BUCKET } from '../../domain/site/media-bucket';
import { Refusal } from '../refusal';

const BUCKETS = [MEDIA_BUCKET, 'cof'];
const PAGE = 1000;
/** Vitrine names each of its files by an id, and never gives a name other bytes. */
const UPLOAD_NAME = /^[\da-f-]{36}\.\w+$/;

const Buckets = v.pipe(v.string(), v.parseJson(), v.array(v.object({ id: v.string() })));

/** Asks a project's Storage, with the secret key. */
export type Storage = (path: string, init?: RequestInit) => Promise<Response>;

export interface Copied {
  copied: number;
  /** Those that were there already. */
  kept: number;
  /** A line for each file that could not be copied. */
  failures: string[];
}

export function storageAt(origin: string, key: string): Storage {
  return (path, init) =>
    fetch(`${origin}/storage/v1/${path}`, {
      ...init,
      headers: { ...keyHeaders(key), ...init?.headers },
      redirect: 'error',
    }).catch(() => {
      throw new Refusal(
        `Cannot reach ${origin}. Run this again: it goes on from where it stopped.`,
      );
    });
}

const answerOf = async (reply: Response): Promise<string> =>
  `${reply.status} ${(await reply.text()).slice(0, 200)}`;

/** A project from before the COF has one bucket. To any key but the secret one, Storage shows none. */
async function bucketsIn(storage: Storage): Promise<string[]> {
  const reply = await storage('bucket');
  const held = v.safeParse(Buckets, await reply.text());
  const buckets = BUCKETS.filter(
    (id) => held.success && held.output.some((each) => each.id === id),
  );
  if (buckets.length > 0) return buckets;
  throw new Refusal(
    "Storage shows none of Vitrine's buckets. Check the address, that the key is the secret one, and that the migrations are pushed.",
  );
}

async function namesIn(storage: Storage, bucket: string): Promise<string[]> {
  const names: string[] = [];
  for (let offset = 0; offset === names.length; offset += PAGE) {
    const sortBy = { column: 'name', order: 'asc' };
    const reply = await storage(`object/list/${bucket}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ prefix: '', limit: PAGE, offset, sortBy }),
    });
    if (!reply.ok) throw new Refusal(`Storage answers ${await answerOf(reply)} for "${bucket}".`);
    names.push(...((await reply.json()) as { name: string }[]).map(({ name }) => name));
  }
  return names.filter((name) => UPLOAD_NAME.test(name));
}

/** It only ever adds to `folder`, so one folder serves every backup. */
export async function saveFiles(storage: Storage, folder: string): Promise<Copied> {
  const result: Copied = { copied: 0, kept: 0, failures: [] };
  for (const bucket of await bucketsIn(storage)) {
    const names = await namesIn(storage, bucket);
    await mkdir(join(folder, bucket), { recursive: true, mode: 0o700 });
    for (const name of names) {
      const file = join(folder, bucket, name);
      const reply = existsSync(file) ? undefined : await storage(`object/${bucket}/${name}`);
      if (!reply) result.kept += 1;
      else if (!reply.ok) result.failures.push(`${bucket}/${name}: ${await answerOf(reply)}`);
      else {
        await writeFile(`${file}.part`, Buffer.from(await reply.arrayBuffer()), { flush: true });
        await rename(`${file}.part`, file);
        result.copied += 1;
      }
    }
  }
  return result;
}

/** It replaces no file. One that is listed is still asked for, since a restored database lists files that are gone. */
export async function restoreFiles(storage: Storage, folder: string): Promise<Copied> {
  const saved = BUCKETS.filter((bucket) => existsSync(join(folder, bucket)));
  if (saved.length === 0) throw new Refusal(`${folder} is not a folder that "files save" wrote.`);
  const buckets = await bucketsIn(storage);
  const result: Copied = { copied: 0, kept: 0, failures: [] };
  for (const bucket of saved) {
    const listed = new Set(buckets.includes(bucket) ? await namesIn(storage, bucket) : []);
    const names = await readdir(join(folder, bucket));
    for (const name of names.filter((each) => UPLOAD_NAME.test(each))) {
      const path = `${bucket}/${name}`;
      const held = listed.has(name) ? await storage(`object/${path}`) : undefined;
      await held?.body?.cancel();
      if (held?.ok) {
        result.kept += 1;
        continue;
      }
      const reply = await storage(`object/${path}`, {
        method: 'POST',
        headers: {
          'content-type': lookup(name) ?? '',
          'cache-control': 'max-age=31536000',
          'x-upsert': 'true',
        },
        body: await readFile(join(folder, path)),
      });
      if (reply.ok) result.copied += 1;
      else result.failures.push(`${path}: ${await answerOf(reply)}`);
    }
  }
  return result;
}
