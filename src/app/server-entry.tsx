import { createMemoryHistory, RouterProvider } from '@tanstack/react-router';
import { prerender } from 'react-dom/static';
import { createAppRouter } from './router';
import type { RouterContext } from './router-context';

export { publicPaths } from '@/domain/pages/pages';
export { brandingOf } from './branding';

export interface Rendered {
  head: string;
  body: string;
  /** The ids of the routes that the page matched. */
  routes: string[];
}

/** With no document to render into, React puts the tags that belong in the head first. */
const HOISTED = /^(?:<title>.*?<\/title>|<(?:meta|link)\b[^>]*>)*/s;

export async function render(path: string, context: RouterContext): Promise<Rendered> {
  const router = createAppRouter(context, createMemoryHistory({ initialEntries: [path] }));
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
  const routes = router.state.matches.map(({ routeId }) => routeId);
  return { head, body: html.slice(head.length), routes };
}
