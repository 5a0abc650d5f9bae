import { dequal } from 'dequal';
import { getMeta, setMeta } from '@/store/meta';
import { pendingDestinations } from '@/store/outbox/receipts';
import { SUPABASE } from '@/store/records';
import { reopen } from '@/store/reopening';
import type { Step, SyncContext, TeamSteps } from './context';
import { Lane, type LaneOptions } from './lane';
import { deliveryStep } from './steps/deliver';
import { pullSiteStep } from './steps/pull-site';

/** Short enough that an edit reaches other open devices within a minute. */
const POLL_MS = 30_000;
const SUPABASE_RETRY_MS = 60_000;
const WEBHOOK_RETRY_MS = 300_000;

export interface Engine {
  /** Tries everything now. Resolves when each lane has either finished or failed. */
  wake(): Promise<void>;
  stop(): void;
}

type Reported = 'site' | 'submissions' | 'uploads' | 'edits' | 'admin';

/** Reconciles the store with the servers for as long as it runs. It keeps nothing of its own. */
export function createEngine(context: SyncContext, team: TeamSteps): Engine {
  const { db, clock, lock } = context;
  const lanes = new Map<string, Lane>();
  let stopped = false;

  function addLane(
    name: string,
    step: Step,
    maxRetryMs: number,
    options?: Pick<LaneOptions, 'report' | 'isWanted'>,
  ): Lane {
    const lane = new Lane({
      clock,
      step: () => lock(name, step),
      maxRetryMs,
      idleMs: POLL_MS,
      ...options,
    });
    lanes.set(name, lane);
    return lane;
  }

  function addSupabaseLane(name: Reported, step: Step, isWanted?: () => boolean): void {
    const report: LaneOptions['report'] = async ({ busy, failure }, asked) => {
      if (stopped) return;
      if (failure?.kind === 'storage') reopen(db);
      // A poll that finds things as they were writes nothing.
      const triedToSend = failure && name === 'submissions';
      const held = asked || triedToSend ? undefined : await getMeta(db, `status:${name}`);
      if (held && dequal([held.busy, held.failure], [busy, failure])) return;
      await setMeta(db, `status:${name}`, { busy, failure, at: clock.now() });
    };
    addLane(name, step, SUPABASE_RETRY_MS, { report, isWanted });
  }

  addSupabaseLane('submissions', deliveryStep(context, SUPABASE));
  addSupabaseLane('site', pullSiteStep(context, team.teamSite), context.wantsSite);
  addSupabaseLane('uploads', team.uploads);
  addSupabaseLane('edits', team.edits);
  addSupabaseLane('admin', team.admin, context.wantsLeads);
  addLane('putAway', team.putAway, SUPABASE_RETRY_MS);

  // Webhooks are only known from the queue, so one more lane gives each of them its own.
  let started: Promise<void>[] = [];
  addLane(
    'webhooks',
    async () => {
      const urls = (await pendingDestinations(db)).filter(
        (url) => url !== SUPABASE && !lanes.has(url),
      );
      if (!stopped)
        started = urls.map((url) =>
          addLane(url, deliveryStep(context, url), WEBHOOK_RETRY_MS).wake(),
        );
      return false;
    },
    SUPABASE_RETRY_MS,
  );

  return {
    async wake() {
      await Promise.all([...lanes.values()].map((lane) => lane.wake()));
      await Promise.all(started);
    },
    stop() {
      stopped = true;
      for (const lane of lanes.values()) lane.stop();
    },
  };
}
