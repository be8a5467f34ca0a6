import type { Settings } from '@rigshop/contracts/catalog';
import type { LoaderFunctionArgs, RouteObject } from '@rigshop/shell-api';
import { api, load } from '@rigshop/shell-api/client';
import { Loading } from '@rigshop/ui/feedback';
import { Layout } from './layout/layout';
import { NotFound, PageError, PageFailed } from './layout/problems';

export const PAGES_ROUTE = 'pages';
export const FALLBACK_ROUTE = 'fallback';

let lastSettings: Settings | undefined;

/** The last settings will do while the catalog is away, so the back office and order pages still open. */
async function loadSettings({ request }: LoaderFunctionArgs): Promise<Settings> {
  try {
    lastSettings = await load(request, api('GET /settings'));
  } catch (error) {
    if (!lastSettings) throw error;
  }
  return lastSettings;
}

/** Loader data travels by route id, so an id must not depend on which remotes happen to be loaded. */
export function withIds(routes: RouteObject[], prefix: string): RouteObject[] {
  return routes.map((route, position) => {
    const id = `${prefix}-${position}`;
    return (
      route.children ? { ...route, id, children: withIds(route.children, id) } : { ...route, id }
    ) as RouteObject;
  });
}

/** What a path shows when no loaded remote has a route for it. */
export const FALLBACKS = { notFound: NotFound, failed: PageFailed, loading: Loading };

export function shellRoutes(pages: RouteObject[], fallback: keyof typeof FALLBACKS): RouteObject[] {
  const children = [...pages, { id: FALLBACK_ROUTE, path: '*', Component: FALLBACKS[fallback] }];
  return [
    {
      id: 'shell',
      loader: loadSettings,
      Component: Layout,
      ErrorBoundary: PageFailed,
      HydrateFallback: Loading,
      // A page that fails does so inside the layout.
      children: [{ id: PAGES_ROUTE, ErrorBoundary: PageError, children }],
    },
  ];
}
