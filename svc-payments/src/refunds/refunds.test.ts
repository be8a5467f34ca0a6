import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'])));
afterEach(() => shop.providers.heal());
afterAll(() => shop.close());

const ONE_UNIT = { lines: [{ line: 0, quantity: 1 }] };
const refund = (id: string, body: object) => shop.staff.post(`/api/admin/payments/${id}/refunds`).send(body);
const retry = (id: string, refundId?: string) =>
  shop.staff.post(`/api/admin/payments/${id}/refunds/${refundId}/retry`);
const cancel = (id: string) => shop.staff.post(`/api/orders/${id}/cancel`).expect(200);
const refundedAtProvider = (id: string) => shop.providers.charges(id)[0]?.refunded;

/** Three units and the delivery: 1,059.99 lei, which is 212 euros. */
async function paidOrder(method: string) {
  const product = await shop.addProduct({ price: 333.33, stock: 3 });
  const order = await shop.buy(product, {}, 3);
  const payment = method === 'banktransfer' ? '' : await shop.startPayment(order, method);
  if (payment) shop.providers.choose(payment, 'approve');
  else await shop.pay(order);
  await shop.becomes(order.id, { status: 'completed' });
  return { ...order, product, payment };
}

test.each([
  ['paypal', 21_200],
  ['revolutpay', 105_999],
  ['netopia', 105_999],
  ['banktransfer', undefined],
])('refunds of a %s order, line by line, add up to exactly what was charged', async (method, charged) => {
  const { id, product } = await paidOrder(method);
  await refund(id, { ...ONE_UNIT, expectedAmount: 333.33 }).expect(201);
  await shop.becomes(id, {
    paymentState: 'partly_refunded',
    amountRefunded: 333.33,
    amountDue: 0,
    nextSteps: ['shipped', 'cancelled'],
  });
  await eventually(async () =>
    expect(await shop.stockOf(product)).toEqual({ stock: 1, reserved: 2, sold: 0 }),
  );

  await refund(id, { lines: [{ line: 0, quantity: 2 }, { line: 'delivery' }] }).expect(201);
  await shop.becomes(id, {
    paymentState: 'refunded',
    amountRefunded: 1059.99,
    flags: [],
    nextSteps: ['cancelled'],
  });
  expect(refundedAtProvider(id)).toBe(charged);
  await refund(id, ONE_UNIT).expect(409);
  await cancel(id);
  expect((await refund(id, { surplus: true }).expect(409)).body.code).toBe('nothing_to_refund');
  await eventually(async () =>
    expect(await shop.stockOf(product)).toEqual({ stock: 3, reserved: 0, sold: 0 }),
  );
});

test.each([
  ['paypal', 21_200],
  ['netopia', 105_999],
])('staff refunding a %s order at once never return more than was received', async (method, charged) => {
  const { id } = await paidOrder(method);
  const byLine = await atOnce(8, () => refund(id, { lines: [{ line: 0, quantity: 2 }] }));
  await cancel(id);
  const theRest = await atOnce(8, () => refund(id, { surplus: true }));
  expect([byLine, theRest].map((replies) => replies.filter(({ ok }) => ok).length)).toEqual([1, 1]);
  await shop.becomes(id, { paymentState: 'refunded', amountRefunded: 1059.99 });
  expect(refundedAtProvider(id)).toBe(charged);
});

test.each([
  ['paypal', 'paypal', 6667],
  ['revolut', 'revolutpay', 33_333],
] as const)('a refund that is sent again, to us or to %s, moves money once', async (name, method, minor) => {
  const { id, payment } = await paidOrder(method);
  shop.providers.fault(name, { dropReplies: ['refund'], webhooks: 'lose' });
  await atOnce(4, () => refund(id, ONE_UNIT).set('idempotency-key', 'once').expect(201));
  await refund(id, { surplus: true }).set('idempotency-key', 'once').expect(422);
  const { refunds } = await shop.account(id);
  expect(refunds).toMatchObject([{ state: 'pending' }]);
  expect((await retry(id, refunds[0]?.id).expect(409)).body.code).toBe('refund_not_failed');

  shop.providers.heal();
  await shop.becomes(id, { amountRefunded: 333.33, flags: [] });
  expect(shop.providers.order(payment).refunds).toMatchObject([{ key: refunds[0]?.id, minor }]);
});

