const FIRST_WAIT_MS = 1000;
const MAX_WAIT_MS = 8000;

/** Tries until it works, as for a script on a flaky link. A returning connection cuts the wait short. */
export async function retry<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(waitMs * 1.5, MAX_WAIT_MS)) {
    try {
      return await attempt();
    } catch {
      await new Promise((resolve) => {
        setTimeout(resolve, waitMs);
        addEventListener('online', resolve, { once: true });
      });
    }
  }
}
