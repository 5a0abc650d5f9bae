import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { createBackend } from '../../src/remote/backend';
import { saveAccount } from '../../src/store/account/account';
import { Store } from '../../src/store/database';
import { createEngine } from '../../src/sync/engine';

/**
 * The real store and engine in this process, syncing only when asked. Setting `device.network` to
 * `(url, init, pass)` puts it between the engine and `backend`.
 */
export function engineDevice(backend, disk = new IDBFactory()) {
  const db = new Store('vitrine', { indexedDB: disk, IDBKeyRange });
  const fetcher = (url, init) => device.network(url, init, () => backend.fetch(url, init));
  const engine = createEngine({
    db,
    backend: createBackend({ url: backend.url, key: backend.keys.publishable, fetcher }),
    clock: { now: Date.now, random: Math.random, after: () => () => undefined },
    lock: (_name, work) => work(),
  });
  const device = {
    db,
    sync: engine.wake,
    network: (_url, _init, pass) => pass(),
    async signInAs(email) {
      const user = await backend.createUser({ email, admin: true });
      await saveAccount(db, (await backend.signIn(user)).account);
      return device;
    },
  };
  return device;
}
