import { createRouter, type Router, type RouterHistory } from '@tanstack/react-router';
import { routeTree } from '@/routeTree.gen';
import { RouteError } from './route-error';
import type { RouterContext } from './router-context';

export type AppRouter = Router<typeof routeTree>;

export function createAppRouter(context: RouterContext, history?: RouterHistory): AppRouter {
  // Taking over a prerendered page must leave its visitor where they have scrolled to.
  let renders = context.prerendered ? 0 : 1;
  return createRouter({
    routeTree,
    context,
    history,
    defaultPreload: 'intent',
    defaultErrorComponent: RouteError,
    // On the server this option adds an inline script, which the security policy would block.
    scrollRestoration: !import.meta.env.SSR && (() => renders++ > 0),
    // Anchors scroll smoothly, but a new page should open at its top.
    scrollRestorationBehavior: 'instant',
  });
}

declare module '@tanstack/react-router' {
  interface Register {
    router: AppRouter;
  }
}
