import { build, type Plugin } from 'esbuild';
import { scryptSync } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { unbundledPackages } from '../build/unbundled';
import { ROOT, SERVERS } from '../workspaces';
import { requireOnce, SHOP_BUNDLE } from './require-once';
import { OWNER } from './shop-client';
import { TEMPLATE } from './test-database';
import { startTestServers } from './test-servers';

/** The code finds its pictures, templates and builds from where its sources are. */
const ownFolders: Plugin = {
  name: 'own folders',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\/(svc-\w+|infra)\/src\/\w+\.ts$/ }, async (file) => ({
      contents: (await readFile(file.path, 'utf8')).replaceAll(
        '__dirname',
        JSON.stringify(path.dirname(file.path)),
      ),
      loader: 'ts',
    })),
};

async function bundleShop(): Promise<void> {
  await build({
    entryPoints: [path.join(ROOT, 'infra/src/testing/open-shop.ts')],
    outfile: SHOP_BUNDLE,
    bundle: true,
    platform: 'node',
    external: [...unbundledPackages(), 'supertest', './containers'],
    plugins: [ownFolders],
    logLevel: 'error',
  });
}

/** A hash names its own cost. A real one would take a quarter of a second at each of the owner's sign-ins. */
function cheapHash(password: string): string {
  return `scrypt$256$1$1$salt$${scryptSync(password, 'salt', 32, { N: 256, r: 1, p: 1 }).toString('base64url')}`;
}

async function makeTemplates(): Promise<void> {
  // Not before the bundle is there.
  const { openTestShop } = requireOnce(SHOP_BUNDLE) as typeof import('./test-shop');
  const shop = await openTestShop(
    SERVERS.filter((name) => name !== 'shell'),
    { NAMESPACE: TEMPLATE },
  );
  await shop.query('gateway', 'UPDATE staff SET password_hash = $1, last_sign_in = NULL', [
    cheapHash(OWNER.password),
  ]);
  await shop.query('gateway', 'DELETE FROM sessions');
  await shop.close();
}

/** What every test shop of a run starts from. */
export async function prepareShops(): Promise<void> {
  if (globalThis.rigshopTestServers) return;
  await Promise.all([bundleShop(), startTestServers()]);
  await makeTemplates();
}
