import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { v4 as uuidFrom } from 'uuid';

// Where uuid gets its ids: an object of its own that holds Node's function, and that it does not export.
const uuidFile = pathToFileURL(createRequire(import.meta.url).resolve('uuid'));
const { default: native } = await import(/* @vite-ignore */ new URL('native.js', uuidFile).href);

/** Every choice of a run comes from here, so a seed replays it. */
export function seededRandom(seed) {
  let drawn = 0;
  const next = () =>
    createHash('md5').update(`${seed}:${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit) => Math.floor(next() * limit);
  return {
    next,
    below,
    pick: (items) => items[below(items.length)],
    /** Takes `[weight, value]` pairs. */
    weighted(choices) {
      let left = next() * choices.reduce((sum, [weight]) => sum + weight, 0);
      return choices.find(([weight]) => (left -= weight) < 0)[1];
    },
  };
}

/** Ids decide the order of a batch, so they come from the seed too. */
export const seededId = (random) =>
  uuidFrom({ random: createHash('md5').update(String(random.next())).digest() });

/** The ids that the app makes do too, until the function that this gives is called. */
export function seedIds(seed) {
  const random = seededRandom(`ids ${seed}`);
  const { randomUUID } = native;
  native.randomUUID = () => seededId(random);
  return () => void (native.randomUUID = randomUUID);
}
