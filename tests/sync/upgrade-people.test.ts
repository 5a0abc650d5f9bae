import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { takenBack } from '../../src/domain/pipeline/activities';
import { saveAccount } from '../../src/store/account/account';
import { keepTheirs } from '../../src/store/edits/conflicts';
import { personSummaries, readPeople } from '../../src/store/leads/people';
import { getMeta, setMeta } from '../../src/store/meta';
import { convert } from '../../src/store/migrations/convert';
import { startRelease2 } from '../db/release-2';
import { engineDevice } from '../support/engine';
import { lead } from '../support/leads';
import { findPostgres, startPostgres } from '../support/postgres';
import { diskOf } from '../support/released';
import { shortCutTo } from '../support/short-cut';
import { submission } from '../support/submissions';

// A database, an admin's laptop and Ana's phone, as release 2 left them. Beto's unsent work is set aside on
// the phone, and another admin's on the laptop. The tests follow one upgrade, in order.

const at = (day) => `2026-03-${String(day).padStart(2, '0')}T15:00:00.000Z`;
const note = (text, day) => ({ [`note:${day}`]: { text, author: 'Ana', at: at(day) } });
const call = (outcome, day) => ({
  [`call:${day}`]: { channel: 'phone', outcome, author: 'Ana', at: at(day) },
});

const twice = (name, phone) => [submission({ name, phone }), submission({ name, phone })];
const [rui, ruiAgain] = twice('Rui', '11987650001');
const [lia, liaAgain] = twice('Lia', '11987650002');
const [eva, evaAgain] = twice('Eva', '11987650003');
const [ivo, ivoAgain] = twice('Ivo', '11987650004');
const caio = submission({ name: 'Caio', phone: '11987650005' });
const davi = submission({ name: 'Davi', phone: '11987650006' });

/** One gesture's patches, as release 2 queued them. */
function edit({ id: target }, work, seen = {}, rest = {}) {
  const patches = Object.entries(work).map(([field, value]) => ({
    key: 'work',
    field,
    base: seen[field] ?? null,
    value,
  }));
  return queued({ kind: 'edit', target, patches, ...rest });
}

const queued = (intent) => ({
  id: randomUUID(),
  gesture: randomUUID(),
  madeAt: Date.parse(at(20)),
  state: 'pending',
  ...intent,
});

const adding = (kind, added) => queued({ kind, target: added.id, lead: { ...added, revision: 0 } });

/** Each person as their record, then each note and call that stands with its day, and `leads` as a count. */
async function shown({ db }) {
  const summaries = await personSummaries(db);
  const people = await readPeople(
    summaries.map(({ id }) => id),
    db,
  );
  return Object.fromEntries(
    people.map(({ data, work, later, activities }) => {
      const entries = activities
        .filter(({ id, kind }) => /note|call/.test(kind) && !takenBack(activities).has(id))
        .map((entry) => `${entry.at.slice(8, 10)} ${entry.data.text ?? entry.data.outcome}`);
      const name = work.trashed ? `${data.name} in the trash` : data.name;
      return [name, { ...work, leads: later.length + 1, entries: entries.sort() }];
    }),
  );
}

