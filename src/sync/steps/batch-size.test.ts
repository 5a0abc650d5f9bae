import { expect, test } from 'vitest';
import { type Failure, SyncError } from '@/domain/sync/failure';
import { BatchSize } from './batch-size';

test('the size halves after a timeout but not offline, and grows back to its limit', async () => {
  const size = new BatchSize(1000);
  const after = async (failure?: Failure): Promise<number> => {
    const call = async (): Promise<void> => {
      if (failure) throw new SyncError(failure);
    };
    await size.attempt(size.current, call).catch(() => undefined);
    return size.current;
  };
  expect(await after({ kind: 'timeout' })).toBe(500);
  expect(await after({ kind: 'network' })).toBe(500);
  expect(await after()).toBe(1000);
});
