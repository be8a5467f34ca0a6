import { connectToNats, jetStreamAnswers } from '@rigshop/service-kit/bus';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { provide } from '../programs/provide';
import { eventually } from '../testing/eventually';
import { temporaryFolder } from '../testing/test-servers';
import { openTestShop } from '../testing/test-shop';
import { SERVERS } from '../workspaces';
import { privateNats } from './brokers';
import { lockDataDir } from './data-dir';
import { reservePorts } from './ports';
import { supervise } from './supervisor';

test('servers whose log cannot be written keep selling', async () => {
  const shop = await openTestShop(
    ['svc-catalog', 'svc-orders'],
    {},
    {
      processes: SERVERS,
      adapt: (spec) => ({
        ...spec,
        command: '/bin/sh',
        // Opened for reading, so every write fails.
        args: ['-c', 'exec "$@" 1< /dev/null', 'sh', spec.command, ...spec.args],
      }),
    },
  );
  try {
    const product = await shop.addProduct();
    await shop.query(
      'svc-orders',
      `CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
       CREATE TRIGGER no_room BEFORE INSERT ON checkouts EXECUTE FUNCTION no_room()`,
    );
    await expect(shop.buy(product)).rejects.toThrow('503');
    expect((await shop.guest().get('/api/health').expect(503)).body.fields).toHaveProperty('disk');
    await shop.query('svc-orders', 'DROP FUNCTION no_room CASCADE');
    expect((await shop.buy(product)).total).toBe(1060);
  } finally {
    await shop.close();
  }
});

test('a NATS that takes connections and no events is started again, empty', async () => {
  const dataDir = temporaryFolder();
  lockDataDir(dataDir);
  const ports = await reservePorts();
  const port = ports.of('nats');
  const { url, spec } = privateNats(await provide('nats-server', () => {}), {
    dataDir,
    port,
    password: 'secret',
  });
  const halfWritten = path.join(dataDir, 'nats/half-written');
  mkdirSync(halfWritten, { recursive: true });

  // Its first run has no JetStream.
  const args = ['--addr', '127.0.0.1', '--port', String(port)];
  const watchdog = spec.watchdog && { ...spec.watchdog, everyMs: 100 };
  const nats = supervise({ ...spec, args, watchdog, detached: false }, dataDir, () => {});
  const started = nats.start();
  args.splice(0, args.length, ...spec.args);
  try {
    await started;
    await eventually(async () => {
      const connection = await connectToNats(url);
      expect(await jetStreamAnswers(connection).finally(() => connection.close())).toBe(true);
    });
    expect(existsSync(halfWritten)).toBe(false);
  } finally {
    await nats.stop();
    ports.release();
    rmSync(dataDir, { recursive: true });
  }
});
