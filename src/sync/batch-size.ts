import { failureOf } from '@/domain/failure';
import { BATCH_LIMIT } from '@/domain/submissions/submission';

/**
 * How much to send at once. It halves when a call fails in a way that a smaller one might not, which
 * fits a slow link and isolates an item that breaks its batch; it grows back with each success.
 */
export class BatchSize {
  current = BATCH_LIMIT;

  async attempt<Result>(size: number, call: () => Promise<Result>): Promise<Result> {
    try {
      const result = await call();
      this.current = Math.min(BATCH_LIMIT, this.current * 4);
      return result;
    } catch (error) {
      const { kind } = failureOf(error);
      if (kind === 'timeout' || kind === 'status') this.current = Math.ceil(size / 2);
      throw error;
    }
  }
}
