import type { AnafAuthorisation, FilingTasks } from '@rigshop/contracts/documents';
import { dayOf } from '@rigshop/romania/calendar';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOOPBACK, reservePorts } from '../launcher/ports';
import { say } from '../say';
import { anafFaults } from '../stand-ins/anaf/faults';
import { CLIENT_ID } from '../stand-ins/anaf/oauth';
import type { AnafOffice } from '../stand-ins/anaf/office';
import { anafAddresses } from '../stand-ins/anaf/routes';
import { demoProviders } from '../stand-ins/providers/server';
import { BUYER, newFolder, withBenchShop } from './bench-shop';
import type { Call } from './owner-calls';

const BACKLOG = 1000;
const DELAY_MS = 300;
const PROCESSING_MS = 5000;
const LIMIT_MS = 20 * 60_000;
const PUBLIC_URL = 'http://shop.localhost';

/** Answers with how long the checkout took. */
async function sell(call: Call, product: number): Promise<number> {
  const began = performance.now();
  const { order } = await call<{ order: { id: string; total: number } }>('/api/orders', {
    orderData: BUYER,
    cartItems: [{ id: product, quantity: 1 }],
  });
  const took = performance.now() - began;
  await call(`/api/admin/orders/${order.id}/payments`, { method: 'banktransfer', amount: order.total });
  return took;
}

async function authorise(call: Call): Promise<void> {
  const { url, attempt } = await call<AnafAuthorisation>('/api/admin/anaf/authorisations', {});
  const back = new URL((await fetch(url, { redirect: 'manual' })).headers.get('location') ?? '');
  await call('/api/admin/anaf/grant', { attempt, ...Object.fromEntries(back.searchParams) });
}

function archived({ messages, calls }: AnafOffice): number {
  const downloaded = new Set(calls.map(({ query }) => query.id));
  const isOfBacklog = (xml: string): boolean => Number(/<cbc:ID>\D+(\d+)/.exec(xml)?.[1]) <= BACKLOG;
  return messages.filter(({ filter, id, xml }) => filter === 'T' && downloaded.has(id) && isOfBacklog(xml))
    .length;
}

function busiestMinute({ calls }: AnafOffice): number {
  return Math.max(
    ...calls.map(({ at }, last) => last + 1 - calls.findIndex((call) => call.at > at - 60_000)),
  );
}

async function measure(call: Call, anaf: AnafOffice): Promise<void> {
  const { id: product } = await call<{ id: number }>('/api/admin/products', {
    name: 'SSD',
    price: 499,
    stock: null,
  });
  for (let sold = 0; sold < BACKLOG; sold++) await sell(call, product);
  while ((await call<FilingTasks>('/api/admin/filing-tasks')).unfiled.count < BACKLOG) await sleep(1000);

  await authorise(call);
  const began = Date.now();
  await call('/api/admin/older-filings', { decision: 'send', issuedUntil: dayOf(new Date()) });
  const checkouts: number[] = [];
  while (archived(anaf) < BACKLOG && Date.now() - began < LIMIT_MS) {
    checkouts.push(await sell(call, product));
    await sleep(2000);
  }
  checkouts.sort((a, b) => a - b);
  const duplicates = anaf.messages.filter(({ filter }) => filter === 'E').length;
  say(
    `${archived(anaf)} of ${BACKLOG} invoices filed and archived in ${Math.round((Date.now() - began) / 1000)} s`,
  );
  say(
    `${anaf.calls.length} calls, ${busiestMinute(anaf)} in the busiest minute, and ${duplicates} duplicates`,
  );
  say(
    `${checkouts.length} sales meanwhile. Checkout: median ${checkouts[checkouts.length >> 1]?.toFixed(0)} ms, ` +
      `slowest ${checkouts.at(-1)?.toFixed(0)} ms`,
  );
}

/** The shop takes this stand-in for ANAF's own test service, and so keeps the pace that it keeps with ANAF. */
export async function benchFiling(): Promise<void> {
  const [port, secret] = [(await reservePorts()).of('anaf'), randomUUID()];
  const url = `http://${LOOPBACK}:${port}`;
  const outside = demoProviders(newFolder(), port, { secret, publicUrl: PUBLIC_URL, localUrl: url });
  outside.anaf.faults = anafFaults.parse({ delayMs: DELAY_MS, processingMs: PROCESSING_MS });
  await outside.start();
  const keys = { ANAF_CLIENT_ID: CLIENT_ID, ANAF_CLIENT_SECRET: secret, ...anafAddresses(url, url) };
  await withBenchShop(({ call }) => measure(call, outside.anaf), { PUBLIC_URL, ...keys }).finally(() =>
    outside.stop(),
  );
}