describe.skipIf(!findPostgres())('a database and two devices from release 2', () => {
  let postgres, old, laptop, phone, accounts;

  async function diskFor(member, account, actions, setAside) {
    const pull = 'select public.pull_changes(after_revision => 0, removed_after => 0) as page';
    const [{ page }] = (await member.client.query(pull)).rows;
    const meta = Object.entries({
      account: { ...account, isAdmin: account.role === 'admin' },
      cursor: { epoch: page.epoch, revision: page.head, complete: true, removedAfter: 0 },
      team: page.team,
      setAside: [{ uploads: [], orphans: [], resends: [], deliveries: [], ...setAside }],
    }).map(([key, value]) => ({ key, value }));
    return diskOf('v2', { meta, leads: page.leads, actions });
  }

  beforeAll(async () => {
    postgres = await startPostgres();
    old = await startRelease2(postgres, 'devices');
    const { admin, ana, beto } = old;
    const [other] = await old.query(
      `insert into auth.users (id, email, email_confirmed_at) values ($1, 'outra@example.com', now()) returning id`,
      [randomUUID()],
    );
    await old.query(`insert into admins (email) values ('outra@example.com')`);
    accounts = Object.fromEntries(
      Object.entries({ admin, ana, beto, outra: other }).map(([name, { id }]) => {
        const [email, role] = [`${name}@example.com`, /ana|beto/.test(name) ? 'sales' : 'admin'];
        const claims = Buffer.from(JSON.stringify({ sub: id, email, role: 'authenticated' }));
        const accessToken = `.${claims.toString('base64url')}.`;
        return [name, { userId: id, email, role, accessToken, refreshToken: 'refresh' }];
      }),
    );
    for (const item of [rui, lia, eva, ivo, caio, davi, ruiAgain, liaAgain, evaAgain, ivoAgain])
      await old.submit(item);
    const mistake = note('Engano', 4);
    await admin.push(
      [
        rui,
        { work: { ...beto.owns, stage: 'contacted', ...call('talked', 1), firstContactAt: at(1) } },
      ],
      [
        ruiAgain,
        { work: { ...ana.owns, stage: 'cof', cofDate: '2026-03-02', ...note('Tem ponto', 2) } },
      ],
      [lia, { work: ana.owns }],
      [liaAgain, { work: ana.owns }],
      [eva, { work: { ...beto.owns, stage: 'meeting', ...note('Vem com o sócio', 3) } }],
      [caio, { work: ana.owns }],
      [davi, { work: { ...ana.owns, nextAction: '2026-04-02' } }],
    );
    await ana.push([caio, { work: mistake }]);

    const gesture = randomUUID();
    const talked = { stage: 'contacted', firstContactAt: at(6) };
    const answered = { ...note('Já enviada', 7), stage: 'meeting' };
    const replyLost = edit(caio, answered, {}, { sentFor: 'epoch:1' });
    const typed = lead(
      { name: 'Téo' },
      { context: { manual_source: 'referral', consultant_id: ana.id }, work: ana.owns },
    );
    const imported = lead(
      { name: 'Ida', phone: '11987650007' },
      { context: { import_id: randomUUID() }, work: note('Da planilha', 20) },
    );
    const disks = [
      await diskFor(
        admin,
        accounts.admin,
        [
          edit(evaAgain, { trashed: true }),
          edit(eva, { stage: 'cof', cofDate: '2026-03-20' }, { stage: 'meeting' }),
          adding('import', imported),
        ],
        { ...accounts.outra, actions: [edit(ivoAgain, { trashed: true })] },
      ),
      await diskFor(
        ana,
        accounts.ana,
        [
          edit(ruiAgain, note('Assina em abril', 5)),
          edit(
            liaAgain,
            { ...talked, nextAction: '2026-04-01', ...call('talked', 6) },
            {},
            { gesture },
          ),
          edit(lia, talked, {}, { gesture }),
          edit(caio, { 'note:4': null }, mistake),
          replyLost,
          edit(
            davi,
            { nextAction: '2026-04-09', ...call('noAnswer', 8) },
            {},
            { state: 'conflict' },
          ),
          adding('create', typed),
          edit(typed, note('Indicado', 9)),
        ],
        { ...accounts.beto, actions: [edit(rui, note('Ligar cedo', 11))] },
      ),
    ];
    await ana.push([caio, { id: replyLost.id, work: answered }]);
    await admin.push([caio, { work: { stage: 'contacted' } }]);

    const connection = await old.connect();
    const query = async (sql, values) => (await connection.query(sql, values)).rows;
    const tokens = new Set(Object.values(accounts).map(({ accessToken }) => accessToken));
    const answer = await shortCutTo({ query }, tokens);
    const shortCut = async (url, init) => new Response(await answer(url, init));
    const backend = { url: 'http://localhost', keys: { publishable: 'key' }, shortCut };
    [laptop, phone] = disks.map((disk) => engineDevice(backend, disk));
  });
  afterAll(() => postgres.close());

  const RUI = { stage: 'cof', owner: 'Ana', cofDate: '2026-03-02' };
  const LIA = {
    leads: 2,
    stage: 'contacted',
    nextAction: '2026-04-01',
    firstContactAt: at(6),
    entries: ['06 talked'],
  };
  const EVA = { leads: 1, stage: 'cof', cofDate: '2026-03-20', entries: ['03 Vem com o sócio'] };
  const TRASHED = { leads: 1, entries: [] };
  const IDA = { entries: ['20 Da planilha'] };
  const TEO = { owner: 'Ana', entries: ['09 Indicado'] };

  test('each device shows people, with its unsent work, before it syncs', async () => {
    expect(await shown(laptop)).toMatchObject({
      Rui: { ...RUI, leads: 2, firstContactAt: at(1), entries: ['01 talked', '02 Tem ponto'] },
      Lia: { leads: 2, owner: 'Ana' },
      Eva: EVA,
      'Eva in the trash': TRASHED,
      Ida: IDA,
    });
    expect(await shown(phone)).toMatchObject({
      Rui: { ...RUI, entries: ['02 Tem ponto', '05 Assina em abril'] },
      Lia: LIA,
      Caio: { stage: 'meeting', entries: ['07 Já enviada'] },
      Davi: { nextAction: '2026-04-09', entries: ['08 noAnswer'] },
      Téo: TEO,
    });
  });

  test('converting again changes nothing', async () => {
    const withoutOrder = (actions) => actions.map(({ seq: _seq, ...action }) => action);
    for (const { db } of [laptop, phone]) {
      const contents = async () => [
        await db.leads.toArray(),
        withoutOrder(await db.actions.toArray()),
        await db.meta.toArray(),
        await personSummaries(db),
      ];
      const before = await contents();
      for (const mark of ['staleRows', 'staleSummaries']) await setMeta(db, mark, true);
      await convert(db);
      expect(await contents()).toEqual(before);
    }
  });

  test('once they have synced, only the date that was in conflict waits for a choice', async () => {
    await old.upgrade();
    for (const device of [phone, laptop]) await device.settle();
    const conflicts = await phone.conflicts();
    expect(conflicts).toMatchObject([{ person: { id: davi.id }, fields: ['nextAction'] }]);
    await keepTheirs(conflicts, phone.db);
    for (const device of [phone, laptop]) await device.settle();
    expect([await phone.db.actions.toArray(), await laptop.db.actions.toArray()]).toEqual([[], []]);
    const everyone = await shown(laptop);
    const anas = Object.entries(everyone).filter(([, { owner }]) => !owner || owner === 'Ana');
    expect(await shown(phone)).toEqual(
      Object.fromEntries(anas.filter(([, { trashed }]) => !trashed)),
    );
  });

  test('once the set-aside work has gone too, every note, call and date is there once', async () => {
    for (const [device, account] of [
      [phone, accounts.beto],
      [laptop, accounts.outra],
    ]) {
      await saveAccount(account, device.db);
      await device.settle();
      expect(await getMeta(device.db, 'setAside')).toEqual([]);
    }
    const everyone = await shown(laptop);
    expect(everyone).toMatchObject({
      Rui: {
        ...RUI,
        leads: 2,
        firstContactAt: at(1),
        entries: ['01 talked', '02 Tem ponto', '05 Assina em abril', '11 Ligar cedo'],
      },
      Lia: LIA,
      Eva: EVA,
      'Eva in the trash': TRASHED,
      Ivo: { leads: 1 },
      'Ivo in the trash': TRASHED,
      Caio: { stage: 'contacted', entries: ['07 Já enviada'] },
      Davi: { nextAction: '2026-04-02', entries: ['08 noAnswer'] },
      Téo: TEO,
      Ida: IDA,
    });
    expect(Object.keys(everyone)).toHaveLength(10);
    const toldOf = async ({ id }, wanted) =>
      (await laptop.person(id)).activities
        .filter(({ kind }) => kind === wanted)
        .map(({ data }) => data);
    expect(await toldOf(davi, 'proposal')).toEqual([{ nextAction: '2026-04-09' }]);
    expect(await toldOf(rui, 'stage')).toMatchObject([{ stage: 'contacted' }, { stage: 'cof' }]);
    expect(await toldOf(lia, 'stage')).toMatchObject([{ stage: 'contacted' }]);
  });
});
