import { doctorFindings } from '@rigshop/infra/testing/doctor';
import { eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
beforeAll(
  async () => (shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents'])),
);
afterAll(() => shop.close());

const ask = (id: string, body: object) => shop.staff.put(`/api/admin/orders/${id}/advance`).send(body);
const step = (id: string, state: string) =>
  shop.staff.post(`/api/admin/orders/${id}/fulfilment`).send({ state });
const documentsOf = async (id: string) => (await shop.staff.get(`/api/invoice/status/${id}`)).body;
const mailKinds = async (id: string) =>
  (await shop.staff.get(`/api/admin/mails/${id}`)).body.map(({ kind }) => kind);
const invoiced = (id: string, totals: number[]) =>
  eventually(async () => {
    expect((await documentsOf(id)).documents.map(({ total }) => total)).toEqual(totals);
    expect(await doctorFindings(shop)).toEqual([]);
  });
/** 1,000 lei, and 60 for the delivery. */
const buy = async (details = {}) => shop.buy(await shop.addProduct(), details);

test('an online payment asks for the advance and then for the rest, and a link for the whole is withdrawn', async () => {
  const order = await buy();
  const { id, buyer } = order;
  await shop.startPayment(order, 'netopia');
  await ask(id, { percent: 30 }).expect(200);
  await eventually(async () => expect((await shop.account(id)).lastAttempt?.state).toBe('closed'));
  await eventually(async () =>
    expect((await shop.mailsAbout(id)).map(({ text }) => text).join()).toMatch(/318\slei[^]*742\slei/),
  );
  expect((await buyer.get(`/api/payments/${id}`)).body).toMatchObject({
    amountDue: 1060,
    charges: { netopia: { amount: 318 } },
  });

  shop.providers.choose(await shop.startPayment(order, 'netopia'), 'approve');
  await shop.becomes(id, { amountPaid: 318, advanceDue: 0, amountDue: 742, flags: [], payBy: null });
  await invoiced(id, [318]);
  expect((await shop.staff.get('/api/admin/debtors')).text).toContain('742');
  expect(await documentsOf(id)).toMatchObject({ invoice: null, documents: [{ isAdvance: true }] });
  expect(await mailKinds(id)).not.toContain('shop_money');

  shop.providers.choose(await shop.startPayment(order, 'netopia'), 'approve');
  await shop.becomes(id, { amountPaid: 1060, paymentState: 'paid' });
  await invoiced(id, [318, 742]);
  expect((await documentsOf(id)).invoice).toMatchObject({ total: 742, isAdvance: false });
  expect((await ask(id, { amount: 100 })).body.code).toBe('order_not_payable');
});

test('a ramburs order waits for its advance, and the courier then collects the rest', async () => {
  const order = await buy({ paymentMethod: 'cash' });
  const { id } = order;
  await ask(id, { amount: 500 }).expect(200);
  expect((await step(id, 'shipped')).body.code).toBe('order_not_paid');
  shop.providers.choose(await shop.startPayment(order, 'revolutpay'), 'approve');
  await shop.becomes(id, { amountDue: 560, paymentMethod: 'cash', flags: [] });
  await invoiced(id, [500]);
  await step(id, 'shipped').expect(200);
  await invoiced(id, [500, 560]);
});

test('a part payment is flagged until staff keep it as an advance, and a cancellation reverses it', async () => {
  const { id } = await buy();
  await shop.pay({ id, total: 200 });
  await shop.becomes(id, { flags: ['partly_paid'] });
  await invoiced(id, [200]);
  expect((await ask(id, { amount: 200 })).body.order).toMatchObject({ flags: [], advanceDue: 0 });
  expect((await ask(id, { amount: 300 })).body.order).toMatchObject({
    flags: ['partly_paid'],
    advanceDue: 100,
  });
  await shop.staff.post(`/api/orders/${id}/cancel`).expect(200);
  await invoiced(id, [200, -200]);
});

test('an advance is a part of the total, and staff can do without it again', async () => {
  const { id } = await buy({ paymentMethod: 'cash' });
  for (const body of [{}, { amount: 1, percent: 1 }, { percent: 100 }, { amount: -5 }])
    await ask(id, body).expect(400);
  expect((await ask(id, { amount: 1060 })).body.code).toBe('advance_too_large');
  expect((await ask(id, { amount: 100 })).body.order.nextSteps).toEqual(['cancelled']);
  expect((await ask(id, { amount: 0 })).body.order).toMatchObject({
    advance: 0,
    nextSteps: ['confirmed', 'shipped', 'cancelled'],
  });
});

test('an edit below the advance reverses the excess, and a later one has the advance deducted again', async () => {
  const product = await shop.addProduct();
  const { id } = await shop.buy(product, {}, 3);
  const post = (path: string, body: object) => shop.staff.post(`/api/admin/orders/${id}/${path}`).send(body);
  const remove = [{ line: 0, quantity: 2 }];
  await shop.pay({ id, total: 1500 });
  await invoiced(id, [1500]);
  await shop.becomes(id, { amountPaid: 1500 });
  expect((await post('edit-previews', { remove }).expect(200)).body.documents).toEqual([
    { kind: 'storno', total: -440 },
    { kind: 'invoice', total: 0 },
  ]);
  expect((await post('edits', { remove, reason: 'Doar unul' })).ok).toBe(true);
  await invoiced(id, [1500, -440, 0]);
  expect(
    (await post('edits', { add: [{ productId: product, quantity: 1 }], reason: 'Totuși două' })).ok,
  ).toBe(true);
  await invoiced(id, [1500, -440, 0, 0, 1000]);
});
