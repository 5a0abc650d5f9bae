const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 30_000;

/** Loads a module, however many tries that takes. A returning connection cuts the wait short. */
export async function retryImport<Module>(load: () => Promise<Module>): Promise<Module> {
  for (let waitMs = FIRST_RETRY_MS; ; waitMs = Math.min(waitMs * 1.5, MAX_RETRY_MS)) {
    try {
      return await load();
    } catch {
      await new Promise((resolve) => {
        setTimeout(resolve, waitMs);
        addEventListener('online', resolve, { once: true });
      });
    }
  }
}
