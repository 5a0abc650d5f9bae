import { downloadScript } from './download-script';

const firstScript = document.querySelector<HTMLElement>('script[data-chunks]');
const arrived = new Set(firstScript?.dataset.chunks?.split(' '));

/** The build calls this for every dynamic import, in place of Vite's own helper. */
export async function __vitePreload<Module>(
  load: () => Promise<Module>,
  chunks: string[] = [],
): Promise<Module> {
  const missing = chunks.map((chunk) => `/${chunk}`).filter((chunk) => !arrived.has(chunk));
  await Promise.all(missing.map((chunk) => downloadScript(chunk).then(() => arrived.add(chunk))));
  return load();
}
