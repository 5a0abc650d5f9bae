import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { createBackend } from '../../../src/remote/backend';
import { endSession, saveAccount } from '../../../src/store/account/account';
import { Store } from '../../../src/store/database';
import { getMeta } from '../../../src/store/meta';
import { createEngine } from '../../../src/sync/engine';
import { teamSteps } from '../../../src/sync/steps/team-steps';
import { transactions } from './idle';

const realNow = Date.now;
const SMALL_PAGE_BYTES = 3000;
const DAY_MS = 86_400_000;
/** A device ignores a drift of 20 seconds, and the server's clock runs on during a seed. */
const CLOCK_SLACK_MS = 120_000;

/** A browser: one disk, and the real store and engine in each of its tabs. */
export class Device {
  #disk = new IDBFactory();
  #engines = [];
  #timers = new Set();
  #tokensIssued = 0;
  #tokensExpired = 0;
  /** What this device's clock read when it last heard the server's, unless it has jumped since. */
  #measuredAt;
  /** What this device's clock reads. It starts wrong and jumps. */
  now = realNow();

  /** `person` is who is signed in on it, if anyone. */
  constructor(world, label, { tabs, person }) {
    Object.assign(this, { world, label, tabs, person });
    this.jumpClock();
  }

  get name() {
    return this.person?.name ?? this.label;
  }

  async start() {
    const { backend, wire, random, tamper } = this.world;
    this.db = new Store(this.label, { indexedDB: this.#disk, IDBKeyRange });
    // These serve live queries and table hooks, and no simulated device has any.
    for (const name of ['Cache', 'Observability', 'HooksMiddleware'])
      this.db.unuse({ stack: 'dbcore', name });
    await this.db.open();
    const clock = {
      now: () => this.now,
      random: random.next,
      after: (delayMs, callback) => {
        const timer = { left: delayMs, callback };
        this.#timers.add(timer);
        return () => this.#timers.delete(timer);
      },
    };
    const remote = createBackend({
      url: backend.url,
      key: backend.keys.publishable,
      fetcher: wire.fetcherFor(this),
    });
    const { db } = this;
    const pullSite = async (known, token) => {
      const site = await remote.pullSite(known, token);
      if (!token && db.isOpen()) this.#measuredAt = this.now;
      return site;
    };
    // A run has too few leads to fill a page, so some pages are made small. Downloads then take several, and bring the queue first.
    const sometimesSmall = (pull) => (token, from) =>
      pull(token, random.below(3) ? from : { ...from, max_bytes: SMALL_PAGE_BYTES });
    const [pullChanges, pullQueue] = [remote.pullChanges, remote.pullQueue].map(sometimesSmall);
    // No lock at all: tabs race, as they do when one steals the lock from another.
    const context = {
      db,
      backend: tamper({ ...remote, pullSite, pullChanges, pullQueue }),
      clock,
      lock: (_name, work) => work(),
    };
    this.#engines = Array.from({ length: this.tabs }, () =>
      createEngine(context, teamSteps(context)),
    );
    this.wake();
  }

  /** Loses whatever was not committed. Requests already sent travel on. */
  kill() {
    this.#measuredAt = undefined;
    for (const engine of this.#engines) engine.stop();
    const connection = this.db.backendDB();
    this.db.close();
    for (const transaction of transactions) {
      try {
        if (transaction.db === connection) transaction.abort();
      } catch {
        // It had already begun to commit.
      }
    }
  }

  wake() {
    for (const engine of this.#engines) void engine.wake();
  }

  pass(ms) {
    this.now += ms;
    for (const timer of Array.from(this.#timers)) {
      timer.left -= ms;
      if (timer.left <= 0 && this.#timers.delete(timer)) timer.callback();
    }
  }

  jumpClock() {
    this.now += Math.round((this.world.random.next() - 0.5) * 4 * DAY_MS);
    this.#measuredAt = undefined;
  }

  /** Runs a gesture with `Date.now` reading this device's clock. */
  async acting(gesture) {
    const former = Date.now;
    Date.now = () => this.now;
    try {
      return await gesture();
    } finally {
      Date.now = former;
    }
  }

  /** The true time, and how near to it this device has to date things, if it can know it. `pass` moves only its own clock. */
  trueTime() {
    if (this.#measuredAt === undefined) return undefined;
    return { at: realNow(), within: CLOCK_SLACK_MS + this.now - this.#measuredAt };
  }

  expireToken() {
    this.#tokensExpired = this.#tokensIssued;
  }

  /** Whether it holds a session of its person's that the server has ended. */
  async holdsEndedSession() {
    const held = await getMeta(this.db, 'account');
    return held?.userId === this.person.id && Number(held.refreshToken) < this.person.sessionsEnded;
  }

  /**
   * What the page does after a refresh or a sign-in. The two numbers tell tokens and sessions apart, and
   * are removed on the wire. A role that is stored stays until the engine learns of another.
   */
  async refreshToken() {
    const { id, name, email, token, role, sessionsEnded } = this.person;
    const held = await getMeta(this.db, 'account');
    if (await this.holdsEndedSession()) return endSession(held, this.db);
    const access = { role: (held?.userId === id && held.role) || role || undefined };
    const accessToken = `${token}#${++this.#tokensIssued}#${sessionsEnded}`;
    const session = { accessToken, refreshToken: String(sessionsEnded) };
    return saveAccount({ userId: id, email, name, ...session, ...access }, this.db);
  }

  /** An expired token reaches the server as one that it cannot verify, and gets its real 401. */
  authorization(header) {
    const [bearer, number, session] = header.split('#');
    if (Number(number) <= this.#tokensExpired) return `${bearer.slice(0, -8)}AAAAAAAA`;
    const { sessionsEnded, endedToken } = this.world.people.find(({ token }) =>
      bearer.endsWith(token),
    );
    return Number(session) < sessionsEnded ? `Bearer ${endedToken}` : bearer;
  }
}
