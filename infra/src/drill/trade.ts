import type { Order } from '@rigshop/contracts/orders';
import type { StartedPayment } from '@rigshop/contracts/payments';
import { errorMessage } from '@rigshop/service-kit/log';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from 'undici';
import type { ReplicatedShop } from './replicated-shop';

const GIVE_UP_MS = 120_000;
const PAUSE_MS = 400;
export const STOCK = 100_000;

/** How each buyer's orders end, in turn. */
const ENDINGS = ['transfer', 'paypal', 'shipped', 'revolut', 'cancelled'] as const;

export interface Sale {
  id: string;
  total: number;
  ending: (typeof ENDINGS)[number];
}

export interface Trade {
  productIds: number[];
  /** Every order that the shop acknowledged. */
  sales: Sale[];
  /** Each request that was not answered, or got a 5xx. */
  failures: string[];
  /** Lets each buyer finish the sale under way. */
  stop(): Promise<void>;
}

interface Request {
  body?: object;
  /** A refusal that only means 'not yet', because an event is on its way. */
  notYet?: string;
}

/** Buyers and a clerk who behave as the front ends do: they repeat a call that failed, with the same key. */
export async function startTrade({ url, owner, desks }: ReplicatedShop, buyers: number): Promise<Trade> {
  const pool = new Pool(url, { keepAliveMaxTimeout: 2000, headersTimeout: 40_000 });
  const [sales, failures]: [Sale[], string[]] = [[], []];
  const stopping = new AbortController();

  function visitor(): <Reply>(path: string, request?: Request) => Promise<Reply> {
    let cookie = '';
    return async <Reply>(path: string, { body, notYet }: Request = {}) => {
      const headers = { 'content-type': 'application/json', 'idempotency-key': randomUUID(), cookie };
      const method = body ? 'POST' : 'GET';
      for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; await sleep(250)) {
        const { status, text, set } = await pool
          .request({ method, path, headers, body: body && JSON.stringify(body) })
          .then(async (reply) => ({
            status: reply.statusCode,
            text: await reply.body.text(),
            set: reply.headers['set-cookie'],
          }))
          .catch((error: unknown) => ({ status: 599, text: errorMessage(error), set: undefined }));
        cookie =
          [set ?? []]
            .flat()
            .map((each) => each.split(';')[0])
            .join('; ') || cookie;
        if (status < 400) return (text.startsWith('{') ? JSON.parse(text) : text) as Reply;
        const failure = `${method} ${path}: ${status} ${text.slice(0, 200)}`;
        if (status >= 500) failures.push(failure);
        else if (!notYet || !text.includes(notYet)) throw new Error(failure);
      }
      throw new Error(`${method} ${path} did not succeed in ${GIVE_UP_MS / 1000} s`);
    };
  }

  const clerk = visitor();
  await clerk('/api/admin/session', { body: owner });
  const productIds: number[] = [];
  for (const name of ['Drill PC', 'Drill mouse'])
    productIds.push(
      (await clerk<{ id: number }>('/api/admin/products', { body: { name, price: 199.99, stock: STOCK } }))
        .id,
    );

  async function sell(ending: Sale['ending']): Promise<void> {
    const buyer = visitor();
    await buyer(`/products/${productIds[0]}?visit=${randomUUID()}`);
    await buyer('/api/chatbot', { body: { message: 'nova' } });
    const orderData = {
      fullName: 'Cumpărător de Test',
      email: `${randomUUID()}@drill.example`,
      phone: '0700000000',
      deliveryMethod: 'delivery',
      paymentMethod: 'banktransfer',
      address: 'Strada Testelor 1',
      city: 'Arad',
      county: 'Arad',
    };
    const cartItems = productIds.map((id) => ({ id, type: 'product', quantity: 1 }));
    const { id, total } = (await buyer<{ order: Order }>('/api/orders', { body: { orderData, cartItems } }))
      .order;
    sales.push({ id, total, ending });

    if (ending === 'cancelled') return buyer(`/api/orders/${id}/cancel`, { body: {} });
    if (ending === 'paypal' || ending === 'revolut') {
      const method = ending === 'paypal' ? 'paypal' : 'revolutpay';
      const started = await buyer<StartedPayment>(`/api/payments/${id}/attempts`, { body: { method } });
      const payment = desks[ending].orders.find((each) => each.id === started.id);
      // The buyer closes the browser, so only a webhook or the reconciler can finish it.
      if (payment) desks[ending].choose(payment, 'approve');
      return;
    }
    await clerk(`/api/admin/orders/${id}/payments`, { body: { method: 'banktransfer', amount: total } });
    if (ending !== 'shipped') return;
    const dispatch = { state: 'shipped', courier: 'Drill', trackingNumber: id };
    await clerk(`/api/admin/orders/${id}/fulfilment`, { body: dispatch, notYet: 'order_not_paid' });
    await clerk(`/api/admin/invoices?search=${id}`);
  }

  const working = Promise.all(
    Array.from({ length: buyers }, async (_each, first) => {
      for (let turn = first; !stopping.signal.aborted; turn++) {
        await sell(ENDINGS[turn % ENDINGS.length] ?? 'transfer');
        await sleep(PAUSE_MS);
      }
    }),
  );
  // Reported by `stop`.
  working.catch(() => stopping.abort());

  return {
    productIds,
    sales,
    failures,
    async stop() {
      stopping.abort();
      await working.finally(() => pool.destroy());
    },
  };
}
