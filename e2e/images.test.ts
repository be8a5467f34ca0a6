import { assemble } from '@rigshop/infra/testing/assemble';
import { eventually } from '@rigshop/infra/testing/eventually';
import {
  answersOk,
  balancer,
  DEPLOYABLES,
  REMOTES,
  reservePorts,
  rigshop,
  ROOT,
  runCommand,
  SERVERS,
} from '@rigshop/infra/testing/launch';
import { temporaryFolder } from '@rigshop/infra/testing/test-servers';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import demoProducts from '../demo/products.json';
import supertest from 'supertest';

const folder = temporaryFolder();
const at = (...parts: string[]) => path.join(folder, ...parts);
let ports: Awaited<ReturnType<typeof reservePorts>>;
let storefront: ReturnType<typeof balancer>;
let shop: TestShop;

const urlOf = (name: string) => `http://127.0.0.1:${ports.of(name)}`;

function runImage(name: string, image: string, env: object = {}, args: string[] = []) {
  return shop.run({
    name,
    command: process.execPath,
    args: [at(image, 'dist/main.js'), ...args],
    env: { PORT: String(ports.of(name)), TMPDIR: folder, ...env },
    isReady: () => answersOk(`${urlOf(name)}/readyz`),
  });
}

const runStorefront = (name: string, image: string) =>
  runImage(name, image, { PEERS_URL: urlOf('mf-storefront'), DRAIN_SECONDS: '4' });

/** Each part from what its Dockerfile copies, in a folder with no checkout above it. */
beforeAll(async () => {
  const { exitCode, output } = await rigshop(['assemble', 'tools', at('tools')]);
  if (exitCode !== 0) throw new Error(output);
  for (const name of DEPLOYABLES) await assemble(name, at(name));
  ports = await reservePorts();
  storefront = balancer(
    ports.of('mf-storefront'),
    ['first', 'second', 'third'].map((name) => ports.of(name)),
  );
  await storefront.start();
  const remotes = REMOTES.map((name) => `${name.slice(3)}=${urlOf(name)}`).join();
  shop = await openTestShop(
    ['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents', 'svc-chat', 'shell'],
    {},
    {
      processes: SERVERS,
      adapt: (spec) => ({
        ...spec,
        args: [at(spec.name, 'dist/main.js')],
        env: { ...spec.env, REMOTES: remotes },
      }),
    },
  );
  await Promise.all([
    runStorefront('first', 'mf-storefront'),
    runImage('mf-checkout', 'mf-checkout'),
    runImage('mf-admin', 'mf-admin'),
  ]);
  await eventually(() => shop.guest().get('/api/health').expect(200));
}, 240_000);

afterAll(async () => {
  await shop.close();
  await storefront.stop();
  rmSync(folder, { recursive: true });
});

test('the Dockerfile assembles with this command, and each part has only its own packages', () => {
  expect(readFileSync(path.join(ROOT, 'infra/docker/Dockerfile'), 'utf8')).toContain(
    'rigshop.mjs assemble "$PART" /app',
  );
  const holders = (name: string) => DEPLOYABLES.filter((part) => existsSync(at(part, 'node_modules', name)));
  expect(holders('puppeteer-core')).toEqual(['svc-documents']);
  expect(holders('openai')).toEqual(['svc-chat']);
  expect(holders('sharp')).toEqual(['svc-catalog', 'svc-orders']);
  expect(['typescript', 'webpack', 'jest', '@rigshop'].flatMap(holders)).toEqual([]);
});

test("the catalog's image holds none of the demo's products, and the demo's image gets them all from its folder", async () => {
  expect(readFileSync(path.join(ROOT, 'infra/docker/Dockerfile'), 'utf8')).toContain(
    'ENV DEMO_DIR=/demo\nCOPY demo /demo',
  );
  const skus = demoProducts.map(({ sku }) => sku);
  const { body } = await shop.guest().get('/api/products?limit=100');
  expect(body.toSorted((a, b) => a.id - b.id).map(({ sku }) => sku)).toEqual(skus);
  const code = readFileSync(at('svc-catalog/dist/main.js'), 'utf8');
  expect(skus.filter((sku) => code.includes(sku))).toEqual([]);
});

