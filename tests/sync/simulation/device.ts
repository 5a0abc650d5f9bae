import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { createBackend } from '../../../src/remote/backend';
import { saveAccount } from '../../../src/store/account/account';
import { Store } from '../../../src/store/database';
import { createEngine } from '../../../src/sync/engine';
import { transactions } from './idle';

/** A browser: one disk, and the real store and engine in each of its tabs. */
export class Device {
  #disk = new IDBFactory();
  #engines = [];
  #timers = new Set();
  #tokensIssued = 0;
  #tokensExpired = 0;
  /** What this device's clock reads. It starts wrong and jumps. */
  now = Date.UTC(2027, 0, 1);

  constructor(world, name, { tabs, token }) {
    Object.assign(this, { world, name, tabs, token });
  }

  async start() {
    const { backend, wire, random, tamper } = this.world;
    this.db = new Store(this.name, { indexedDB: this.#disk, IDBKeyRange });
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
    // No lock at all: tabs race, as they do when one steals the lock from another.
    const context = { db: this.db, backend: tamper(remote), clock, lock: (_name, work) => work() };
    this.#engines = Array.from({ length: this.tabs }, () => createEngine(context));
    this.wake();
  }

  /** Loses whatever was not committed. Requests already sent travel on. */
  kill() {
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

  expireToken() {
    this.#tokensExpired = this.#tokensIssued;
  }

  /** What the page does after a refresh. The number tells tokens apart, and is removed on the wire. */
  refreshToken() {
    const accessToken = `${this.token}#${++this.#tokensIssued}`;
    return saveAccount(
      {
        userId: this.name,
        email: '',
        name: '',
        accessToken,
        isAdmin: true,
      },
      this.db,
    );
  }

  /** An expired token reaches the server as one that it cannot verify, and gets its real 401. */
  authorization(header) {
    const [bearer, number] = header.split('#');
    return Number(number) > this.#tokensExpired ? bearer : `${bearer.slice(0, -8)}AAAAAAAA`;
  }
}
