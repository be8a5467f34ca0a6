import type { AdminOrder, AdminReturn } from '@rigshop/contracts/orders';
import { eventually } from '../testing/eventually';
import type { Call } from './owner-calls';

/** One real order of each sort, by its number. The benchmark's orders are copies of their rows. */
export type Models = Record<
  | 'delivered'
  | 'cancelled'
  | 'returned'
  | 'collected'
  | 'unpaid'
  | 'paid'
  | 'withCourier'
  | 'onBench'
  | 'onTerms'
  | 'courierOwes',
  string
>;

const BUYER = { fullName: 'Cumpărător Model', email: 'model@bench.example', phone: '0700000000' };
export const MODEL_CUI = '14399840';
const ADDRESS = { address: 'Strada Testelor 1', city: 'Arad', county: 'Arad' };

type Placed = Promise<{ order: AdminOrder }>;

export async function placeModels(call: Call): Promise<Models> {
  const items = [];
  for (const [name, price] of Object.entries({ PC: 4999, Mouse: 149.99 }))
    items.push({
      productId: (await call<{ id: number }>('/api/admin/products', { name, price, stock: null })).id,
    });
  const sale = { ...BUYER, items, deliveryMethod: 'delivery', shippingAddress: ADDRESS };
  const walkIn = { ...BUYER, serviceId: 1, billingAddress: ADDRESS, intake: { device: 'Laptop' } };
  const order = (paymentMethod = 'banktransfer'): Placed =>
    call('/api/admin/orders', { ...sale, paymentMethod });
  const job = (): Placed => call('/api/admin/service-orders', walkIn);

  async function paid(placed: Placed): Placed {
    const { id, total } = (await placed).order;
    await call(`/api/admin/orders/${id}/payments`, { method: 'banktransfer', amount: total });
    // The invoice shows that the order has heard of its payment.
    await eventually(() => call(`/api/admin/invoices/${id}/ubl`));
    return placed;
  }
  async function after(placed: Placed, ...states: string[]): Promise<string> {
    const { id, kind } = (await placed).order;
    const path = kind === 'service' ? `service-orders/${id}/steps` : `orders/${id}/fulfilment`;
    for (const state of states) await call(`/api/admin/${path}`, { state, courier: 'FAN Courier' });
    return id;
  }
  async function returned(orderNumber: string): Promise<string> {
    const { id: returnId } = await call<AdminReturn>('/api/withdrawals', {
      ...BUYER,
      orderNumber,
      lines: [{ line: 1, quantity: 1 }],
    });
    await call(`/api/admin/payments/${orderNumber}/refunds`, {
      lines: [{ line: 1 }],
      returnId,
      method: 'banktransfer',
    });
    await eventually(async () => {
      if ((await call<unknown[]>('/api/admin/returns?state=open')).length > 0)
        throw new Error('The return is open');
    });
    return orderNumber;
  }

  async function onTerms(): Placed {
    const company = { name: 'Firma Model SRL', cui: MODEL_CUI };
    const placed = await call<Awaited<Placed>>('/api/admin/orders', {
      ...sale,
      company,
      items: sale.items.slice(0, 1),
      paymentMethod: 'banktransfer',
    });
    await call(`/api/admin/company-terms/${MODEL_CUI}`, { days: 30, creditLimit: 10_000_000 }, 'PUT');
    return call(`/api/admin/orders/${placed.order.id}/terms`, {}, 'PUT');
  }

  await call('/api/contact-messages', {
    name: BUYER.fullName,
    email: BUYER.email,
    subject: 'Întrebare',
    message: 'Aveți pe stoc?',
    consent: true,
  });
  return {
    returned: await returned(await after(paid(order()), 'shipped', 'delivered')),
    delivered: await after(paid(order()), 'shipped', 'delivered'),
    cancelled: await after(order(), 'cancelled'),
    collected: await after(paid(job()), 'ready', 'collected'),
    unpaid: await after(order()),
    withCourier: await after(order('cash'), 'shipped'),
    courierOwes: await after(order('cash'), 'shipped', 'delivered'),
    onTerms: await after(onTerms(), 'shipped', 'delivered'),
    onBench: await after(job()),
    paid: await after(paid(order())),
  };
}
