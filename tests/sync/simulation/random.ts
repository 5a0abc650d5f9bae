import { createHash } from 'node:crypto';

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
