import { EVENT_SOURCES } from '@rigshop/contracts/event';
import type { Cluster } from '../launcher/cluster';
import type { LauncherConfig } from '../launcher/config';
import { catalog, gateway } from '../services';

/** What would make the live shop refuse to start, or put the demo's values on a real invoice. */
export async function findObstacles(cluster: Cluster, { RATE_LIMITS }: LauncherConfig): Promise<string[]> {
  const demoValues = await catalog.demoValuesLeft(cluster.of('catalog'));
  const heading = "These settings still hold the demo's values. Change them at /admin/settings:";
  const weak = await gateway.staffWithWeakPasswords(cluster.of('gateway'));
  return [
    ...(demoValues.length > 0 ? [[heading, ...demoValues].join('\n    ')] : []),
    ...weak.map((email) => `The password of ${email} is short or common. Change it at /admin/account.`),
    ...(RATE_LIMITS === 'off' ? ['RATE_LIMITS is off, which a live shop refuses. Unset it.'] : []),
  ];
}

/** The lock on DATA_DIR says nothing of services that run elsewhere on the same databases. */
export async function isInUse(cluster: Cluster, { NAMESPACE }: LauncherConfig): Promise<boolean> {
  const databases = EVENT_SOURCES.map((name) => `${NAMESPACE}_${name}`);
  const others = await cluster.query(
    'gateway',
    "SELECT FROM pg_stat_activity WHERE datname = ANY ($1) AND usename IS NOT NULL AND backend_type = 'client backend'",
    [databases],
  );
  return others.length > 0;
}
