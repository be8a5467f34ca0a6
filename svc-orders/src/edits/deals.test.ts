import { doctorFindings } from '@rigshop/infra/testing/doctor';
import { eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import fc from 'fast-check';

const STOCK = 8;
const PRICES = [333.33, 99.99, 1250];
const BUYER = {
  fullName: 'Cumpărător de Test',
  phone: '0700000000',
  billingAddress: { address: 'Strada Testelor 1', city: 'Cluj-Napoca', county: 'Cluj' },
};

let shop: TestShop;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents']);
  await post('coupons', { code: 'SAPTE', kind: 'percent', value: 7, minimum: 700 }).expect(201);
});
afterAll(() => shop.close());

const post = (path: string, body: object) => shop.staff.post(`/api/admin/${path}`).send(body);
const read = async (id: string) => (await shop.staff.get(`/api/admin/orders/${id}`).expect(200)).body;
const bani = (ron: number) => Math.round(ron * 100);
const total = (amounts: number[]) => amounts.reduce((sum, each) => sum + each, 0);

const KINDS = {
  add: 3,
  addAtOwnPrice: 1,
  addFree: 1,
  remove: 2,
  swap: 2,
  redirect: 1,
  payPart: 3,
  payRest: 5,
  overpay: 1,
  returnSurplus: 2,
  refund: 2,
  reduce: 2,
  exchange: 2,
  handOver: 2,
  restock: 1,
  rename: 1,
  cancel: 0.3,
};
const step = fc.record({
  kind: fc.oneof(
    ...Object.entries(KINDS).map(([kind, often]) => ({ arbitrary: fc.constant(kind), weight: often * 10 })),
  ),
  pick: fc.nat(1000).map((number) => (number * 7919) % 1009),
});
const plans = fc.sample(fc.noBias(fc.array(step, { minLength: 14, maxLength: 14 })), 16);

/** One buyer's dealings, with the money and the goods counted as they would count them. */
async function deal(plan: (typeof plans)[number], taken: Set<string>) {
  const products: number[] = [];
  for (const price of PRICES) products.push(await shop.addProduct({ price, stock: STOCK }));
  const enter = async (items: object[], extra = {}) =>
    (await post('orders', { ...BUYER, items, ...extra })).body.order?.id;
  const ids = [
    await enter([{ productId: products[0], quantity: 3 }, { productId: products[1] }], {
      couponCode: 'SAPTE',
    }),
  ];
  const trail: string[] = [];
  let paidOut = 0;

  async function act(id: string, { kind, pick }: (typeof plan)[number]) {
    const { order, items } = await read(id);
    const [productId, { line }] = [products[pick % products.length], items[pick % items.length]];
    const [add, remove] = [[{ productId, quantity: 1 + (pick % 2) }], [{ line, quantity: 1 }]];
    const edit = (body: object) => post(`orders/${id}/edits`, { ...body, reason: kind });
    async function pay(amount: number) {
      if (amount <= 0) return { status: 409 };
      paidOut += amount;
      return post(`orders/${id}/payments`, { method: 'banktransfer', amount: amount / 100 }).expect(201);
    }
    async function refund(body: object) {
      const known = (await shop.account(id)).refunds.length;
      const reply = await post(`payments/${id}/refunds`, body);
      const sent = (reply.body.refunds ?? []).slice(known).filter(({ method }) => method !== 'exchange');
      paidOut -= total(sent.map(({ amount }) => bani(amount)));
      return reply;
    }
    const actions = {
      add: () => edit({ add }),
      addAtOwnPrice: () => edit({ add: [{ productId, price: pick / 4 }] }),
      addFree: () => edit({ add: [{ name: 'Cablu', price: 19.99, quantity: 2 }] }),
      remove: () => edit({ remove }),
      swap: () => edit({ add, remove }),
      redirect: () =>
        edit({
          delivery:
            order.deliveryMethod === 'pickup'
              ? { method: 'delivery', shippingAddress: BUYER.billingAddress }
              : { method: 'pickup' },
        }),
      payPart: () => pay(Math.floor(bani(order.amountDue) / (2 + (pick % 3)))),
      payRest: () => pay(bani(order.amountDue)),
      overpay: () => pay(bani(order.amountDue) + pick + 1),
      returnSurplus: () => refund({ surplus: true }),
      refund: () => refund({ lines: remove }),
      reduce: () => refund({ amount: (pick * 7 + 1) / 100, reason: 'Zgârietură' }),
      async exchange() {
        const toOrder = await enter(add);
        if (!toOrder) return { status: 409 };
        ids.push(toOrder);
        return refund({ lines: remove, toOrder });
      },
      handOver: () =>
        post(`orders/${id}/fulfilment`, {
          state: order.deliveryMethod === 'pickup' ? 'picked_up' : 'shipped',
        }),
      restock: () =>
        post(`orders/${id}/restock`, {
          lines: [{ line: items.find((item) => item.restockable > 0)?.line ?? line, quantity: 1 }],
        }),
      rename: () => shop.staff.patch(`/api/admin/orders/${id}`).send({ fullName: `Cumpărător ${pick}` }),
      cancel: () => post(`orders/${id}/fulfilment`, { state: 'cancelled' }),
    };
    const { status } = await actions[kind]();
    expect(`${kind} ${status}`).toMatch(/ (200|201|409|422)$/);
    if (status >= 300) return;
    taken.add(kind);
    trail.push(`${kind} ${pick}`);
  }

  async function expectBooksToAgree() {
    const [documents, kept] = [[], []];
    for (const id of ids) {
      const [{ order }, account] = [await read(id), await shop.account(id)];
      const issued = (await shop.staff.get(`/api/invoice/status/${id}`).expect(200)).body.documents;
      documents.push(total(issued.map((each) => bani(each.total))));
      kept.push(bani(account.kept));
      expect(order).toMatchObject({ amountDue: 0, amountKept: account.kept });
    }
    expect({ trail, documents, kept: total(kept) }).toEqual({ trail, documents: kept, kept: paidOut });
  }

  async function expectStockToAgree() {
    const views = await Promise.all(ids.map(read));
    const gone = views.filter(({ order }) => order.shipmentCount > 0).flatMap(({ items }) => items);
    for (const productId of products) {
      const sold = total(
        gone.map((item) => (item.productId === productId ? item.quantity - item.restocked : 0)),
      );
      expect(await shop.stockOf(productId)).toEqual({ stock: STOCK - sold, reserved: 0, sold });
    }
  }

  for (const each of plan) await act(ids[each.pick % 5 === 0 ? ids.length - 1 : 0], each);
  // An order that is not handed over by then has nothing left to sell.
  for (const id of ids)
    for (const kind of ['payRest', 'handOver', 'cancel', 'returnSurplus', 'restock'])
      await act(id, { kind, pick: 0 });
  await eventually(expectBooksToAgree);
  await eventually(expectStockToAgree);
}

test('after any edits, payments, advances, refunds and exchanges, the documents, the ledger and the stock agree', async () => {
  const taken = new Set<string>();
  await Promise.all(plans.map((plan) => deal(plan, taken)));
  expect([...taken].toSorted()).toEqual(Object.keys(KINDS).toSorted());
  await eventually(async () => expect(await doctorFindings(shop)).toEqual([]));
}, 180_000);
