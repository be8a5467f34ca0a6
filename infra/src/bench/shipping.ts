import { COURIER_NAMES, COURIERS, type CourierName } from '@rigshop/contracts/couriers';
import type { ShipmentOutcome } from '@rigshop/contracts/orders';
import { PDFDocument } from 'pdf-lib';
import { say } from '../say';
import { BUYER, withBenchShop } from './bench-shop';
import type { Call } from './owner-calls';

const ORDERS = 200;
const DELAY_MS = 300;

async function placeOrders(call: Call, product: number): Promise<{ id: string }[]> {
  const body = { orderData: { ...BUYER, paymentMethod: 'cash' }, cartItems: [{ id: product, quantity: 1 }] };
  const orders: { id: string }[] = [];
  while (orders.length < ORDERS) orders.push({ id: (await call<{ id: string }>('/api/orders', body)).id });
  return orders;
}

/** The mails and invoices that each dispatch leads to are being made meanwhile, as in a shop. */
async function measure(call: Call, courier: CourierName, orders: { id: string }[]): Promise<void> {
  await call(`/api/admin/demo-providers/${courier}/faults`, { delayMs: DELAY_MS }, 'PUT');
  const began = performance.now();
  const outcomes = await call<ShipmentOutcome[]>('/api/admin/shipments', { courier, orders });
  const madeAt = performance.now();
  const labels = await call<ArrayBuffer>(`/api/admin/labels?orders=${orders.map(({ id }) => id).join()}`);
  const endedAt = performance.now();

  const made = outcomes.filter(({ shipment }) => shipment).length;
  const pages = (await PDFDocument.load(labels)).getPageCount();
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
  say(
    `${COURIERS[courier].name}, at ${DELAY_MS} ms a call: ${made} of ${ORDERS} AWBs in ${seconds(madeAt - began)}, ` +
      `${pages} labels in ${seconds(endedAt - madeAt)}, together ${seconds(endedAt - began)}`,
  );
}

export function benchShipping(): Promise<void> {
  return withBenchShop(async ({ call }) => {
    const ssd = { name: 'SSD', price: 499, stock: null, weightKg: 0.2 };
    const { id: product } = await call<{ id: number }>('/api/admin/products', ssd);
    const batches = [];
    for (const courier of COURIER_NAMES) batches.push({ courier, orders: await placeOrders(call, product) });
    for (const { courier, orders } of batches) await measure(call, courier, orders);
  });
}
