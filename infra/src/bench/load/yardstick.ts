import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { bundleServer } from '../../build/build-service';
import { answersOk } from '../../launcher/node-server';
import { reservePorts } from '../../launcher/ports';
import { createDatabases, databaseUrl } from '../../launcher/postgres';
import { eventually } from '../../testing/eventually';
import { ROOT } from '../../workspaces';
import type { BenchShop } from '../bench-shop';
import { drive, type Figures } from './drive';
import { BUYERS, checkouts, PAGE_SIZE, READERS, type Catalogue } from './work';

export type Yardstick = Record<'A' | 'B' | 'C', Figures>;

/** A: the shop's own list reply from memory. B: a SELECT of as many rows. C: an order in one transaction. */
export async function measureYardstick(shop: BenchShop, products: Catalogue): Promise<Yardstick> {
  const program = path.join(shop.dataDir, 'yardstick.cjs');
  const REPLY_FILE = path.join(shop.dataDir, 'list.json');
  const source = path.join(ROOT, 'infra/src/bench/load/yardstick-server.ts');
  await bundleServer(source, program, { minify: true, sourcemap: false });
  writeFileSync(REPLY_FILE, JSON.stringify(await shop.call(`/api/products?limit=${PAGE_SIZE}&offset=480`)));
  await createDatabases(shop.cluster.url, ['yardstick']);

  const ports = await reservePorts();
  const PORT = String(ports.of('yardstick'));
  const DATABASE_URL = databaseUrl(shop.cluster.url, 'yardstick');
  const PRODUCTS = String(Math.max(...products.map(({ id }) => id)));
  const server = spawn(process.execPath, [program], {
    env: { DATABASE_URL, PORT, REPLY_FILE, PRODUCTS },
    stdio: 'inherit',
  });
  const ended = once(server, 'close');
  const url = `http://127.0.0.1:${PORT}`;
  try {
    await eventually(
      async () => (await answersOk(`${url}/a`)) || Promise.reject(new Error('The yardstick did not start')),
    );
    const pages = Array.from({ length: 40 }, (_none, page) => `/b?after=${page * PAGE_SIZE}`);
    return {
      A: await drive(url, { connections: READERS, requests: ['/a'] }),
      B: await drive(url, { connections: READERS, requests: pages }),
      C: await drive(url, {
        connections: BUYERS,
        requests: (turn) => ({ ...checkouts(products)(turn), path: '/c' }),
      }),
    };
  } finally {
    server.kill();
    await ended;
    ports.release();
  }
}
