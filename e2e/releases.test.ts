import { eventually } from '@rigshop/infra/testing/eventually';
import { reservePorts } from '@rigshop/infra/testing/launch';
import { temporaryFolder } from '@rigshop/infra/testing/test-servers';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { serveFiles } from '@rigshop/service-kit/files';
import { createLog } from '@rigshop/service-kit/log';
import { createServer, type Server } from '@rigshop/service-kit/server';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { newVisitor, openBrowser, press, see } from './browser';

const folder = temporaryFolder();
const hosts = new Map<string, Server>();
let shop: TestShop;
let browser: Browser;
let url: string;
let built: string;

/** Each remote on a host of its own, from a copy of its build, as its team would deploy it. */
beforeAll(async () => {
  [shop, browser] = await Promise.all([openTestShop(['svc-catalog', 'svc-orders']), openBrowser()]);
  const ports = await reservePorts();
  for (const name of ['storefront', 'checkout', 'admin']) {
    cpSync(path.join(__dirname, `../mf-${name}/dist`), path.join(folder, name), { recursive: true });
    const host = createServer({ log: createLog(name, 'silent') });
    await serveFiles(host, '', path.join(folder, name));
    await host.listen({ host: '127.0.0.1', port: ports.of(name) });
    hosts.set(name, host);
  }
  built = readFileSync(path.join(folder, 'storefront/release.json'), 'utf8');
  const REMOTES = [...hosts.keys()].map((name) => `${name}=http://127.0.0.1:${ports.of(name)}`).join();
  url = await shop.replicate('gateway', { REMOTES, SHELL_URL: await shop.replicate('shell', { REMOTES }) });
});

afterAll(async () => {
  await browser.close();
  await shop.close();
  await Promise.all([...hosts.values()].map((host) => host.close()));
  rmSync(folder, { recursive: true });
});

/** A release of the storefront that differs in its headline, for the server and the browser alike. */
function publish(
  release: string,
  edit = (code: string) => code.replace('Your next PC', `Release ${release}`),
) {
  const original = JSON.parse(built).release;
  const target = path.join(folder, 'storefront', release);
  cpSync(path.join(folder, 'storefront', original), target, { recursive: true });
  for (const file of readdirSync(target))
    writeFileSync(path.join(target, file), edit(readFileSync(path.join(target, file), 'utf8')));
  writeFileSync(path.join(folder, 'storefront/release.json'), built.replaceAll(original, release));
}

const homePage = async () => (await fetch(`${url}/?lang=en`)).text();
const health = async () => (await (await fetch(`${url}/api/health`)).json()).fields;

async function deploy(release: string) {
  publish(release);
  await eventually(async () => expect(await homePage()).toContain(`Release ${release}`));
}

async function openWithCart() {
  const visitor = await newVisitor(browser, url);
  await visitor.page.goto('/?lang=en');
  await press(visitor.page, 'Add to cart');
  let loads = 0;
  visitor.page.on('load', () => loads++);
  return { ...visitor, reloads: () => loads };
}

const cartIsKept = (page: Page) => page.getByRole('link', { name: 'Cart, 1 item' }).waitFor();

test('a tab that is open on one release keeps working after the next, and a warm browser then gets the new one', async () => {
  await deploy('a');
  const { page, problems, reloads } = await openWithCart();
  await deploy('b');
  await press(page, 'Services');
  await see(page, 'Quality check');
  expect(reloads()).toBe(0);

  await page.goto('/');
  await cartIsKept(page);
  await see(page, 'Release b');
  expect(problems).toEqual([]);
});

test('a tab whose release has been removed recovers with one reload, and keeps its cart', async () => {
  await deploy('c');
  const { page, reloads } = await openWithCart();
  await deploy('d');
  rmSync(path.join(folder, 'storefront/c'), { recursive: true });
  await press(page, 'About');
  await see(page, 'Our story');
  await cartIsKept(page);
  expect(reloads()).toBe(1);
});

test('a release that fails to load leaves the last one serving', async () => {
  await deploy('e');
  publish('broken', () => 'throw new Error("Broken")');
  await eventually(async () => expect(await health()).toHaveProperty('mf-storefront'));
  expect(await (await fetch(`${url}/?lang=en&uncached`)).text()).toContain('Release e');
  await deploy('f');
});

test('with mf-admin and mf-checkout stopped, browsing works, and only their own pages fail', async () => {
  await Promise.all([hosts.get('admin')?.close(), hosts.get('checkout')?.close()]);
  await eventually(async () =>
    expect(await health()).toMatchObject({ 'mf-admin': 'down', 'mf-checkout': 'down' }),
  );
  const { page } = await openWithCart();
  await press(page, 'Cart, 1 item');
  await Promise.all([page.waitForEvent('load'), press(page, 'Go to checkout')]);
  await see(page, 'This page could not be loaded');
  await press(page, 'Products');
  await see(page, 'Titan Forge');
  await cartIsKept(page);
});
