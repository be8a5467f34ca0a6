import { ALL_ROUTES } from './all-routes';
import type { Route } from './route';

type RouteFacts = Pick<Route, 'owner' | 'permission' | 'topics' | 'maxFileBytes'>;

/**
 * What pages need to know of each route at run time, by the name that the browser's client gives it. A front
 * end's build puts this value in place of the file, so no schema reaches a browser.
 */
export const ROUTE_FACTS: Record<string, RouteFacts> = Object.fromEntries(
  ALL_ROUTES.filter(({ path }) => path.startsWith('/api/')).map(
    ({ method, path, owner, permission, topics, maxFileBytes }) => [
      `${method} ${path.slice('/api'.length)}`,
      { owner, permission, topics, maxFileBytes },
    ],
  ),
);
