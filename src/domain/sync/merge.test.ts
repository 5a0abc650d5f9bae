import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONFLICT, merge } from './merge';

/** `a b=x` is two items, the second of which has been edited. */
const list = (text) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((item) => ({ id: item[0], text: item.slice(2) }));

test.each([
  ['different items edited', 'a b', 'a=1 b', 'a b=2', 'a=1 b=2'],
  ['one added by each', 'a', 'a m', 'a t', 'a m t'],
  ['one removed and another edited', 'a b', 'b', 'a b=2', 'b=2'],
  ['reordered here and added to there', 'a b c', 'c a b', 'a t b c', 'c a t b'],
  ['edited here and reordered there', 'a b', 'a=1 b', 'b a', 'b a=1'],
  ['the same change on both sides', 'a b', 'a=1', 'a=1 b', 'a=1'],
])('lists merge: %s', (_name, base, mine, theirs, merged) => {
  expect(merge(list(base), list(mine), list(theirs))).toEqual(list(merged));
});

test.each([
  ['one item edited by both', 'a b', 'a=1 b=3', 'a=2 b', 'a=1 b=3', 'a=2 b=3'],
  ['removed here and edited there', 'a b', 'b', 'a=2 b', 'b', 'a=2 b'],
  ['reordered in two ways', 'a b c', 'b a c', 'a c b', 'b a c', 'a c b'],
])(
  'lists conflict, and a choice settles only that: %s',
  (_name, base, mine, theirs, ifMine, ifTheirs) => {
    const sides = [list(base), list(mine), list(theirs)];
    expect(merge(...sides)).toBe(CONFLICT);
    expect(merge(...sides, 'mine')).toEqual(list(ifMine));
    expect(merge(...sides, 'theirs')).toEqual(list(ifTheirs));
  },
);

test('a merge keeps every addition, honours every removal and repeats nothing', () => {
  const side = (own) => fc.shuffledSubarray([...'abcd', ...own]);
  fc.assert(
    fc.property(side('mn'), side('tu'), (mine, theirs) => {
      const merged = merge(list('a b c d'), list(mine.join(' ')), list(theirs.join(' ')), 'mine');
      const kept = [...new Set([...mine, ...theirs])].filter(
        (id) => id > 'd' || (mine.includes(id) && theirs.includes(id)),
      );
      expect(merged.map(({ id }) => id).sort()).toEqual(kept.sort());
    }),
    { seed: 1 },
  );
});
