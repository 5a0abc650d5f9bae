// Every call of every screen on a large PostgreSQL database, while a visitor sends one lead after another.
// `LEADS=50000 npm run bench -- growth` takes another size.
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { FUNCTIONS } from '../../src/remote/schema';
import { connectAs, findPostgres, startPostgres } from '../support/postgres';
import { candidate, readings, removals, settings, stranger, work } from './growth-calls';
import { connectAsMember, fillLargeDatabase, TEAM } from './large-database';

const LEADS = Number(process.env.LEADS ?? 500_000);
const [CALL_TARGET, VISITOR_TARGET] = [1000, 200];
const RUNS = 3;
const MEMBERS = { admin: TEAM.admin, sales: TEAM.sellers[1], marketing: TEAM.marketing };

/** The processor time that a connection's server process has had, which other programs inflate far less. Only Linux tells it. */
function cpuOf({ processID }) {
  const file = `/proc/${processID}/schedstat`;
  return existsSync(file) ? parseInt(readFileSync(file, 'utf8'), 10) / 1e6 : NaN;
}

/** The reply is read as text, so that parsing it delays no other connection's answer. */
async function call(client, name, args = {}) {
  const named = Object.keys(args).map((arg, at) => `${arg} => $${at + 1}`);
  const [started, cpu] = [performance.now(), cpuOf(client)];
  const { rows } = await client.query(
    `select to_json(public.${name}(${named}))::text as reply`,
    Object.values(args),
  );
  return { ms: performance.now() - started, cpu: cpuOf(client) - cpu, reply: rows[0].reply };
}

async function measure(connect) {
  const [owner, visitor] = [await connect(), await connectAs(connect, 'anon')];
  const sql = async (text, values) => (await owner.query(text, values)).rows;
  const clients = { visitor: await connectAs(connect, 'anon') };
  for (const [role, member] of Object.entries(MEMBERS))
    clients[role] = await connectAsMember(connect, member);
  const sendLead = () => call(visitor, 'submit_forms', { batch: JSON.stringify([stranger()]) });
  await sendLead();

  const [table, uncalled] = [{}, new Set(Object.keys(FUNCTIONS))];
  /** Notes the slowest of the calls that `run` makes, and the slowest lead that was sent meanwhile. */
  async function watch(title, run) {
    const row = (table[title] ??= { calls: 0, slowest: 0, 'most CPU': 0, visitor: 0 });
    const state = { isOver: false };
    const visiting = (async () => {
      do {
        await sleep(5);
        row.visitor = Math.max(row.visitor, Math.round((await sendLead()).ms));
      } while (!state.isOver);
    })();
    try {
      return await run(async (...made) => {
        const { ms, cpu, reply } = await call(...made);
        row.calls += 1;
        row.slowest = Math.max(row.slowest, Math.round(ms));
        row['most CPU'] = Math.max(row['most CPU'], Math.round(cpu));
        return reply;
      });
    } finally {
      state.isOver = true;
      await visiting;
    }
  }

  async function time(label, caller, name, args, runs = RUNS) {
    uncalled.delete(name);
    const client = clients[caller] ?? (await connectAsMember(connect, caller));
    const title = [name, caller.id ? 'guest' : caller, label].filter(Boolean).join(', ');
    let reply;
    for (let run = 0; run < runs; run += 1) {
      const given = typeof args === 'function' ? await args() : args;
      reply = await watch(title, (timed) => timed(client, name, given));
    }
    return JSON.parse(reply);
  }

  async function finish(label, query) {
    const isDone = async () => (await owner.query({ text: query, rowMode: 'array' })).rows[0][0];
    const [{ head }] = await sql('select last_value::integer as head from private.revisions');
    const started = performance.now();
    async function pull(timed, client) {
      for (let after_revision = head; !(await isDone()); await sleep(20)) {
        const args = { after_revision, removed_after: head };
        const { leads, removed, tombstones } = JSON.parse(
          await timed(client, 'pull_changes', args),
        );
        const revisions = [...leads, ...removed, ...tombstones].map(({ revision }) => revision);
        after_revision = Math.max(after_revision, ...revisions);
      }
    }
    await watch(`pull_changes, two members, ${label}`, (timed) =>
      Promise.all([clients.admin, clients.sales].map((client) => pull(timed, client))),
    );
    console.log(`${label}: ${Math.round((performance.now() - started) / 1000)} s in all`);
  }

  for (const part of [readings, work, settings, candidate, removals])
    await part({ time, sql, finish });
  if (uncalled.size > 0) throw new Error(`Add to growth-calls.ts: ${[...uncalled].join(', ')}`);
  return table;
}

if (findPostgres()) {
  const postgres = await startPostgres();
  try {
    const connect = await postgres.createDatabase('growth', {});
    await fillLargeDatabase(await connect(), { leads: LEADS });
    const table = await measure(connect);
    console.log(
      `${LEADS} leads. In ms: the slowest call (target ${CALL_TARGET}), and a visitor's slowest lead meanwhile (target ${VISITOR_TARGET}).`,
    );
    console.table(table);
    const missed = Object.entries(table).filter(
      ([, { slowest, visitor }]) => slowest > CALL_TARGET || visitor > VISITOR_TARGET,
    );
    for (const [title] of missed) console.error(`Over its target: ${title}`);
    process.exitCode = missed.length > 0 ? 1 : 0;
  } finally {
    await postgres.close();
  }
} else console.log('This benchmark needs PostgreSQL: install its server.');
