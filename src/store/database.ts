import { Dexie, type DexieOptions, type Table } from 'dexie';
import type { Lead, Tombstone } from '@/domain/capture/lead';
import type { Action } from '@/domain/sync/action';
import type { DocumentVersion } from '@/domain/sync/version';
import type { MetaRow } from './meta';
import { convertIfMarked, markSummariesStale, upgradeToVersion5 } from './migrations/pending';
import type { OutboxLead, Delivery, SummaryPage, Upload } from './records';

export class Store extends Dexie {
  declare meta: Table<MetaRow, string>;
  declare captures: Table<OutboxLead, string>;
  declare deliveries: Table<Delivery, [id: string, destination: string]>;
  declare actions: Table<Action, number>;
  declare uploads: Table<Upload, string>;
  /** Each is stored under its person's revision, and a first lead holds the person's activities. */
  declare leads: Table<Lead, string>;
  /** Derived from `leads`, in the same transactions. */
  declare summaries: Table<SummaryPage, [number: number, stamp: string]>;
  declare tombstones: Table<Tombstone, string>;
  /** Leads that this device held when the database was replaced, and that the new one lacks. */
  declare orphans: Table<Lead, string>;
  declare versions: Table<DocumentVersion, number>;

  constructor(name: string, options?: DexieOptions) {
    // Strict durability: a commit means that the data is on disk, not in the system's cache.
    // The query cache is off because it would show a write before its transaction commits.
    super(name, { chromeTransactionDurability: 'strict', cache: 'disabled', ...options });
    // A released version is never edited: add the next one, with an upgrade that keeps the outbox.
    this.version(1).stores({
      meta: 'key',
      captures: 'id, captured_at',
      deliveries: '[id+destination], [state+destination+attempts]',
      edits: '++seq, &id, target, [target+field], state',
      uploads: 'url, state',
      leads: 'id',
      summaries: '[number+stamp]',
      tombstones: 'id, revision',
      orphans: 'id',
      versions: 'revision, key',
    });
    this.version(4).stores({ actions: '++seq, target, state' }).upgrade(markSummariesStale);
    this.version(5)
      .stores({ leads: 'id, person_id', actions: '++seq, target, state, other' })
      .upgrade(upgradeToVersion5);
    this.version(6).upgrade(markSummariesStale);
    this.on('ready', convertIfMarked, true);
  }
}

/**
 * This device's store, which opens on first use. What a screen may call takes a store last and
 * defaults to this one. What takes a store first is for the engine and for other commands.
 */
export const deviceStore = new Store('vitrine');
