import '@rigshop/ui/tokens.css';
import { CART_KEY, useCart } from '@rigshop/shell-api';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { I18nextProvider } from 'react-i18next';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { BOOT_ID, ownerOf, type Boot } from '../boot';
import { createI18n } from '../i18n';
import { PAGES_ROUTE, shellRoutes } from '../routes';
import { reloadOnNewRelease } from './live-reload';
import { createRemoteLoader } from './remotes';

async function start(boot: Boot, container: HTMLElement): Promise<void> {
  const i18n = createI18n(boot.language);
  const remotes = createRemoteLoader(boot.remotes, i18n);
  useCart.getState().load();
  window.addEventListener(
    'storage',
    ({ key }) => (key === CART_KEY || key === null) && useCart.getState().load(),
  );

  const first = ownerOf(boot.remotes, location.pathname);
  const pages = first ? await remotes.routesOf(first).catch(reportError) : [];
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
    <I18nextProvider i18n={i18n}>
      <RouterProvider router={router} />
    </I18nextProvider>
  );
  if (boot.hydrate) hydrateRoot(container, app);
  else createRoot(container).render(app);
}

const boot = JSON.parse(document.getElementById(BOOT_ID)?.textContent ?? '') as Boot;
const container = document.getElementById('root');
if (container) void start(boot, container);
if (boot.reloadAfter) reloadOnNewRelease(boot.reloadAfter);
