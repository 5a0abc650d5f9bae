import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { addNote, change } from '../../src/domain/pipeline/gestures';
import { valuesOf } from '../../src/domain/sync/site-actions';
import { createBackend } from '../../src/remote/backend';
import { saveAccount } from '../../src/store/account/account';
import { Store } from '../../src/store/database';
import { shownDocuments } from '../../src/store/documents/documents';
import { saveDocuments } from '../../src/store/documents/save-document';
import { readConflicts } from '../../src/store/edits/conflicts';
import { erasePeople } from '../../src/store/lead-removal';
import { act } from '../../src/store/leads/act';
import { readPeople } from '../../src/store/leads/people';
import { getMeta } from '../../src/store/meta';
import { createEngine } from '../../src/sync/engine';
import { teamSteps } from '../../src/sync/steps/team-steps';

/**
 * The real store and engine in this process, syncing only when asked. Setting `device.network` to
 * `(url, init, pass)` puts it between the engine and `backend`.
 */
export function engineDevice(backend, disk = new IDBFactory()) {
  const db = new Store('vitrine', { indexedDB: disk, IDBKeyRange });
  let sends = 0;
  function fetcher(url, init) {
    if (!url.includes('/rpc/pull_')) sends += 1;
    return device.network(url, init, () => backend.shortCut(url, init));
  }
  /** Stays the same through a sync that sends nothing, and learns nothing that another lane would act on. */
  async function progress() {
    const actions = await db.actions.toArray();
    if (actions.length === 0) return JSON.stringify([sends, await getMeta(db, 'account')]);
    const meta = await db.meta.filter(({ key }) => !key.startsWith('status:')).toArray();
    return JSON.stringify([sends, meta, actions]);
  }
  const clock = { now: Date.now, random: Math.random, after: () => () => undefined };
  const context = {
    db,
    backend: createBackend({ url: backend.url, key: backend.keys.publishable, fetcher }),
    clock,
    lock: (_name, work) => work(),
  };
  const engine = createEngine(context, teamSteps(context));
  const device = {
    db,
    clock,
    sync: engine.wake,
    network: (_url, _init, pass) => pass(),
    /** A document's values, as the editor shows them. */
    shown: async (key) => valuesOf(key, (await shownDocuments(db))[key]),
    /** Saves over what is shown. `values` may be a function of that. */
    async save(key, values) {
      const seen = await device.shown(key);
      await saveDocuments(
        [{ key, seen, values: values instanceof Function ? values(seen) : values }],
        db,
      );
    },
    /** The person whom a lead belongs to, as the screens show them. */
    person: async (id) => (await readPeople([id], db))[0],
    act: async (id, gesture) => act([await device.person(id)], gesture, db),
    /** Sets fields of a person's work, as one command. */
    work: (id, fields) => device.act(id, (person) => [change('work', person, fields)]),
    note: (id, text) => device.act(id, addNote(text)),
    /** `command` is `erase` for someone who asked, and `clear` for the trash. */
    erase: async (ids, command = 'erase') => erasePeople(await readPeople(ids, db), command, db),
    conflicts: () => readConflicts(db),
    /** Syncs until nothing more can go: one lane's result may free another lane's work. */
    async settle() {
      for (let round = 0; round < 3; round += 1) {
        const before = await progress();
        await engine.wake();
        if ((await progress()) === before) return;
      }
    },
    /** Takes a user, or the address of a new admin. */
    async signInAs(who) {
      device.user = who.id ? who : await backend.createUser({ email: who, admin: true });
      await saveAccount((await backend.signIn(device.user)).account, db);
      return device;
    },
  };
  return device;
}

/** Holds back the next reply to `path`. `served` resolves once the server has answered it. */
export function delayReply(device, path) {
  const reply = {};
  const released = new Promise((resolve) => (reply.release = resolve));
  reply.served = new Promise((served) => {
    device.network = async (url, _init, pass) => {
      const response = await pass();
      if (url.includes(path)) await (served(), released);
      return response;
    };
  });
  return reply;
}

export const png = () => new Blob(['png'], { type: 'image/png' });
