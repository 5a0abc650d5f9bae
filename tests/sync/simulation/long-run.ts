import '../../support/indexeddb';
import { MOVES } from './moves';
import { backendOnPostgres } from './on-postgres';
import { OPERATIONS, prepare, simulate } from './simulate';

// Built and started by `npm run simulate`.

const clone = structuredClone;

/** Node's own is slow on small values, and fake-indexeddb clones each one that it reads or writes. */
function quickClone(value) {
  if (Array.isArray(value)) return value.map(quickClone);
  if (Object(value) !== value) return value;
  if (Object.getPrototypeOf(value) !== Object.prototype) return clone(value);
  const copy = { ...value };
  for (const key in copy) copy[key] = quickClone(copy[key]);
  return copy;
}
globalThis.structuredClone = quickClone;

const [first, last = first] = process.argv[2].split('-').map(Number);
const counts = Object.fromEntries(
  [...Object.keys(MOVES), 'restoreBackup'].map((name) => [name, 0]),
);
const failed = [];
let stopped = false;
// Told to stop, it finishes its seed and reports.
process.once('SIGTERM', () => (stopped = true));

function progress(seed) {
  const moves = Object.values(counts).reduce((sum, count) => sum + count);
  return `Seeds ${first} to ${seed}: ${moves} moves passed in ${Math.round(process.uptime())} s. Failed seeds: ${failed.join(', ') || 'none'}.`;
}

const backend = await backendOnPostgres();
const stage = await prepare(backend);
let seed = first - 1;
while (seed < last && !stopped) {
  seed += 1;
  try {
    for (const name of await simulate(stage, { seed, operations: OPERATIONS })) counts[name] += 1;
  } catch (error) {
    failed.push(seed);
    console.log(`Seed ${seed} failed. Replay it with: npm run simulate -- ${seed}\n${error.stack}`);
  }
  if (seed % 20 === 0 && seed < last) console.log(progress(seed));
}
await backend.close();
console.table(counts);
console.log(progress(seed));
process.exit(failed.length > 0 || stopped ? 1 : 0);
