import type { Table } from 'dexie';
import { v4 as newId } from 'uuid';
import type { Lead, Temperature } from '@/domain/capture/lead';
import type { TakenSlots } from '@/domain/capture/slots';
import type { Action } from '@/domain/sync/action';
import type { LaneStatus } from '@/domain/sync/failure';
import type { SiteSnapshot } from '@/domain/sync/snapshot';
import type { DocumentVersion } from '@/domain/sync/version';
import type { Access, Role } from '@/domain/team/roles';
import type { Team } from '@/domain/team/team';
import type { Delivery, OutboxLead, Upload } from './records';

/**
 * Who is signed in. The sync engine reads the token from here, and never refreshes it. The role is
 * what the server last said: it lets the panel open offline, and grants nothing.
 */
export interface Account extends Access {
  userId: string;
  email: string;
  name: string;
  accessToken: string;
  /** Missing once the server has said that the session has ended. The account then has no role. */
  refreshToken?: string;
  /** They came in by an e-mailed link, and have yet to choose a password. */
  choosingPassword?: boolean;
  /** The server refused `accessToken`, so admin traffic waits for another. */
  tokenRefused?: boolean;
}

/** How far this device has pulled its account's stream of changes. */
export interface Cursor {
  epoch: string;
  revision: number;
  /** The last page was empty: the device holds everything that the server had then. */
  complete: boolean;
  /** The latest lead's revision when the download began. What left a seller before that was never here. */
  removedAfter: number;
  /** While a long download is bringing the account's queue ahead of the rest, how many of those people have come. */
  queued?: number;
}

/** What an account had not sent when it lost this device: another signed in, or its session or its role ended. */
export interface SetAside {
  email: string;
  /** Missing where only the address is known. The server is then asked only about its leads. */
  userId?: string;
  /** The role that its leads were downloaded for. */
  role?: Role;
  actions: Action[];
  uploads: Upload[];
  orphans: Lead[];
  resends: OutboxLead[];
  deliveries: Delivery[];
  /** What it needs to go on comparing its copy with a database that was replaced. */
  comparison?: Partial<Pick<Meta, 'cursor' | 'team' | 'formerVersions'>>;
  /** The server's time when the device first reached it with this set aside. */
  since?: number;
  /** The server's `erasures` when it was last asked about these leads. */
  erasures?: string;
}

/** Present on a tablet that is set up for a fair. */
export interface Stand {
  deviceId: string;
  deviceName: string;
  /** The fair's address when the tablet was set up. A tablet may know it only by that, and not by its lasting id. */
  event: string;
  eventId?: string;
  consultant: string;
  lastNumber: number;
  pinHash: string;
  wrongPins?: { count: number; at: number };
  /** When someone asked to replace a forgotten PIN. */
  pinResetAt?: number;
  /** The staff said that the device's auto-lock is off, which no page can see. */
  autoLockOff?: boolean;
  /** The leads that are in a rescue file, each with the version of its rating there. */
  exported?: Record<string, number>;
}

/** Someone who has just been at the stand, for its staff to rate. */
export interface Visitor {
  /** Their leads: a contact, a booking or both. */
  ids: string[];
  firstName: string;
  at: number;
  temperature?: Temperature;
  notes: string[];
}

/** An import that this device began and has not stored whole: `left` of its `total` leads are missing. */
export interface UnfinishedImport {
  id: string;
  file: string;
  total: number;
  left: number;
}

/** `lifetimes.ts` says what ends each key. */
export interface Meta {
  /** What visitors get. */
  site: SiteSnapshot;
  /** The whole site, with what is hidden. It goes with the account's other downloads. */
  teamSite: SiteSnapshot;
  account: Account;
  /** The role that the account has just lost, until its downloads have gone. */
  lostRole: Role;
  cursor: Cursor;
  team: Team;
  /** See `leads/unseen.ts`. */
  unseen: string[];
  unfinishedImports: UnfinishedImport[];
  setAside: SetAside[];
  stand: Stand;
  /** Newest first. See `stand/visitors.ts`. */
  visitors: Visitor[];
  slots: TakenSlots;
  /** The `position` of the latest lead to enter the outbox. */
  lastPosition: number;
  /** The latest version of each document when the database was replaced, until they are compared. */
  formerVersions: DocumentVersion[];
  /** When this device last deleted the expired uploads. */
  uploadsSweptAt: number;
  /** The server's clock minus this device's, in milliseconds, as pulls of the site find it. */
  clockOffset: number;
  /** An upgrade has left rows to be converted. See `migrations/pending.ts`. */
  staleRows: true;
  /** An upgrade has left `summaries` to be made again. */
  staleSummaries: true;
  /** Changes whenever there is a reason to sync now. */
  wake: string;
  'status:site': LaneStatus;
  'status:submissions': LaneStatus;
  'status:uploads': LaneStatus;
  'status:edits': LaneStatus;
  /** The pull of leads and history. */
  'status:admin': LaneStatus;
}

export interface MetaRow {
  key: keyof Meta;
  value: unknown;
}

interface HasMeta {
  meta: Table<MetaRow, string>;
}

export async function getMeta<Key extends keyof Meta>(
  db: HasMeta,
  key: Key,
): Promise<Meta[Key] | undefined> {
  return (await db.meta.get(key))?.value as Meta[Key] | undefined;
}

export async function setMeta<Key extends keyof Meta>(
  db: HasMeta,
  key: Key,
  value: Meta[Key],
): Promise<void> {
  await db.meta.put({ key, value });
}

/** Wakes the sync engine of every open tab, cutting short any wait between retries. */
export function requestSync(db: HasMeta): Promise<void> {
  return setMeta(db, 'wake', newId());
}
