import { type Failure, failureOf } from '@/domain/sync/failure';
import type { Clock, Step } from './context';

const FIRST_RETRY_MS = 1000;

export interface LaneOptions {
  clock: Clock;
  step: Step;
  /** The longest wait between retries, which never end. */
  maxRetryMs: number;
  /** How long to rest when there is nothing to do. */
  idleMs: number;
  /** No run starts while this is false. */
  isWanted?: () => boolean;
  /**
   * Told when a run's first step has succeeded with more to do, and how the run ended. `asked` is
   * false for a run that only the lane's own timer started.
   */
  report?: (status: { busy?: true; failure?: Failure }, asked: boolean) => Promise<void>;
}

/** Repeats one kind of step on its own schedule, so that trouble in one lane never holds up another. */
export class Lane {
  readonly #options: LaneOptions;
  #failures = 0;
  #running: Promise<void> | undefined;
  #wokenMeanwhile = false;
  #stopped = false;
  #cancelTimer: (() => void) | undefined;

  constructor(options: LaneOptions) {
    this.#options = options;
  }

  /** Runs now or, if it is running, once more afterwards. Resolves when the lane rests again. */
  wake(): Promise<void> {
    this.#wokenMeanwhile = true;
    return this.#start();
  }

  stop(): void {
    this.#stopped = true;
    this.#cancelTimer?.();
  }

  #start(): Promise<void> {
    if (this.#options.isWanted?.() === false) this.#schedule();
    else this.#running ??= this.#run();
    return this.#running ?? Promise.resolve();
  }

  #schedule(): void {
    this.#cancelTimer?.();
    if (this.#stopped) return;
    this.#cancelTimer = this.#options.clock.after(this.#rest(), () => void this.#start());
  }

  async #run(): Promise<void> {
    this.#cancelTimer?.();
    do {
      const asked = this.#wokenMeanwhile;
      this.#wokenMeanwhile = false;
      const failure = await this.#drain();
      await this.#options.report?.({ failure }, asked).catch(() => undefined);
    } while (this.#wokenMeanwhile && !this.#stopped);
    this.#running = undefined;
    this.#schedule();
  }

  async #drain(): Promise<Failure | undefined> {
    try {
      for (let steps = 0; !this.#stopped && (await this.#options.step()); steps += 1) {
        this.#failures = 0;
        if (steps === 0) await this.#options.report?.({ busy: true }, true);
      }
      this.#failures = 0;
      return undefined;
    } catch (error) {
      this.#failures += 1;
      const failure = failureOf(error);
      if (failure.kind === 'bug') console.error(error);
      return failure;
    }
  }

  /** Jitter keeps a stand's tablets from all retrying in the same instant. */
  #rest(): number {
    const { clock, maxRetryMs, idleMs } = this.#options;
    if (this.#failures === 0) return idleMs;
    const ceiling = Math.min(maxRetryMs, FIRST_RETRY_MS * 2 ** (this.#failures - 1));
    return ceiling * (0.5 + clock.random() / 2);
  }
}
