import { createHash } from 'node:crypto';
import { mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { App } from '@supabase/lite';
import { lookup } from 'mrmime';
import { flushFolder } from './durable-writes';

type Adapter = NonNullable<App['_storageAdapter']>;
type Metadata = Awaited<ReturnType<Adapter['headObject']>>;

/** Keeps Storage's bytes in a folder. The package does not export its own adapter for this. */
export async function uploadFolder(folder: string): Promise<Adapter> {
  await mkdir(folder, { recursive: true });
  // Named by hash, so that no key can reach outside the folder.
  const fileOf = (bucket: string, key: string): string =>
    join(folder, createHash('sha256').update(`${bucket}/${key}`).digest('hex'));
  const remove = (bucket: string, key: string): Promise<void> =>
    rm(fileOf(bucket, key), { force: true });
  // A file is whole and on the disk before its row says that it exists, and a repeat never leaves it half written.
  const write = async (bucket: string, key: string, bytes: Uint8Array): Promise<void> => {
    const file = fileOf(bucket, key);
    await writeFile(`${file}.part`, bytes, { flush: true });
    await rename(`${file}.part`, file);
    flushFolder(folder);
  };
  const describe = async (bucket: string, key: string): Promise<Metadata> => {
    const { size, mtime } = await stat(fileOf(bucket, key));
    return {
      size,
      contentLength: size,
      lastModified: mtime,
      eTag: `"${size}-${mtime.getTime()}"`,
      mimetype: lookup(key) ?? 'application/octet-stream',
      cacheControl: 'max-age=3600',
    };
  };

  return {
    driver: undefined,
    headObject: describe,
    deleteObject: remove,
    async getObject(bucket, key) {
      const body = await readFile(fileOf(bucket, key));
      return { httpStatusCode: 200, metadata: await describe(bucket, key), body };
    },
    async uploadObject(bucket, key, _version, body, mimetype) {
      await write(bucket, key, Buffer.from(await new Response(body as BodyInit).arrayBuffer()));
      return { ...(await describe(bucket, key)), mimetype };
    },
    async deleteObjects(bucket, keys) {
      for (const key of keys) await remove(bucket, key);
    },
    async copyObject(bucket, key, _version, toBucket, toKey) {
      await write(toBucket, toKey, await readFile(fileOf(bucket, key)));
      return { ...(await describe(toBucket, toKey)), httpStatusCode: 200 };
    },
    privateAssetUrl: async (bucket, key) => pathToFileURL(fileOf(bucket, key)).href,
  };
}
