import { eventually } from '@rigshop/infra/testing/eventually';
import { launch, reservePorts, type Launch } from '@rigshop/infra/testing/launch';
import { connectTo, OWNER } from '@rigshop/infra/testing/shop-client';
import { temporaryFolder } from '@rigshop/infra/testing/test-servers';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';

const folder = temporaryFolder();
const DATA_DIR = path.join(folder, 'a folder with spaces');
const launches: Launch[] = [];
let PORT: number;

beforeAll(async () => (PORT = (await reservePorts()).of('shop')));
afterAll(async () => {
  for (const command of launches) command.signal('SIGINT');
  await Promise.all(launches.map(({ exitCode }) => exitCode));
  rmSync(folder, { recursive: true });
});

function start(environment: object = {}) {
  const command = launch({
    DATA_DIR,
    PORT: String(PORT),
    ADMIN_EMAIL: OWNER.email,
    ADMIN_PASSWORD: OWNER.password,
    ...environment,
  });
  launches.push(command);
  return command;
}

async function open() {
  const command = start();
  if (!(await command.opened)) throw new Error(command.output());
  return { command, shop: await connectTo(`http://127.0.0.1:${PORT}`) };
}

const pidOf = (file: string): number =>
  JSON.parse(readFileSync(path.join(DATA_DIR, 'run', file), 'utf8')).pid;
const children = () => readdirSync(path.join(DATA_DIR, 'run')).map(pidOf);

function exists(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('a taken port gets one clear line', async () => {
  const other = createServer().listen(PORT, '127.0.0.1');
  await once(other, 'listening');
  const command = start();
  const exitCode = await command.exitCode;
  await once(other.close(), 'close');
  expect(exitCode).toBe(1);
  expect(command.output()).toBe(
    `Port ${PORT} is already in use. Stop what uses it, or choose another: PORT=${PORT + 1} npm start\n`,
  );
});

test('a setting that makes no sense is named', async () => {
  const command = start({ PORT: 'three thousand' });
  expect(await command.exitCode).toBe(1);
  expect(command.output()).toMatch(/^Check the configuration\. PORT: .*\n$/);
});

test('killed outright, it starts again with every order; it restarts what dies; and Ctrl-C stops everything', async () => {
  const first = await open();
  const product = await first.shop.addProduct({ stock: 10 });
  const orders = [
    await first.shop.buy(product),
    await first.shop.buy(product),
    await first.shop.buy(product),
  ];
  const second = start({ PORT: String(PORT + 1) });
  expect(await second.exitCode).toBe(1);
  expect(second.output()).toContain('A shop is already running');

  first.command.signal('SIGKILL');
  await first.command.exitCode;
  const { command, shop } = await open();
  expect(command.output()).toContain('Stopping what the last run left behind');
  for (const { id, buyer } of orders) await buyer.get(`/api/orders/${id}`).expect(200);
  expect(await shop.stockOf(product)).toEqual({ stock: 7, reserved: 3, sold: 0 });

  const killed = pidOf('svc-orders.json');
  process.kill(killed, 'SIGKILL');
  await eventually(() => expect(pidOf('svc-orders.json')).not.toBe(killed));
  await eventually(() => shop.guest().get('/api/health').expect(200));

  const running = children();
  expect(running.filter(exists)).toHaveLength(10);
  command.signal('SIGINT');
  expect(await command.exitCode).toBe(0);
  expect(running.filter(exists)).toEqual([]);

  const logs = readdirSync(path.join(DATA_DIR, 'logs')).map((name) =>
    readFileSync(path.join(DATA_DIR, 'logs', name), 'utf8'),
  );
  const secrets = Object.values<string>(
    JSON.parse(readFileSync(path.join(DATA_DIR, 'secrets.json'), 'utf8')),
  );
  const everything = [...logs, command.output()].join();
  expect(
    [...secrets, OWNER.password, 'buyer@test.example', 'Cumpărător'].filter((text) =>
      everything.includes(text),
    ),
  ).toEqual([]);
}, 180_000);
