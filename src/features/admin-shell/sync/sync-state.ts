import type { Failure } from '@/domain/sync/failure';

export interface SyncFacts {
  online: boolean;
  /** The admin's lane has reported since the panel opened. Older reports prove nothing. */
  checked: boolean;
  /** `renewing` lasts a moment at each token's expiry, and is no reason to call for a sign-in. */
  session: 'valid' | 'renewing' | 'ended';
  failures: Failure[];
  /** The device holds every lead that the server had at the last pull. */
  downloaded: boolean;
  pending: number;
  conflicts: number;
  /** Rejected items and orphaned leads: they wait for a person, not for the network. */
  parked: number;
}

export type SyncState =
  | 'signIn'
  | 'conflict'
  | 'parked'
  | 'offline'
  | 'failing'
  | 'pending'
  | 'connecting'
  | 'downloading'
  | 'synced';

const UNREACHABLE: Failure['kind'][] = ['network', 'timeout', 'reply'];

/** The one thing most worth saying. `synced` is said only when nothing else is true. */
export function syncState(facts: SyncFacts): SyncState {
  const failures = facts.checked ? facts.failures.filter(({ kind }) => kind !== 'signedOut') : [];
  if (facts.session === 'ended') return 'signIn';
  if (facts.conflicts > 0) return 'conflict';
  if (facts.parked > 0) return 'parked';
  if (!facts.online || failures.some(({ kind }) => UNREACHABLE.includes(kind))) return 'offline';
  if (failures.length > 0) return 'failing';
  if (facts.pending > 0) return 'pending';
  if (!facts.checked || facts.session === 'renewing' || facts.failures.length > 0) {
    return 'connecting';
  }
  return facts.downloaded ? 'synced' : 'downloading';
}
