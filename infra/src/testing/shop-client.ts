import type { AdminProduct } from '@rigshop/contracts/catalog';
import type { InboxMail } from '@rigshop/contracts/inbox';
import type { Order } from '@rigshop/contracts/orders';
import type { Account, StartedPayment } from '@rigshop/contracts/payments';
import type { Role } from '@rigshop/contracts/roles';
import { deepStrictEqual } from 'node:assert';
import supertest from 'supertest';
import { eventually } from './eventually';
import type { Headers, Visitor } from './visitor';

export const OWNER = { email: 'owner@test.example', password: 'a long test passphrase' };

/** A version 2 order, by bank transfer, delivered for the fee. `orderData` overrides any of that. */
export function orderFor(
  lines: [productId: number, quantity: number][],
  orderData: object = {},
): { orderData: object; cartItems: object[] } {
  return {
    orderData: {
      fullName: 'Cumpărător de Test',
      email: 'buyer@test.example',
      phone: '0700000000',
      deliveryMethod: 'delivery',
      paymentMethod: 'banktransfer',
      address: 'Strada Testelor 1',
      city: 'Cluj-Napoca',
      county: 'Cluj',
      ...orderData,
    },
    cartItems: lines.map(([id, quantity]) => ({ id, type: 'product', quantity })),
  };
}

export interface Purchase {
  id: string;
  total: number;
  /** The visitor who holds the order's cookie. */
  buyer: Visitor;
}

/** A running shop as its users reach it: through the gateway. */
export interface ShopClient {
  url: string;
  staff: Visitor;
  /** A new visitor, with a cookie jar of their own. Each of their requests carries these headers. */
  guest(headers?: Headers): Visitor;
  /** Someone new on the staff, who has taken up their invitation. */
  hire(role: Role): Promise<{ id: string; credentials: typeof OWNER }>;
  addProduct(fields?: object): Promise<number>;
  stockOf(productId: number): Promise<Pick<AdminProduct, 'stock' | 'reserved' | 'sold'>>;
  buy(productId: number, orderData?: object, quantity?: number): Promise<Purchase>;
  pay(order: Pick<Purchase, 'id' | 'total'>): Promise<void>;
  /** Answers with the provider's id for the payment. */
  startPayment(order: Purchase, method: string): Promise<string>;
  account(orderId: string): Promise<Account>;
  order(id: string): Promise<Order>;
  /** Waits until staff see the order with these fields. */
  becomes(id: string, fields: object): Promise<void>;
  /** The subjects name the order, so this is every mail about it, to anyone. */
  mailsAbout(orderId: string): Promise<InboxMail[]>;
}

export async function connectTo(
  url: string,
  owner = OWNER,
  guest: ShopClient['guest'] = (headers = {}) => supertest.agent(url).set(headers),
): Promise<ShopClient> {
  let hired = 0;
  const staff = guest();
  await staff.post('/api/admin/session').send(owner).expect(200);
  const read = async <T>(path: string): Promise<T> => (await staff.get(path).expect(200)).body as T;

  const order: ShopClient['order'] = async (id) =>
    (await read<{ order: Order }>(`/api/admin/orders/${id}`)).order;

  return {
    url,
    staff,
    guest,
    async hire(role) {
      const credentials = { ...OWNER, email: `${role}.${++hired}@test.example` };
      const invited = await staff
        .post('/api/admin/staff')
        .send({ email: credentials.email, role })
        .expect(201);
      const { id, link } = invited.body as { id: string; link: string };
      const chosen = { token: link.split('#')[1], newPassword: credentials.password };
      await guest().post('/api/password-links/redeem').send(chosen).expect(204);
      return { id, credentials };
    },
    async addProduct(fields = {}) {
      const { body } = await staff
        .post('/api/admin/products')
        .send({ name: 'Test PC', price: 1000, stock: 100, ...fields })
        .expect(201);
      return (body as AdminProduct).id;
    },
    async stockOf(productId) {
      const { stock, reserved, sold } = await read<AdminProduct>(`/api/admin/products/${productId}`);
      return { stock, reserved, sold };
    },
    async buy(productId, orderData = {}, quantity = 1) {
      const buyer = guest();
      const { body } = await buyer
        .post('/api/orders')
        .send(orderFor([[productId, quantity]], orderData))
        .expect(201);
      const { id, total } = (body as { order: Order }).order;
      return { id, total, buyer };
    },
    async pay({ id, total }) {
      await staff
        .post(`/api/admin/orders/${id}/payments`)
        .send({ method: 'banktransfer', amount: total })
        .expect(201);
    },
    async startPayment({ id, buyer }, method) {
      const { body } = await buyer.post(`/api/payments/${id}/attempts`).send({ method }).expect(201);
      return (body as StartedPayment).id;
    },
    account: (orderId) => read(`/api/admin/payments/${orderId}`),
    order,
    becomes: (id, fields) =>
      eventually(async () => {
        const shown = Object.entries(await order(id)).filter(([name]) => name in fields);
        deepStrictEqual(structuredClone(Object.fromEntries(shown)), structuredClone(fields));
      }),
    mailsAbout: async (orderId) =>
      (await read<InboxMail[]>('/api/inbox?limit=200')).filter(({ subject }) => subject.includes(orderId)),
  };
}
