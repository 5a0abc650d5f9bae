import type { Backend } from '@/remote/backend';
import type { Store } from '@/store/database';

export interface Clock {
  now(): number;
  /** From 0 to 1, for jitter. */
  random(): number;
  /** Runs `callback` later, and gives a function that cancels it. */
  after(delayMs: number, callback: () => void): () => void;
}

/** Runs `work` while other tabs wait. It only saves traffic: every step is safe to run twice. */
export type Lock = <Result>(name: string, work: () => Promise<Result>) => Promise<Result>;

/** All that the engine knows of the world, so that a simulation can stand in for time and the wire. */
export interface SyncContext {
  db: Store;
  backend: Backend;
  clock: Clock;
  lock: Lock;
  /** Whether to pull these now. Sending never waits for anyone to be looking. */
  wantsSite?: () => boolean;
  wantsLeads?: () => boolean;
}

/** One exchange with a server. It gives true if there may be more to do, and throws on failure. */
export type Step = () => Promise<boolean>;

/** The steps that only the team's devices have work for. */
export type TeamSteps = Record<'teamSite' | 'uploads' | 'edits' | 'admin' | 'putAway', Step>;
