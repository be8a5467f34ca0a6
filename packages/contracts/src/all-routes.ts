import * as catalog from './catalog';
import * as chat from './chat';
import * as connections from './connections';
import * as demoProviders from './demo-providers';
import * as documents from './documents';
import * as gateway from './gateway';
import * as inbox from './inbox';
import * as launch from './launch';
import * as orders from './orders';
import * as payments from './payments';
import * as privacy from './privacy';
import type { Route } from './route';
import * as shell from './shell';
import * as staff from './staff';

const MODULES = [
  catalog,
  orders,
  payments,
  documents,
  chat,
  gateway,
  staff,
  privacy,
  launch,
  connections,
  shell,
  inbox,
  demoProviders,
] as const;

type GroupsOf<Module> = Module extends unknown ? Module[keyof Module & `${string}Routes`] : never;
type RoutesIn<Group> = Group extends Route
  ? Group
  : Group extends object
    ? RoutesIn<Group[keyof Group]>
    : never;
export type AnyRoute = RoutesIn<GroupsOf<(typeof MODULES)[number]>>;

/** All that the contracts export, module by module and then by name, whichever bundler built them. */
export const EXPORTS = MODULES.flatMap((module) =>
  Object.entries<unknown>(module).toSorted(([a], [b]) => (a < b ? -1 : 1)),
);

export function exportsEndingIn(ending: 'Routes' | 'Events'): object[] {
  return EXPORTS.flatMap(([name, group]) => (name.endsWith(ending) ? [group as object] : []));
}

function routesIn(group: object): Route[] {
  return 'path' in group ? [group as Route] : Object.values(group).flatMap(routesIn);
}

export const ALL_ROUTES = [...new Set(exportsEndingIn('Routes').flatMap(routesIn))];
