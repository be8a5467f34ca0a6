import type { InboxMail } from '@rigshop/contracts/inbox';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { reservePorts } from '../launcher/ports';
import { readRecord } from '../launcher/process-record';
import { say } from '../say';
import { launch } from '../testing/launch';
import { BUYER } from './bench-shop';
import { signIn, type Call } from './owner-calls';

const PAYMENTS = 20;
const ROUNDS = 5;
const PDFS_A_ROUND = 100;
const AT_ONCE = 8;
const LIMIT_MS = 120_000;

/** Empty for a process that has ended meanwhile. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function descendants(parent: number): number[] {
  const parents = readdirSync('/proc')
    .map(Number)
    .filter(Boolean)
    .map((pid) => ({ pid, of: Number(/^PPid:\s+(\d+)/m.exec(readProc(pid, 'status'))?.[1]) }));
  const below = (above: number): number[] =>
    parents.filter(({ of }) => of === above).flatMap(({ pid }) => [pid, ...below(pid)]);
  return below(parent);
}

function pssMiB(pids: number[]): string {
  const sizes = pids.map((pid) => Number(/^Pss: +(\d+)/m.exec(readProc(pid, 'smaps_rollup'))?.[1] ?? 0));
  return (sizes.reduce((total, size) => total + size, 0) / 1024).toFixed(0);
}

interface Placed {
  id: string;
  total: number;
}

async function arrivalOf(call: Call, isAwaited: (mail: InboxMail) => boolean): Promise<number> {
  for (const deadline = Date.now() + LIMIT_MS; Date.now() < deadline; await sleep(100)) {
    const mail = (await call<InboxMail[]>('/api/inbox?limit=20')).find(isAwaited);
    if (mail) return Date.parse(mail.receivedAt);
  }
  throw new Error('A mail did not arrive');
}

/** Returns once the last order's confirmation has arrived, so that what follows is measured alone. */
async function placeOrders(call: Call, product: number, count: number): Promise<Placed[]> {
  const body = { orderData: BUYER, cartItems: [{ id: product, type: 'product', quantity: 1 }] };
  const orders: Placed[] = [];
  while (orders.length < count) orders.push((await call<{ order: Placed }>('/api/orders', body)).order);
  await arrivalOf(call, ({ subject }) => subject.includes(`#${orders.at(-1)?.id}`));
  return orders;
}

async function paymentToInbox(call: Call, { id, total }: Placed): Promise<number> {
  const began = Date.now();
  await call(`/api/admin/orders/${id}/payments`, { method: 'banktransfer', amount: total });
  return (await arrivalOf(call, ({ attachments }) => attachments.includes(`Invoice-${id}.pdf`))) - began;
}

/** An order's first download prints its proforma, through the same queue and template as an invoice. */
async function pdfsASecond(call: Call, orders: Placed[]): Promise<number> {
  const waiting = [...orders];
  async function downloadRest(): Promise<void> {
    for (let order = waiting.pop(); order; order = waiting.pop())
      await call(`/api/invoice/download/${order.id}`);
  }
  const began = Date.now();
  await Promise.all(Array.from({ length: AT_ONCE }, downloadRest));
  return (orders.length * 1000) / (Date.now() - began);
}

async function measure(call: Call, pid: number): Promise<void> {
  const { id: product } = await call<{ id: number }>('/api/admin/products', {
    name: 'PC',
    price: 4999,
    stock: null,
  });
  const times: number[] = [];
  for (const order of await placeOrders(call, product, PAYMENTS + 1))
    times.push(await paymentToInbox(call, order));
  say(`Payment to invoice in the inbox, with Chromium starting: ${times.shift()} ms`);
  times.sort((a, b) => a - b);
  say(`The same when warm, ${PAYMENTS} times: median ${times[PAYMENTS / 2]} ms, slowest ${times.at(-1)} ms`);

  for (let round = 1; round <= ROUNDS; round++) {
    const rate = await pdfsASecond(call, await placeOrders(call, product, PDFS_A_ROUND));
    const memory = `svc-documents ${pssMiB([pid])} MiB PSS, Chromium ${pssMiB(descendants(pid))} MiB PSS`;
    say(`After ${round * PDFS_A_ROUND} PDFs: ${rate.toFixed(1)} a second, ${memory}`);
  }
}

/** Runs a new demo shop and uses it through the gateway. Linux only, for the memory figures. */
export async function benchDocuments(): Promise<void> {
  const DATA_DIR = mkdtempSync(path.join(tmpdir(), 'rigshop-bench-'));
  const PORT = String((await reservePorts()).of('shop'));
  const [email, password] = ['owner@bench.example', randomUUID()];
  const command = launch({
    DATA_DIR,
    PORT,
    RATE_LIMITS: 'off',
    ADMIN_EMAIL: email,
    ADMIN_PASSWORD: password,
  });
  try {
    const pid = (await command.opened) && readRecord(path.join(DATA_DIR, 'run', 'svc-documents.json'))?.pid;
    if (!pid) throw new Error(command.output());
    await measure(await signIn(`http://127.0.0.1:${PORT}`, { email, password }), pid);
  } finally {
    command.signal('SIGINT');
    await command.exitCode;
    rmSync(DATA_DIR, { recursive: true });
  }
}
