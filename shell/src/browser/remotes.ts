import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import type { Remote, RouteObject } from '@rigshop/shell-api';
import type { i18n as I18n } from 'i18next';
import type { RemoteAddress } from '../boot';
import { addTexts } from '../i18n';
import { withIds } from '../routes';

const TIMEOUT_MS = 15_000;

/** Loads a remote when one of its pages is first needed, so a visitor downloads only what they use. */
export function createRemoteLoader(
  addresses: RemoteAddress[],
  i18n: I18n,
): { routesOf(remote: RemoteAddress): Promise<RouteObject[]> } {
  registerRemotes(addresses.map(({ name, entry }) => ({ name, entry })));
  const loaded = new Map<string, RouteObject[]>();

  async function load(name: string): Promise<RouteObject[]> {
    const tooSlow = new Promise<null>((resolve) => setTimeout(resolve, TIMEOUT_MS, null));
    const remote = (await Promise.race([loadRemote<{ default: Remote }>(`${name}/remote`), tooSlow]))
      ?.default;
    if (!remote) throw new Error(`The remote ${name} did not load`);
    addTexts(i18n, name, remote.texts);
    const routes = withIds(remote.routes, name);
    loaded.set(name, routes);
    return routes;
  }

  return { routesOf: async ({ name }) => loaded.get(name) ?? load(name) };
}
