import { join } from 'node:path';
import { App, type EmailMessage, setExperimental } from '@supabase/lite';
import { createPgliteConnection, type PGlite } from '@supabase/lite/pglite';
import { ensureFolder } from '../cached-folder';
import type { ApiKeys } from '../settings';
import { DURABLE_WRITES } from './durable-writes';
import { joinSettings } from './joined-settings';
import { withLog } from './library-log';
import { migrate } from './migrations';
import { guardPglite } from './pglite-guard';
import { uploadFolder } from './upload-folder';

/** PostgreSQL's own types have lower ids. */
const FIRST_TABLE_TYPE = 10_000;

interface SupabaseOptions {
  dataDir: string;
  siteUrl: string;
  keys: ApiKeys;
  jwtSecret: string;
  onEmail(message: EmailMessage): void;
}

export interface Supabase {
  app: App;
  database: PGlite;
  /** If so, it refuses every query: close it and open another. */
  hasCrashed(): boolean;
  close(): Promise<void>;
}

/** Supabase's APIs on a migrated PGlite database, with no limits and no queue in front. */
export async function openSupabase(options: SupabaseOptions): Promise<Supabase> {
  const { dataDir, siteUrl, keys, jwtSecret, onEmail } = options;
  const url = join(dataDir, 'database');
  await ensureFolder(url, async (draft) => {
    const { driver } = await createPgliteConnection({ url: draft });
    await driver.waitReady;
    await driver.close();
  });
  const connection = await createPgliteConnection({ url, pgliteOptions: DURABLE_WRITES });
  const app = new App({
    connection,
    api: { max_rows: 1000, external_url: siteUrl },
    auth: {
      enabled: true,
      jwt_secret: jwtSecret,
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
  const database = connection.driver;
  const hasCrashed = guardPglite(database);
  joinSettings(database);
  // PGlite copies its parsers for each result, and hundreds of them are for arrays of tables' rows.
  for (const type of Object.keys(database.parsers).map(Number)) {
    if (type >= FIRST_TABLE_TYPE) delete database.parsers[type];
  }
  await migrate(database);

  return {
    app,
    database,
    hasCrashed,
    // After a crash only the files are let go. The next start replays the log, as after a kill.
    close: async () => (hasCrashed() ? database.fs?.closeFs() : connection.close()),
  };
}