test.each([
  ['paypal', { refundIssue: 'REFUND_FAILED_INSUFFICIENT_FUNDS' }, 21_200],
  ['paypal', { refund: 'FAILED' }, 21_200],
  ['netopia', { refundIssue: '54' }, 105_999],
] as const)(
  'a %s refund that ends in %j stays in sight through a cancellation, and can be sent again',
  async (name, fault, charged) => {
    const { id } = await paidOrder(name);
    shop.providers.fault(name, fault);
    const [failed] = (await refund(id, ONE_UNIT).expect(201)).body.refunds;
    shop.providers.heal();
    await cancel(id);
    await refund(id, { surplus: true, expectedAmount: 726.66 }).expect(201);
    await shop.becomes(id, { amountRefunded: 726.66, flags: ['refund_failed'] });
    expect(await shop.account(id)).toMatchObject({ refundsSent: 726.66, refundsOwed: 333.33, kept: 0 });

    const retries = await atOnce(3, () => retry(id, failed.id));
    expect(retries.filter(({ ok }) => ok)).toHaveLength(1);
    await shop.becomes(id, { paymentState: 'refunded', flags: [] });
    expect(refundedAtProvider(id)).toBe(charged);
  },
);

test('a refund that the provider will never take is recorded by hand', async () => {
  const { id } = await paidOrder('paypal');
  shop.providers.fault('paypal', { refundIssue: 'REFUND_TIME_LIMIT_EXCEEDED' });
  const [failed] = (await refund(id, ONE_UNIT).expect(201)).body.refunds;
  expect(failed).toMatchObject({ state: 'failed', failure: 'REFUND_TIME_LIMIT_EXCEEDED' });
  await retry(id, failed.id).send({ method: 'banktransfer', reference: 'OP 7' }).expect(200);
  await shop.becomes(id, { amountRefunded: 333.33, flags: [] });
  expect(refundedAtProvider(id)).toBe(0);
});

test('an overpayment goes back without touching the sale', async () => {
  const { id } = await paidOrder('banktransfer');
  await shop.pay({ id, total: 40 });
  await shop.becomes(id, { flags: ['overpaid'] });
  expect((await refund(id, { surplus: true, expectedAmount: 50 }).expect(409)).body.code).toBe(
    'refund_changed',
  );
  await refund(id, { surplus: true }).expect(201);
  await shop.becomes(id, { paymentState: 'paid', amountRefunded: 40, flags: [] });
});

test('an order that was paid two ways is refunded both ways', async () => {
  const order = await shop.buy(await shop.addProduct({ price: 940 }));
  await shop.pay({ id: order.id, total: 300 });
  await refund(order.id, ONE_UNIT).expect(409);
  shop.providers.choose(await shop.startPayment(order, 'revolutpay'), 'approve');
  await shop.becomes(order.id, { status: 'completed' });
  const { body } = await refund(order.id, ONE_UNIT).expect(201);
  expect(body.refunds).toMatchObject([
    { method: 'revolutpay', amount: 700 },
    { method: 'banktransfer', amount: 240 },
  ]);
  await shop.becomes(order.id, { amountRefunded: 940, amountDue: 0, flags: [] });
});

test.each([
  ['paypal', 'paypal'],
  ['revolut', 'revolutpay'],
  ['netopia', 'netopia'],
] as const)("a refund made on %s's own site is put before staff, once", async (name, method) => {
  const { id, payment } = await paidOrder(method);
  const desk = shop.providers[name];
  const order = shop.providers.order(payment);
  const made = { id: `OUTSIDE${id}`, key: null, reference: null, minor: 100, state: 'COMPLETED' as const };
  order.refunds.push(made);
  shop.providers.fault(name, { webhooks: 'twice' });
  desk.notifyRefund(order, made);
  await shop.becomes(id, { flags: ['provider_dispute'] });
  expect(await desk.deliver(desk.webhooks[desk.webhooks.length - 1])).toBe(name === 'netopia' ? 200 : 204);
  expect((await shop.account(id)).alerts).toHaveLength(1);
});

const withdraw = (orderNumber: string, body = {}) =>
  shop
    .guest()
    .post('/api/withdrawals')
    .send({ orderNumber, email: 'buyer@test.example', fullName: 'Cumpărător de Test', ...body })
    .expect(201);
const staffCall = (id: string, call: string, body: object) =>
  shop.staff.post(`/api/admin/orders/${id}/${call}`).send(body);
const view = async (id: string) => (await shop.staff.get(`/api/admin/orders/${id}`)).body;
const ledgerOf = async (id: string) => (await shop.staff.get(`/api/admin/orders/${id}/payments`)).body;
const reverse = (id: string, paymentId: string) =>
  shop.staff.post(`/api/admin/payments/${id}/corrections`).send({ paymentId, reason: 'A mistake' });
const deadlineOf = async (id: string) =>
  (
    await shop.query<{ deadline: string | null }>(
      'svc-orders',
      'SELECT deadline FROM order_listings WHERE id = $1',
      [id],
    )
  )[0]?.deadline;

