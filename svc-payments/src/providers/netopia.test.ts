import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { tokenFor } from '@rigshop/infra/testing/providers';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

// What it shares with the other providers is tested with theirs.

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments']);
  product = await shop.addProduct({ price: 469.99, stock: null });
});
afterEach(() => shop.providers.heal());
afterAll(() => shop.close());

const ONE_UNIT = { lines: [{ line: 0, quantity: 1 }] };
const ALL = { lines: [{ line: 0, quantity: 2 }, { line: 'delivery' }] };
const refund = (id: string, body: object) => shop.staff.post(`/api/admin/payments/${id}/refunds`).send(body);
const refunded = (id: string) => shop.providers.charges(id)[0].refunded;
const lastStart = () =>
  JSON.parse(shop.providers.netopia.calls.findLast(({ path }) => path.endsWith('/start')).body);

/** Two units and the delivery: 999.98 lei. */
async function started(details = {}) {
  const order = await shop.buy(product, details, 2);
  return { ...order, payment: await shop.startPayment(order, 'netopia') };
}

async function paid() {
  const order = await started();
  shop.providers.choose(order.payment, 'approve');
  await shop.becomes(order.id, { status: 'completed' });
  return order;
}

function notify(ntpID: string, status: number, pos = lastStart().order.posSignature) {
  const body = JSON.stringify({ payment: { ntpID, status, amount: 999.98, currency: 'RON' } });
  return shop
    .guest()
    .post('/api/netopia/webhook')
    .type('application/json')
    .set('verification-token', tokenFor(pos, body))
    .send(body);
}

const pretendSentLongAgo = (id: string) =>
  shop.query(
    'svc-payments',
    "UPDATE refunds SET sent_at = sent_at - interval '1 minute', due_at = now() WHERE order_id = $1 AND state = 'pending'",
    [id],
  );

test('it is asked for lei with decimals, with the instalments that checkout names, and each try has its own id', async () => {
  const order = await started({ fullName: 'Ana-Maria Ștefan Pop' });
  const first = lastStart();
  expect(first).toMatchObject({
    config: { notifyUrl: expect.stringMatching(/\/api\/netopia\/webhook$/), language: 'ro' },
    order: {
      amount: 999.98,
      installments: { selected: 0, available: [3, 6, 12] },
      billing: { firstName: 'Ana-Maria', lastName: 'Ștefan Pop', country: 642 },
    },
  });
  expect((await shop.guest().get('/api/payment-methods')).body.maxInstalments).toBe(12);

  await shop.pay({ id: order.id, total: 100 });
  shop.providers.choose(await shop.startPayment(order, 'netopia'), 'approve');
  expect(lastStart().order.orderID).not.toBe(first.order.orderID);
  await shop.becomes(order.id, { status: 'completed', amountPaid: 999.98, flags: [] });
  expect(shop.providers.order(order.payment).state).toBe('cancelled');
});

test("another shop's notification is refused, and ours is answered as Netopia asks", async () => {
  const { id, payment } = await paid();
  await notify(payment, 9, 'AAAA-BBBB-CCCC-DDDD-EEEE').expect(401);
  expect((await shop.account(id)).alerts).toEqual([]);
  await notify(payment, 5).expect(200, { errorType: 0, errorCode: 0 });
  await shop.staff.get(`/api/admin/orders/${id}/payments`).expect('x-total-count', '1');
});

test('a token that is unsigned, or signed for other claims, is refused', async () => {
  const { payment } = await paid();
  const { body, headers } = shop.providers.netopia.webhooks.findLast(({ orderId }) => orderId === payment);
  const [header, claims] = headers['verification-token'].split('.');
  const none = Buffer.from('{"alg":"none"}').toString('base64url');
  for (const token of [`${none}.${claims}.`, `${header}.${claims}.${tokenFor('OTHER', body).split('.')[2]}`])
    expect(
      await shop.providers.netopia.deliver({
        orderId: '',
        type: '',
        body,
        headers: { 'verification-token': token },
      }),
    ).toBe(401);
});

test('a signed notification pays nothing while the payment is new or in 3-D Secure', async () => {
  const order = await started();
  await notify(order.payment, 3).expect(200);
  shop.providers.order(order.payment).state = 'approved';
  await notify(order.payment, 4).expect(200);
  expect(await shop.account(order.id)).toMatchObject({
    received: 0,
    alerts: [],
    lastAttempt: { state: 'open' },
  });
});

test('a card that is approved just after its page was withdrawn is counted', async () => {
  const order = await started();
  await order.buyer.post(`/api/orders/${order.id}/cancel`).expect(200);
  await eventually(async () => expect((await shop.account(order.id)).lastAttempt?.state).toBe('closed'));
  shop.providers.settle(order.payment, 'charged');
  await shop.becomes(order.id, { amountPaid: 999.98, flags: ['paid_but_cancelled'] });
});

test('a review that ends with the page expired frees the order', async () => {
  const order = await started();
  shop.providers.choose(order.payment, 'pending');
  await shop.becomes(order.id, { paymentState: 'pending', payable: false });
  shop.providers.settle(order.payment, 'expired');
  await shop.becomes(order.id, { status: 'failed', payable: true });
});

