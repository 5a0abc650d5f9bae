import { createMemoryHistory, RouterProvider } from '@tanstack/react-router';
import { prerender } from 'react-dom/static';
import { brandingOf } from './branding';
import { createAppRouter } from './router';
import type { RouterContext } from './router-context';

export { publicPaths } from '@/domain/site/pages/pages';
export { brandingOf };

export interface Rendered {
  head: string;
  body: string;
  /** The documents that the page asked for, whether or not they are stored. */
  keys: string[];
}

/** With no document to render into, React puts the tags that belong in the head first. */
const HOISTED = /^(?:<title>.*?<\/title>|<(?:meta|link)\b[^>]*>)*/s;

export async function render(path: string, context: RouterContext): Promise<Rendered> {
  const keys = new Set<string>();
  const documents = new Proxy(context.published.documents, {
    get: (stored, key: string) => (keys.add(key), stored[key]),
  });
  brandingOf(documents);
  const router = createAppRouter(
    { ...context, published: { ...context.published, documents } },
    createMemoryHistory({ initialEntries: [path] }),
  );
  await router.load();
  const errors: unknown[] = [];
  const { prelude } = await prerender(<RouterProvider router={router} />, {
    // Past this size React would hide a section until a script moves it into place.
    progressiveChunkSize: Infinity,
    onError: (error) => void errors.push(error),
  });
  if (errors.length > 0) throw errors[0];
  const html = await new Response(prelude).text();
  const head = HOISTED.exec(html)?.[0] ?? '';
  return {
    head,
    body: html.slice(head.length),
    keys: [...keys],
  };
}
