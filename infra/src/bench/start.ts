import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runCommand } from '../run-command';
import { say } from '../say';
import { ROOT } from '../workspaces';
import { newFolder, whileOpen, type OpenShop } from './bench-shop';
import { byPart, NODE_PARTS, nodeTotal } from './load/usage';
import { pssMiB } from './processes';

const IDLE_MS = 30_000;

/** Clones the last commit and starts it twice, with an empty npm cache. Linux only, for the memory figures. */
export async function benchStart(): Promise<void> {
  const folder = newFolder();
  const [checkout, DATA_DIR] = [path.join(folder, 'clone'), path.join(folder, 'data')];
  const environment = { ...process.env, DATA_DIR, npm_config_cache: path.join(folder, 'npm-cache') };

  let began = Date.now();
  function sayTime(label: string, { output }: OpenShop): void {
    const fetched = [...output.matchAll(/^Getting (\w+)/gm)].map(([, name]) => name).join(', ');
    say(`${label}: ${((Date.now() - began) / 1000).toFixed(1)} s${fetched && `, fetching ${fetched}`}`);
  }
  async function secondStart(shop: OpenShop): Promise<void> {
    sayTime('Second start', shop);
    await sleep(IDLE_MS);
    const sizes = byPart(shop, pssMiB);
    say(`Idle Node processes: ${nodeTotal(sizes)} MiB PSS`);
    for (const name of NODE_PARTS) say(`  ${name.padEnd(14)} ${sizes[name]}`);
  }

  await runCommand('git', ['clone', '--quiet', ROOT, checkout]);
  await whileOpen(environment, (shop) => sayTime('Clone to open shop', shop), checkout);
  began = Date.now();
  await whileOpen(environment, secondStart, checkout);
}
