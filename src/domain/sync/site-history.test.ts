import { expect, test } from 'vitest';
import { faq } from '../site/content/faq';
import { lostPatches } from './site-history';

const version = (day, items) => ({ key: faq.key, value: { items }, created_at: `2027-01-0${day}` });

test('a lost order is offered back, although an item of the list has changed since', () => {
  const [first, second] = faq.defaults.items;
  const history = [
    version(3, [{ ...first, answer: 'Outra' }, second]),
    version(1, [first, second]),
  ];
  expect(lostPatches(version(2, [second, first]), history)).toMatchObject([
    { order: true, value: [{ id: second.id }, { id: first.id }] },
  ]);
});
