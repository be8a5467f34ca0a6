import { doctorFindings } from '@rigshop/infra/testing/doctor';
import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
beforeAll(
  async () => (shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents'])),
);
afterAll(() => shop.close());

const reason = 'Zgârietură pe carcasă';
const refund = (id: string, body: object, as = shop.staff) =>
  as.post(`/api/admin/payments/${id}/refunds`).send(body);
const refusal = async (...request: Parameters<typeof refund>) => (await refund(...request)).body.code;
const invoiced = (id: string, totals: number[]) =>
  eventually(async () => {
    const { documents } = (await shop.staff.get(`/api/invoice/status/${id}`)).body;
    expect(documents.map(({ total }) => total)).toEqual(totals);
  });

/** Two units of 1,000 lei, and 60 for the delivery. */
async function paidOrder(method?: string) {
  const product = await shop.addProduct({ stock: 2 });
  const order = await shop.buy(product, {}, 2);
  if (method) shop.providers.choose(await shop.startPayment(order, method), 'approve');
  else await shop.pay(order);
  await shop.becomes(order.id, { status: 'completed' });
  return { ...order, product };
}

test('an amount goes back with no goods, and the units then go back at their reduced price', async () => {
  const { id, product } = await paidOrder('paypal');
  const { body } = await refund(id, { amount: 50, reason }).expect(201);
  expect(body).toMatchObject({
    refunds: [{ amount: 50, reduction: 50, reason, byProvider: true }],
    refundable: [{ amounts: [975, 1950] }, { amounts: [60] }],
  });
  await shop.becomes(id, { amountRefunded: 50, amountDue: 0, unitsOffSale: 0, flags: [] });
  expect(await shop.stockOf(product)).toEqual({ stock: 0, reserved: 2, sold: 0 });
  await shop.staff.post(`/api/admin/orders/${id}/fulfilment`).send({ state: 'shipped' }).expect(200);

  const texts = await eventually(async () => {
    const all = (await shop.mailsAbout(id)).map(({ text }) => text).join('\n');
    expect(all).toMatch(/(taken|cu) 50\slei (off|și)/);
    expect(all).toMatch(/(Price reduction|Reducere de preț)\W+−50\slei/);
    return all;
  });
  expect(texts).not.toContain(reason);
  await eventually(async () => expect((await shop.staff.get('/api/admin/audit')).text).toContain(reason));

  await refund(id, { lines: [{ line: 0, quantity: 2 }, { line: 'delivery' }] }).expect(201);
  await shop.becomes(id, { paymentState: 'refunded', amountRefunded: 2060 });
  expect(shop.providers.charges(id)[0]?.refunded).toBe(41_200);
  await invoiced(id, [2060, -50, -2010]);
  await eventually(async () => expect(await doctorFindings(shop)).toEqual([]));
});

test('a clerk stays within the limit, over all the reductions of an order, and the owner has none', async () => {
  await shop.staff
    .patch('/api/admin/settings')
    .send({ payments: { clerkDiscountPercent: 5 } })
    .expect(200);
  const { id } = await paidOrder();
  const clerk = shop.guest();
  await clerk.post('/api/admin/session').send((await shop.hire('clerk')).credentials);
  const preview = () => clerk.post(`/api/admin/payments/${id}/refund-previews`).send({ amount: 500 });
  await eventually(async () =>
    expect((await preview()).body).toMatchObject({ mostReduction: 103, byHand: 103 }),
  );

  await refund(id, { amount: 100, reason }, clerk).expect(201);
  expect(await refusal(id, { amount: 3.01, reason }, clerk)).toBe('reduction_above_limit');
  await refund(id, { amount: 3, reason }, clerk).expect(201);
  await refund(id, { amount: 1900, reason }).expect(201);
  expect((await shop.account(id)).refundable.map(({ amounts }) => amounts.at(-1))).toEqual([0, 57]);
  await refund(id, { lines: [{ line: 'delivery' }] }, clerk).expect(201);
});

test("a clerk's limit counts their own prices, the line that is named, and only what the buyer keeps", async () => {
  const clerk = shop.guest();
  await clerk.post('/api/admin/session').send((await shop.hire('clerk')).credentials);
  const items = [
    { productId: await shop.addProduct({ price: 4000 }), price: 3900 },
    { productId: await shop.addProduct({ price: 100 }) },
  ];
  const entered = await clerk
    .post('/api/admin/orders')
    .send({ fullName: 'Client', items, priceReason: 'Fidel' });
  const { id } = entered.body.order;
  await shop.pay({ id, total: 4000 });
  const most = async (line?: number) =>
    (await clerk.post(`/api/admin/payments/${id}/refund-previews`).send({ amount: 500, line })).body
      .mostReduction;

  expect([await most(), await most(0), await most(1)]).toEqual([105, 100, 5]);
  expect(await refusal(id, { amount: 100, line: 1, reason }, clerk)).toBe('reduction_above_limit');
  await refund(id, { lines: [{ line: 0 }] }, clerk).expect(201);
  expect(await most()).toBe(5);
});

test('it needs a reason, a paid order and something left of the price, and two at once are one', async () => {
  const { id } = await paidOrder();
  const unpaid = await shop.buy(await shop.addProduct());
  expect([
    await refusal(id, { amount: 50 }),
    await refusal(id, { amount: 0, reason }),
    await refusal(id, { amount: 50, reason, lines: [{ line: 0 }] }),
    await refusal(id, { line: 0, lines: [{ line: 0 }] }),
  ]).toEqual(Array(4).fill('invalid_request'));
  expect(await refusal(unpaid.id, { amount: 50, reason })).toBe('nothing_to_refund');
  expect(await refusal(id, { amount: 2060.01, reason })).toBe('reduction_too_large');
  expect(await refusal(id, { amount: 60.01, line: 'delivery', reason })).toBe('reduction_too_large');

  const replies = await atOnce(4, () => refund(id, { amount: 50, reason, expectedRefunds: 0 }));
  expect(replies.filter(({ ok }) => ok)).toHaveLength(1);
  await shop.staff.post(`/api/orders/${id}/cancel`).expect(200);
  await refund(id, { surplus: true, expectedAmount: 2010 }).expect(201);
  await invoiced(id, [2060, -50, -2010]);
});
