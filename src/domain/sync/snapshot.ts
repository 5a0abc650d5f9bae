import type { JsonObject } from '../formats/json';

/** What admins have stored, by document key. Anything missing takes its default. */
export type StoredDocuments = Record<string, JsonObject>;

/** The site's documents at one moment: all of them for the team, and for visitors what their pages show. */
export interface SiteSnapshot {
  /** Changes when the database is replaced. Revisions compare only within one epoch. */
  epoch: string;
  revision: number;
  documents: StoredDocuments;
}

/** The site before any backend has answered. */
export const EMPTY_SNAPSHOT: SiteSnapshot = { epoch: '', revision: 0, documents: {} };

/** How the server names one state of the site, or of a lead. */
export function versionOf({ epoch, revision }: Omit<SiteSnapshot, 'documents'>): string {
  return `${epoch}:${revision}`;
}

export function isNewer(snapshot: SiteSnapshot, than: Omit<SiteSnapshot, 'documents'>): boolean {
  return snapshot.epoch === than.epoch && snapshot.revision > than.revision;
}
