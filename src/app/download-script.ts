const STALLED_MS = 15_000;

/**
 * Brings a script into the browser's cache, from where it can be imported. WebKit and Firefox remember
 * an import or a preload that failed and never try it again, while a fetch can be repeated.
 * If the server answers with something else, the error's `cause` is the status.
 */
export async function downloadScript(address: string, cache?: 'reload'): Promise<void> {
  const stalled = new AbortController();
  const watch = (): number => window.setTimeout(() => stalled.abort(), STALLED_MS);
  let timer = watch();
  const { body, headers, status } = await fetch(address, { cache, signal: stalled.signal });
  // A Wi-Fi sign-in page answers 200 too.
  if (!headers.get('content-type')?.includes('javascript')) {
    if (cache) throw new Error(address, { cause: status });
    // Some hosts give a 404 the caching of the file that it stands for.
    return downloadScript(address, 'reload');
  }
  for (const reader = body!.getReader(); !(await reader.read()).done; timer = watch())
    clearTimeout(timer);
}
