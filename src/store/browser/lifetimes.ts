import { type Area, inTab, onDevice } from './web-storage';

// Every key of localStorage and sessionStorage. One that ends in a colon stands for all that begin with it.

type Lifetime =
  /** The browser's own: a tab's entry goes with the tab, and a device's stays. */
  | 'browser'
  /** Until someone signs out. */
  | 'session'
  /** Unsent work, which waits through a loss of access until the `account` in its JSON signs out. */
  | 'author';

const ON_DEVICE = {
  adminLanguage: 'browser',
  'vitrine-sign-up': 'browser',
  'vitrine:measurement': 'browser',
  'vitrine:origin': 'browser',
  'vitrine:owed-posts': 'browser',
  'vitrine:seen': 'browser',
  'vitrine:site': 'browser',
  'vitrine:theme': 'browser',
  'vitrine:unmeasured': 'browser',
  'vitrine:visits': 'browser',
  // The restore point is a backup that an admin chose to keep here, and may be the only one.
  siteData: 'browser',
  // See `migrations/older-names.ts`.
  siteContent: 'browser',
  siteStyles: 'browser',
  siteForms: 'browser',
  siteSettings: 'browser',
  formSubmissions: 'browser',
  'vitrine:alerts': 'session',
  'vitrine:kept-typing:': 'author',
  'vitrine:note:': 'author',
} as const satisfies Record<string, Lifetime>;

const IN_TAB = {
  'vitrine:banner': 'browser',
  'vitrine:call:': 'session',
  'vitrine:carried:': 'browser',
  'vitrine:cof': 'browser',
  'vitrine:draft:': 'browser',
  'vitrine:email-link': 'browser',
  'vitrine:scroll:': 'browser',
  'vitrine:unfinished-visitor': 'session',
  'vitrine:unsaved:': 'session',
} as const satisfies Record<string, Lifetime>;

type Expanded<Declared> = Declared extends `${string}:` ? `${Declared}${string}` : Declared;

export type DeviceKey = Expanded<keyof typeof ON_DEVICE>;
export type TabKey = Expanded<keyof typeof IN_TAB>;

function forgetIn<Key extends string>(
  area: Area<Key>,
  declared: Record<string, Lifetime>,
  account: string | undefined,
): void {
  for (const [name, lifetime] of Object.entries(declared)) {
    if (lifetime === 'browser') continue;
    for (const key of area.keysOf(name as Key)) {
      const author = area.readJson<{ account?: string }>(key)?.account;
      if (lifetime === 'session' || author === account) area.write(key);
    }
  }
}

/** Removes what ends when `account` signs out. */
export function forgetEntries(account: string | undefined): void {
  forgetIn(onDevice, ON_DEVICE, account);
  forgetIn(inTab, IN_TAB, account);
}
