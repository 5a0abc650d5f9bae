import { resolve } from 'node:path';
import { isSafeLink, isSitePath } from '../domain/formats/links';
import { Refusal } from './refusal';

export interface Login {
  email: string;
  password: string;
}

export interface ApiKeys {
  publishable: string;
  secret: string;
}

const SITE_SETTINGS = [
  'VITE_SITE_URL',
  'VITE_SUPABASE_URL',
  'VITE_SUPABASE_ANON_KEY',
  'VITE_LEAD_WEBHOOK_URL',
  'VITE_SCHEDULING_WEBHOOK_URL',
] as const;

/** What the site tells every visitor's browser. Empty means unset. */
export type SiteSettings = Record<(typeof SITE_SETTINGS)[number], string>;

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  admin: Partial<Login>;
  keys: Partial<ApiKeys>;
  allowsLocalDestinations: boolean;
  /** Unset, the sender uses Meta's own. */
  metaGraphUrl?: string;
  site: SiteSettings;
}

function check(holds: boolean, message: string): void {
  if (!holds) throw new Refusal(message);
}

/** Publishable keys and legacy anon tokens are meant for a browser. These two kinds are not. */
function isSecretKey(key: string): boolean {
  const claims = Buffer.from(key.split('.')[1] ?? '', 'base64url').toString();
  return key.startsWith('sb_secret_') || claims.includes('"service_role"');
}

function checkUrl(name: string, value: string): void {
  check(
    isSafeLink(value) && !isSitePath(value),
    `${name} must be an http:// or https:// address with no user name or password in it.`,
  );
}

function checkSite(site: SiteSettings): void {
  for (const [name, value] of Object.entries(site)) {
    if (value && name.endsWith('_URL')) checkUrl(name, value);
  }
  check(
    !site.VITE_SUPABASE_URL === !site.VITE_SUPABASE_ANON_KEY,
    'Set both VITE_SUPABASE_URL and VITE_SUPABASE_ANON_KEY, or neither.',
  );
  check(
    !isSecretKey(site.VITE_SUPABASE_ANON_KEY),
    'VITE_SUPABASE_ANON_KEY is a secret key, which every visitor could read: use the publishable one.',
  );
}

export function readSettings(env: Record<string, string | undefined>): Settings {
  const read = (name: string): string | undefined => env[name]?.trim() || undefined;

  const port = read('PORT') ?? '4173';
  check(
    /^\d+$/.test(port) && Number(port) <= 65_535,
    `PORT must be a number from 0 to 65535, not "${port}".`,
  );

  const email = read('ADMIN_EMAIL')?.toLowerCase();
  const password = env.ADMIN_PASSWORD || undefined;
  check(
    !email || /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email),
    `ADMIN_EMAIL must be an e-mail address, not "${email}".`,
  );
  check(
    !password || (password.length >= 6 && Buffer.byteLength(password) <= 72),
    'ADMIN_PASSWORD must have from 6 to 72 characters.',
  );

  const keys = {
    publishable: read('SUPABASE_PUBLISHABLE_KEY'),
    secret: read('SUPABASE_SECRET_KEY'),
  };
  check(
    !keys.secret || keys.secret !== keys.publishable,
    'SUPABASE_SECRET_KEY must differ from SUPABASE_PUBLISHABLE_KEY.',
  );

  const local = read('ALLOW_LOCAL_DESTINATIONS') ?? '0';
  check(/^[01]$/.test(local), `ALLOW_LOCAL_DESTINATIONS must be 1 or 0, not "${local}".`);

  const metaGraphUrl = read('META_GRAPH_URL');
  if (metaGraphUrl) checkUrl('META_GRAPH_URL', metaGraphUrl);

  const site = Object.fromEntries(
    SITE_SETTINGS.map((name) => [name, read(name) ?? '']),
  ) as SiteSettings;
  checkSite(site);
  // People paste these with a final slash, or with the path of whatever page showed them.
  for (const name of ['VITE_SITE_URL', 'VITE_SUPABASE_URL'] as const) {
    site[name] &&= new URL(site[name]).origin;
  }

  return {
    port: Number(port),
    host: read('HOST') ?? '127.0.0.1',
    dataDir: resolve(read('DATA_DIR') ?? '.data'),
    admin: { email, password },
    keys,
    allowsLocalDestinations: local === '1',
    metaGraphUrl,
    site,
  };
}