test.each([
  ['its lines', ONE_UNIT, { refunded: 0, refundOwed: 1 }],
  ['a cancelled order', { surplus: true }, { refunded: 0 }],
])('a return whose refund of %s fails stays open with its deadline', async (_name, body, item) => {
  const { id } = await paidOrder('paypal');
  const { body: request } = await withdraw(id, ONE_UNIT);
  if ('surplus' in body) await cancel(id);
  shop.providers.fault('paypal', { refund: 'FAILED' });
  const [failed] = (await refund(id, body).expect(201)).body.refunds;
  expect(await view(id)).toMatchObject({
    order: { paymentState: 'paid', amountRefunded: 0, flags: ['refund_failed', 'return_open'] },
    items: [item],
    returns: [{ state: 'requested', refundState: 'failed', nextSteps: [] }],
  });
  expect(await deadlineOf(id)).toBe(request.refundBy);
  await staffCall(id, `returns/${request.id}`, { state: 'closed' }).expect(409);
  if ('lines' in body) await staffCall(id, 'fulfilment', { state: 'shipped' }).expect(200);

  await retry(id, failed.id).send({ method: 'banktransfer' }).expect(200);
  expect([(await view(id)).returns[0].state, await deadlineOf(id)]).toEqual(['refunded', null]);
  await reverse(id, (await ledgerOf(id))[0].id).expect(201);
  expect([(await view(id)).returns[0].state, await deadlineOf(id)]).toEqual(['requested', request.refundBy]);
});

test('a buyer who paid the courier is refunded before the courier pays, who still owes it all', async () => {
  const { id } = await shop.buy(await shop.addProduct({ price: 100 }), { paymentMethod: 'cash' }, 2);
  await staffCall(id, 'fulfilment', { state: 'shipped' }).expect(200);
  await withdraw(id, ONE_UNIT);
  expect((await refund(id, ONE_UNIT).expect(409)).body.code).toBe('nothing_to_refund');
  await staffCall(id, 'fulfilment', { state: 'delivered' }).expect(200);
  expect((await refund(id, ONE_UNIT).expect(201)).body).toMatchObject({
    outstanding: 260,
    providerBalance: 0,
    refunds: [{ method: 'banktransfer', amount: 100, state: 'completed' }],
  });
  const owed = { paymentState: 'partly_refunded', amountDue: 260, flags: ['courier_owes'] };
  expect(await view(id)).toMatchObject({ order: owed, returns: [{ state: 'refunded' }] });

  const payout = () => staffCall(id, 'payments', { method: 'cash', amount: 260 }).expect(201);
  await reverse(id, (await payout()).body.id).expect(201);
  await shop.becomes(id, owed);
  await payout();
  await shop.becomes(id, { paymentState: 'partly_refunded', amountDue: 0, amountRefunded: 100, flags: [] });
});

test('an unpaid order that is withdrawn from takes no payment, and owes back what comes anyway', async () => {
  const order = await shop.buy(await shop.addProduct({ price: 100 }), {}, 2);
  const { id, buyer } = order;
  const link = await shop.startPayment(order, 'paypal');
  await withdraw(id);
  await buyer.get(shop.providers.choose(link, 'approve')).expect(303);
  const refusal = await buyer.post(`/api/payments/${id}/attempts`).send({ method: 'revolutpay' }).expect(409);
  expect([refusal.body.code, shop.providers.charges(id)]).toEqual(['order_not_payable', []]);
  await shop.becomes(id, { withdrawnUnpaid: true, payable: false, amountDue: 0, flags: ['return_open'] });

  await shop.pay(order);
  await shop.becomes(id, {
    status: 'pending',
    nextSteps: ['cancelled'],
    flags: ['paid_but_cancelled', 'return_open'],
  });
  expect(await shop.account(id)).toMatchObject({ surplus: 260, refundable: [] });
  await cancel(id);
  await refund(id, { surplus: true, expectedAmount: 260 }).expect(201);
  expect(await view(id)).toMatchObject({ order: { flags: [] }, returns: [{ state: 'refunded' }] });
  // An invoice is owed only for an order that an event shows as paid.
  const sold = "SELECT FROM outbox WHERE envelope #> '{data,order}' @> $1";
  expect(await shop.query('svc-orders', sold, [{ id, wasPaid: true }])).toEqual([]);
});

test("a withdrawal closes Revolut's page, and once it is dropped the order can be paid again", async () => {
  const order = await shop.buy(await shop.addProduct());
  const link = await shop.startPayment(order, 'revolutpay');
  const { body: request } = await withdraw(order.id);
  await eventually(async () => expect(shop.providers.order(link).state).toBe('cancelled'));
  await staffCall(order.id, `returns/${request.id}`, { state: 'closed' }).expect(200);
  shop.providers.choose(await shop.startPayment(order, 'revolutpay'), 'approve');
  await shop.becomes(order.id, { status: 'completed', flags: [] });
});
