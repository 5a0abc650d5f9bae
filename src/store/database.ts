import { Dexie, type DexieOptions, type Table } from 'dexie';
import type { DocumentVersion, Edit } from '@/domain/sync/edits';
import type { Lead, Tombstone } from '@/domain/leads/lead';
import type { MetaRow } from './meta';
import type { OutboxLead, Delivery, SummaryPage, Upload } from './records';

export class Store extends Dexie {
  declare meta: Table<MetaRow, string>;
  declare captures: Table<OutboxLead, string>;
  declare deliveries: Table<Delivery, [id: string, destination: string]>;
  declare edits: Table<Edit, number, Omit<Edit, 'seq'>>;
  declare uploads: Table<Upload, string>;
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
  }
}

/** This device's store. It opens on first use. */
export const db = new Store('vitrine');
