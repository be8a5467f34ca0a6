import { demoValuesIn, PLAUSIBLE, settingAt } from '@rigshop/contracts/demo-values';
import type { Cluster } from '../launcher/cluster';
import type { LauncherConfig } from '../launcher/config';

/** The first version of a demo's settings is the one that it came with. The catalog may not have run its migrations yet. */
async function placeholdersLeft(cluster: Cluster): Promise<string[]> {
  const [found] = await cluster.query<{ latest: object; first: object; confirmed: string[] }>(
    'catalog',
    `SELECT (SELECT document FROM settings ORDER BY version DESC LIMIT 1) AS latest, document AS first,
       coalesce(to_jsonb(catalogue) -> 'confirmed_settings', '[]') AS confirmed
     FROM settings, catalogue WHERE settings.version = 1`,
  );
  if (!found) return [];
  return demoValuesIn(found.latest, found.first, found.confirmed).map((path) => {
    const way = PLAUSIBLE.includes(path) ? ' (if this is right, confirm it on the launch list)' : '';
    return `    ${path}: ${String(settingAt(found.latest, path))}${way}`;
  });
}

/** What would make the live shop refuse to start, or put the demo's values on a real invoice. */
export async function findObstacles(cluster: Cluster, { RATE_LIMITS }: LauncherConfig): Promise<string[]> {
  const placeholders = await placeholdersLeft(cluster);
  const weak = await cluster.query<{ email: string }>(
    'gateway',
    "SELECT email FROM staff WHERE password_hash LIKE '%$weak' ORDER BY email",
  );
  return [
    ...(placeholders.length > 0
      ? [
          [
            "These settings still hold the demo's values. Change them at /admin/settings:",
            ...placeholders,
          ].join('\n'),
        ]
      : []),
    ...weak.map(({ email }) => `The password of ${email} is short or common. Change it at /admin/account.`),
    ...(RATE_LIMITS === 'off' ? ['RATE_LIMITS is off, which a live shop refuses. Unset it.'] : []),
  ];
}

/** The lock on DATA_DIR says nothing of services that run elsewhere on the same databases. */
export async function isInUse(cluster: Cluster, { NAMESPACE }: LauncherConfig): Promise<boolean> {
  const databases = ['catalog', 'orders', 'payments', 'documents'].map((name) => `${NAMESPACE}_${name}`);
  const others = await cluster.query(
    'gateway',
    "SELECT FROM pg_stat_activity WHERE datname = ANY ($1) AND usename IS NOT NULL AND backend_type = 'client backend'",
    [databases],
  );
  return others.length > 0;
}