test('every package that a bundle leaves out loads from its folder', async () => {
  const { dependencies } = JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
  for (const part of DEPLOYABLES.filter((name) => !name.startsWith('mf-'))) {
    const code = readFileSync(at(part, 'dist/main.js'), 'utf8');
    const own = JSON.parse(readFileSync(path.join(ROOT, part, 'package.json'), 'utf8')).dependencies;
    const used = Object.keys(dependencies).filter((name) => code.includes(`("${name}")`));
    expect(used.map((name) => [part, name, own[name]])).toEqual(
      used.map((name) => [part, name, dependencies[name]]),
    );
    if (used.length > 0)
      await runCommand(process.execPath, ['-e', used.map((name) => `import('${name}');`).join('')], {
        cwd: at(part),
      });
  }
});

test('together they sell, print and mail', async () => {
  expect((await shop.guest().get('/?lang=en')).text).toContain('Your next PC');
  await shop.guest().post('/api/chatbot').send({ message: 'nova' }).expect(200);
  const order = await shop.buy(1);
  await shop.pay(order);
  await eventually(async () =>
    expect((await shop.mailsAbout(order.id)).flatMap(({ attachments }) => attachments)).toEqual([
      `Invoice-${order.id}.pdf`,
    ]),
  );
});

test('the tools image runs the stand-ins, and has no command that needs the sources', async () => {
  const env = {
    DATA_DIR: at('data'),
    PUBLIC_URL: shop.url,
    GATEWAY_URL: shop.url,
    STAND_IN_SECRET: crypto.randomUUID(),
  };
  const more = { INBOX_PORT: String(ports.of('inbox')), SMTP_PORT: String(ports.of('smtp')) };
  await runImage('stand-ins', 'tools', { ...env, ...more }, ['stand-ins']);
  expect(await (await fetch(`${urlOf('inbox')}/api/inbox`)).json()).toEqual([]);
  await expect(runCommand(process.execPath, [at('tools/dist/main.js'), 'dev'])).rejects.toThrow(
    'no command called dev',
  );
});

test('a new image of a remote goes live and rolls back, with no shell restart, and every file that a page names is there', async () => {
  const pointer = readFileSync(at('mf-storefront/files/release.json'), 'utf8');
  const { release } = JSON.parse(pointer);
  cpSync(at('mf-storefront'), at('next'), { recursive: true });
  renameSync(at('next/files', release), at('next/files/next'));
  writeFileSync(at('next/files/release.json'), pointer.replaceAll(release, 'next'));
  for (const file of readdirSync(at('next/files/next')).map((name) => at('next/files/next', name)))
    writeFileSync(file, readFileSync(file, 'utf8').replace('Your next PC', 'The next release'));
  const shellRecord = () => readFileSync(path.join(shop.config.DATA_DIR, 'run/shell.json'), 'utf8');
  const shell = shellRecord();

  /** Straight from the hosts, past the gateway's cache, which would hide a miss. */
  async function visit() {
    const { text } = await shop.guest().get('/?lang=en').expect(200);
    const files = text.match(/(?<=\/remotes\/storefront)\/[\w-]+\/[\w.-]+/g) ?? ['/none'];
    for (const file of files) await supertest(urlOf('mf-storefront')).get(file).expect(200);
    return text;
  }
  const done = new AbortController();
  const visits = (async () => {
    while (!done.signal.aborted) await Promise.all([visit(), sleep(500)]);
  })();
  async function replace(old: string, name: string, image: string, headline: string) {
    await runStorefront(name, image);
    await sleep(2500);
    await shop.part(old).stop();
    await eventually(async () => expect(await visit()).toContain(headline));
  }
  const releases = (async () => {
    await replace('first', 'second', 'next', 'The next release');
    await replace('second', 'third', 'mf-storefront', 'Your next PC');
  })();
  await Promise.all([visits, releases.finally(() => done.abort())]);
  expect(shellRecord()).toBe(shell);
});
