import type { InboxMail } from '@rigshop/contracts/inbox';
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from '../say';
import { BUYER, withBenchShop } from './bench-shop';
import type { Call } from './owner-calls';
import { descendants, pssMiB } from './processes';

const PAYMENTS = 20;
const ROUNDS = 5;
const PDFS_A_ROUND = 100;
const AT_ONCE = 8;
const LIMIT_MS = 120_000;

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
  const pc = { name: 'PC', price: 4999, stock: null };
  const { id: product } = await call<{ id: number }>('/api/admin/products', pc);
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

export function benchDocuments(): Promise<void> {
  return withBenchShop(({ call, pidOf }) => measure(call, pidOf('svc-documents')));
}
