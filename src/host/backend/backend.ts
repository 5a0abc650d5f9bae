import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { App, type EmailMessage, setExperimental } from '@supabase/lite';
import { createPgliteConnection } from '@supabase/lite/pglite';
import { SAME_ORIGIN_KEY } from '../../domain/same-origin-key';
import { ensureFolder } from '../cached-folder';
import type { ApiKeys } from '../settings';
import { withLog } from './library-log';
import { migrate } from './migrations';
import { loadSecrets } from './secrets';
import { uploadFolder } from './upload-folder';

export interface BackendOptions {
  dataDir: string;
  /** Where the links in e-mails lead. */
  siteUrl: string;
  keys?: Partial<ApiKeys>;
  onEmail(message: EmailMessage): void;
  /** Gets one line for each call that the database refuses. */
  onProblem?(line: string): void;
}

export interface Backend {
  keys: ApiKeys;
  /** Supabase's REST, Auth and Storage APIs. Only the address's path and query count. */
  fetch: typeof fetch;
  /** One SQL statement, as the database's owner. */
  query<Row = Record<string, unknown>>(sql: string, parameters?: unknown[]): Promise<Row[]>;
  close(): Promise<void>;
}

/** The package also serves /_system, which shows the schema to anyone. */
export const API_PATH = /^\/(rest|auth|storage)\/v1(\/|$)/;

function withRealKey(request: Request, key: string): Headers {
  const headers = new Headers(request.headers);
  if (headers.get('apikey') === SAME_ORIGIN_KEY) headers.set('apikey', key);
  if (headers.get('authorization') === `Bearer ${SAME_ORIGIN_KEY}`) {
    headers.set('authorization', `Bearer ${key}`);
  }
  return headers;
}

/** Supabase on PGlite, migrated, with everything it keeps under `dataDir`. */
export async function openBackend(options: BackendOptions): Promise<Backend> {
  const { dataDir, siteUrl, onEmail, onProblem = () => undefined } = options;
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const secrets = await loadSecrets(dataDir);
  const keys = {
    publishable: options.keys?.publishable ?? secrets.publishable,
    secret: options.keys?.secret ?? secrets.secret,
  };

  const url = join(dataDir, 'database');
  await ensureFolder(url, async (draft) => {
    const { driver } = await createPgliteConnection({ url: draft });
    await driver.waitReady;
    await driver.close();
  });
  const connection = await createPgliteConnection({ url });
  const app = new App({
    connection,
    api: { max_rows: 1000, external_url: siteUrl },
    auth: {
      enabled: true,
      jwt_secret: secrets.jwt,
      publishable_key: keys.publishable,
      secret_key: keys.secret,
      // Also where a link lands when it was asked for under another of this machine's names.
      site_url: `${siteUrl}/auth`,
      additional_redirect_urls: [`${siteUrl}/**`],
      email: { enable_confirmations: true },
    },
    storage: { enabled: true },
    options: {
      server: { admin: false, disableStudio: true },
      drivers: { email: { send: async (message) => onEmail(message) } },
    },
  });
  app._storageAdapter = await uploadFolder(join(dataDir, 'uploads'));
  setExperimental('storage', true);
  // Its only output is a banner about that flag. The command says what this backend is for.
  await withLog(
    () => undefined,
    () => app.init(),
  );
  await app.ensureSystemSchema();
  await migrate(connection.driver);

  // PGlite is one session. Two requests at once would share a transaction, and with it a role.
  let last: Promise<unknown> = Promise.resolve();
  const inTurn = <Result>(work: () => Promise<Result>): Promise<Result> => {
    const result = last.then(work);
    // The pause lets one reply leave before the next query takes the thread.
    last = result.catch(() => undefined).then(() => setImmediate());
    return result;
  };

  return {
    keys,
    async fetch(input, init) {
      const request = new Request(input, init);
      const { url: address, method } = request;
      if (!API_PATH.test(new URL(address).pathname)) return new Response(null, { status: 404 });
      // Read first, so that a slow sender never holds the turn.
      const body = request.body && (await request.arrayBuffer());
      const headers = withRealKey(request, keys.publishable);
      return inTurn(() =>
        withLog(onProblem, async () => app.fetch(new Request(address, { method, headers, body }))),
      );
    },
    query: <Row>(sql: string, parameters?: unknown[]) =>
      inTurn(async () => (await connection.driver.query<Row>(sql, parameters)).rows),
    close: () => inTurn(() => connection.close()),
  };
}
