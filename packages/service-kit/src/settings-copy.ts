import { settingsEvents, settingsRoutes, type Settings } from '@rigshop/contracts/catalog';
import type { Client } from './client';
import { startPoller } from './poller';
import type { Service } from './service';

/** The shop's settings. A caller that knows of a newer version names it, and gets at least that one. */
export type ReadSettings = (minimumVersion?: number) => Promise<Settings>;

/** Keeps a copy of the catalog's settings, refreshed when they change and every ten seconds. */
export function keepSettingsCopy(service: Service, catalog: Client): ReadSettings {
  let copy: Settings | undefined;

  async function refresh(): Promise<Settings> {
    copy = await catalog(settingsRoutes.read);
    return copy;
  }

  const poller = service.keep(
    startPoller({ name: 'Refreshing the settings', everyMs: 10_000, log: service.log }, async () => {
      await refresh();
    }),
  );
  service.bus.onHint('catalog', settingsEvents.changed.type, () => poller.wake());
  return async (minimumVersion = 0) => (copy && copy.version >= minimumVersion ? copy : refresh());
}
