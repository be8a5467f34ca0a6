import '@rigshop/ui/tokens.css';
import { CART_KEY, useCart } from '@rigshop/shell-api';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createBrowserRouter, matchRoutes, RouterProvider, type RouteObject } from 'react-router-dom';
import { App } from '../app';
import { BOOT_ID, ownerOf, type Boot } from '../boot';
import { createI18n } from '../i18n';
import { PAGES_ROUTE, shellRoutes } from '../routes';
import { reloadOnNewRelease } from './live-reload';
import { createRemoteLoader } from './remotes';

/** A lazy route that is still loading when hydration begins would draw the page a second time, below the server's. */
async function withMatchedLoaded(routes: RouteObject[]): Promise<RouteObject[]> {
  for (const { route } of matchRoutes(routes, location) ?? []) {
    if (typeof route.lazy === 'function') Object.assign(route, await route.lazy(), { lazy: undefined });
  }
  return routes;
}

async function start(boot: Boot, container: HTMLElement): Promise<void> {
  const i18n = createI18n(boot.language);
  const remotes = createRemoteLoader(boot.remotes, i18n);
  useCart.getState().load();
  window.addEventListener(
    'storage',
    ({ key }) => (key === CART_KEY || key === null) && useCart.getState().load(),
  );

  const first = ownerOf(boot.remotes, location.pathname);
  const pages = first ? await remotes.routesOf(first).then(withMatchedLoaded).catch(reportError) : [];
  // What the server rendered can still be read and its links work, which beats replacing it with an error.
  if (!pages && boot.hydrate) return;

  const router = createBrowserRouter(
    shellRoutes(pages ?? [], !pages || boot.incomplete ? 'failed' : 'notFound'),
    {
      hydrationData: boot.state,
      async patchRoutesOnNavigation({ path, patch }) {
        const owner = ownerOf(boot.remotes, path);
        if (owner) patch(PAGES_ROUTE, await remotes.routesOf(owner));
      },
    },
  );
  const app = (
    <App i18n={i18n} origin={boot.origin}>
      <RouterProvider router={router} />
    </App>
  );
  // As a transition, hydration yields to the visitor's input instead of blocking it.
  if (boot.hydrate) startTransition(() => void hydrateRoot(container, app));
  else createRoot(container).render(app);
}

const boot = JSON.parse(document.getElementById(BOOT_ID)?.textContent ?? '') as Boot;
const container = document.getElementById('root');
// In a task of its own, apart from the one that evaluated this script, so that neither is long.
if (container) setTimeout(() => void start(boot, container));
if (boot.reloadAfter) reloadOnNewRelease(boot.reloadAfter);
