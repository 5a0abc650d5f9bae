import { expect, test } from 'vitest';
import { takeTurns } from './turns';

test('a caller with many requests delays another by one of them, even if they fail', async () => {
  const [inTurn, order] = [takeTurns(), [] as string[]];
  const ask = (caller: string): Promise<void> =>
    inTurn(caller, async () => {
      order.push(caller);
      throw new Error('refused');
    });
  await Promise.allSettled(['flood', 'flood', 'flood', 'lead'].map(ask));
  expect(order).toEqual(['flood', 'lead', 'flood', 'flood']);
});
