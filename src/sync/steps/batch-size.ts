import { BATCH_LIMIT } from '@/domain/capture/lead';
import { failureOf } from '@/domain/sync/failure';

/** The server takes 100, but a visitor's lead waits while it applies them. */
export const ACTIONS_AT_ONCE = 40;

/**
 * How much to send or ask for at once. It halves when a call fails in a way that a smaller one might not, which
 * fits a slow link and isolates an item that breaks its batch; it grows back with each success.
 */
export class BatchSize {
  current: number;
  readonly #limit: number;

  constructor(limit = BATCH_LIMIT) {
    this.current = this.#limit = limit;
  }

  halve(size: number): void {
    this.current = Math.ceil(size / 2);
  }

  async attempt<Result>(size: number, call: () => Promise<Result>): Promise<Result> {
    try {
      const result = await call();
      this.current = Math.min(this.#limit, this.current * 4);
      return result;
    } catch (error) {
      const { kind } = failureOf(error);
      if (kind === 'timeout' || kind === 'status') this.halve(size);
      throw error;
    }
  }
}