test('a page that it will not close is given again for another card, and no other is', async () => {
  const order = await started();
  shop.providers.choose(order.payment, 'decline');
  await shop.becomes(order.id, { status: 'failed' });
  shop.providers.order(order.payment).state = 'approved';
  expect(await shop.startPayment(order, 'netopia')).toBe(order.payment);
  await order.buyer.post(`/api/payments/${order.id}/attempts`).send({ method: 'paypal' }).expect(409);
  shop.providers.settle(order.payment, 'charged');
  await shop.becomes(order.id, { status: 'completed', flags: [] });
});

test('a page that it will not close does not hold its order for ever, and is still asked about', async () => {
  const order = await started();
  shop.providers.order(order.payment).state = 'approved';
  await shop.runOutOfTime(order.id);
  await eventually(async () => {
    const closing = await shop.query(
      'svc-payments',
      "UPDATE attempts SET since = now() - interval '1 hour' WHERE order_id = $1 AND closing RETURNING id",
      [order.id],
    );
    expect(closing).toHaveLength(1);
  });
  await shop.becomes(order.id, { status: 'cancelled', cancelReason: 'expired' });
  shop.providers.order(order.payment).state = 'charged';
  await shop.query('svc-payments', 'UPDATE attempts SET due_at = now() WHERE order_id = $1', [order.id]);
  await shop.becomes(order.id, { amountPaid: 999.98 });
});

test('a refund made on its site is put before staff, when it has refused ours', async () => {
  const { id, payment } = await paid();
  shop.providers.fault('netopia', { refundIssue: '99' });
  await refund(id, ONE_UNIT).expect(201);
  await notify(payment, 8).expect(200);
  expect((await shop.account(id)).alerts).toMatchObject([{ kind: 'provider_dispute' }]);
});

test('a chargeback is put before staff, and our own refund is not', async () => {
  const { id, payment } = await paid();
  await refund(id, ONE_UNIT).expect(201);
  await notify(payment, 8).expect(200);
  await shop.becomes(id, { amountRefunded: 469.99, flags: [] });
  shop.providers.dispute(payment, 'needs_response');
  await shop.becomes(id, { flags: ['provider_dispute'] });
});

test('a whole refund whose reply is lost is found by the status, and paid once', async () => {
  const { id } = await paid();
  shop.providers.fault('netopia', { dropReplies: ['refund'] });
  await atOnce(4, () => refund(id, ALL).set('idempotency-key', 'once').expect(201));
  await shop.becomes(id, { paymentState: 'refunded', flags: [] });
  expect(refunded(id)).toBe(99_998);
});

test('a part refund whose reply is lost is never sent again, and staff say how it ended', async () => {
  const { id } = await paid();
  shop.providers.fault('netopia', { dropReplies: ['refund'] });
  await atOnce(4, () => refund(id, ONE_UNIT).set('idempotency-key', 'once').expect(201));
  shop.providers.heal();
  await pretendSentLongAgo(id);
  await shop.becomes(id, { amountRefunded: 0, flags: ['refund_failed'] });
  const [unsure] = (await shop.account(id)).refunds;
  expect(unsure.failure).toBe('outcome_unknown');
  await shop.staff
    .post(`/api/admin/payments/${id}/refunds/${unsure.id}/retry`)
    .send({ method: 'netopia' })
    .expect(200);
  await shop.becomes(id, { amountRefunded: 469.99, flags: [] });
  expect(refunded(id)).toBe(46_999);
});

test('a refund waits while Netopia is down, and then goes by itself', async () => {
  const { id } = await paid();
  shop.providers.fault('netopia', { down: true });
  await refund(id, ONE_UNIT).expect(201);
  shop.providers.heal();
  await pretendSentLongAgo(id);
  await shop.becomes(id, { amountRefunded: 469.99, flags: [] });
  expect(refunded(id)).toBe(46_999);
});

test('a part refund that was unsent in a restored backup is not sent, since it may have gone since', async () => {
  const { id } = await paid();
  shop.providers.fault('netopia', { down: true });
  await refund(id, ONE_UNIT).expect(201);
  await shop.query('svc-payments', 'INSERT INTO pause (since) VALUES (now())');
  shop.providers.heal();
  await pretendSentLongAgo(id);
  await eventually(async () => expect((await shop.account(id)).refunds[0].state).not.toBe('pending'));
  await shop.query('svc-payments', 'DELETE FROM pause');
  expect([(await shop.account(id)).refunds[0].failure, refunded(id)]).toEqual(['outcome_unknown', 0]);
});

test('a payment that was refunded behind our back is not refunded again unasked', async () => {
  const { id, payment } = await paid();
  shop.providers
    .order(payment)
    .refunds.push({ id: 'x', key: null, reference: null, minor: 99_998, state: 'COMPLETED' });
  const calls = shop.providers.netopia.calls.length;
  expect((await refund(id, ALL).expect(201)).body.refunds).toMatchObject([{ failure: 'outcome_unknown' }]);
  expect(shop.providers.netopia.calls.slice(calls).map(({ path }) => path)).not.toContain(
    '/operation/credit',
  );
});

test.each(['56', '99'])(
  'a start that it refuses with %s under HTTP 200 gives no link, and is put before staff',
  async (startIssue) => {
    const order = await shop.buy(product);
    shop.providers.fault('netopia', { startIssue });
    const { body } = await order.buyer
      .post(`/api/payments/${order.id}/attempts`)
      .send({ method: 'netopia' })
      .expect(422);
    expect(body.code).toBe('provider_refused');
    await shop.becomes(order.id, { flags: ['provider_problem'], payable: true });
  },
);
