import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { signingSecretOf } from '@rigshop/infra/testing/providers';
import type { Purchase } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { createHmac } from 'node:crypto';

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(
    ['svc-catalog', 'svc-orders', 'svc-payments'],
    {},
    { processes: ['svc-payments'] },
  );
  product = await shop.addProduct({ price: 940, stock: null });
});
afterEach(() => shop.providers.heal());
afterAll(() => shop.close());

const PAID = { status: 'completed', amountPaid: 1000 };
/** Those that take the money on their own page, with no capture. */
const HOSTED = [
  ['revolut', 'revolutpay'],
  ['netopia', 'netopia'],
] as const;
const start = ({ id, buyer }: Purchase, method: string) =>
  buyer.post(`/api/payments/${id}/attempts`).send({ method });
const stateOf = async ({ id, buyer }: Purchase) => (await buyer.get(`/api/payments/${id}`)).body.state;

async function approveAndReturn(order: Purchase, method = 'paypal') {
  const payment = await shop.startPayment(order, method);
  const { headers } = await order.buyer.get(shop.providers.choose(payment, 'approve')).expect(303);
  return { payment, page: headers.location };
}

test.each([
  [{ capture: 'DECLINED' as const }, []],
  [{ capture: 'FAILED' as const }, []],
  [{ captureIssue: 'INSTRUMENT_DECLINED' }, []],
  [{ captureIssue: 'TRANSACTION_REFUSED' }, []],
  [{ captureIssue: 'PAYEE_ACCOUNT_RESTRICTED' }, ['provider_problem']],
  [{ captureIssue: 'DUPLICATE_INVOICE_ID' }, ['provider_problem']],
])('a capture that ends in %j pays nothing, and the order can still be paid', async (fault, flags) => {
  const order = await shop.buy(product);
  shop.providers.fault('paypal', { ...fault, webhooks: 'lose' });
  expect((await approveAndReturn(order)).page).toBe(`/payment-options/${order.id}`);
  await shop.becomes(order.id, { status: 'failed', amountPaid: 0, payable: true, flags });
  shop.providers.heal();
  await approveAndReturn(order);
  await shop.becomes(order.id, PAID);
  expect(shop.providers.charges(order.id)).toHaveLength(1);
});

test.each(HOSTED)(
  'a card that %s declines can be followed by one that works, on the same page',
  async (_name, method) => {
    const order = await shop.buy(product);
    const payment = await shop.startPayment(order, method);
    shop.providers.choose(payment, 'decline');
    await shop.becomes(order.id, { status: 'failed' });
    shop.providers.choose(payment, 'approve');
    await shop.becomes(order.id, PAID);
  },
);

test.each(HOSTED)('a %s page that expired makes way for another payment', async (_name, method) => {
  const order = await shop.buy(product);
  shop.providers.settle(await shop.startPayment(order, method), 'expired');
  await eventually(async () => expect(await stateOf(order)).toBe('unpaid'));
  await approveAndReturn(order, method);
  await shop.becomes(order.id, PAID);
});

test.each(['amount', 'currency', 'reference'] as const)(
  'a payment with another %s never makes an order paid',
  async (tamper) => {
    const viaPayPal = await shop.buy(product);
    shop.providers.fault('paypal', { tamper });
    await approveAndReturn(viaPayPal);
    await shop.becomes(viaPayPal.id, { status: 'failed', amountPaid: 0 });
    expect(shop.providers.charges(viaPayPal.id)).toEqual([]);
    for (const [name, method] of HOSTED) {
      const order = await shop.buy(product);
      shop.providers.fault(name, { tamper });
      await approveAndReturn(order, method);
      await shop.becomes(order.id, { amountPaid: 0, flags: ['provider_mismatch'], payBy: null });
      expect(await stateOf(order)).toBe('pending');
      expect((await start(order, 'paypal').expect(409)).body.code).toBe('payment_checking');

      const [alert] = (await shop.account(order.id)).alerts;
      await shop.staff.post(`/api/admin/payments/${order.id}/alerts/${alert?.id}/dismiss`).expect(200);
      await shop.becomes(order.id, { flags: [], payable: true });
    }
  },
);

test('a capture whose reply is lost shows as checking, starts no other payment, and is one charge', async () => {
  const order = await shop.buy(product);
  shop.providers.fault('paypal', { dropReplies: ['charged'] });
  expect((await approveAndReturn(order)).page).toBe(`/order-confirmation/${order.id}`);
  expect(await stateOf(order)).toBe('checking');
  for (const method of ['paypal', 'revolutpay'])
    expect((await start(order, method).expect(409)).body.code).toBe('payment_checking');
  await shop.becomes(order.id, { paymentState: 'pending' });
  await order.buyer
    .post(`/api/orders/${order.id}/payment-method`)
    .send({ paymentMethod: 'cash' })
    .expect(409);
  shop.providers.heal();
  await shop.becomes(order.id, PAID);
  expect(shop.providers.charges(order.id)).toHaveLength(1);
});

test('a capture under review invites no second payment when PayPal no longer finds its order', async () => {
  const order = await shop.buy(product);
  shop.providers.fault('paypal', { capture: 'PENDING', webhooks: 'lose' });
  const { payment } = await approveAndReturn(order);
  shop.providers.order(payment).state = 'expired';
  await order.buyer.get(`/api/orders/${order.id}/complete?token=${payment}`).expect(303);
  expect((await shop.account(order.id)).lastAttempt?.state).toBe('pending');
});

test.each(HOSTED)('a %s link that never reached the buyer blocks nothing', async (name, method) => {
  const order = await shop.buy(product);
  shop.providers.fault(name, { dropReplies: ['create'] });
  expect((await start(order, method).expect(503)).body.code).toBe('provider_unavailable');
  shop.providers.fault(name, { down: true });
  await approveAndReturn(order);
  await shop.becomes(order.id, PAID);
});

test.each(HOSTED)('a %s link that cannot be withdrawn blocks PayPal until it can', async (name, method) => {
  const order = await shop.buy(product);
  await shop.startPayment(order, method);
  shop.providers.fault(name, { down: true });
  expect((await start(order, 'paypal').expect(409)).body.code).toBe('payment_checking');
  shop.providers.heal();
  await start(order, 'paypal').expect(201);
});

test.each(HOSTED)(
  'money that %s takes after the parcel left as ramburs warns staff',
  async (name, method) => {
    const order = await shop.buy(product);
    const payment = await shop.startPayment(order, method);
    shop.providers.fault(name, { down: true });
    await order.buyer
      .post(`/api/orders/${order.id}/payment-method`)
      .send({ paymentMethod: 'cash' })
      .expect(200);
    await shop.staff.post(`/api/admin/orders/${order.id}/fulfilment`).send({ state: 'shipped' }).expect(200);
    shop.providers.choose(payment, 'approve');
    shop.providers.heal();
    await shop.becomes(order.id, { paymentState: 'paid', flags: ['paid_after_dispatch'] });
  },
);

test('a provider that hangs costs only its own method', async () => {
  const [stuck, switching] = [await shop.buy(product), await shop.buy(product)];
  await shop.startPayment(switching, 'paypal');
  shop.providers.fault('paypal', { hang: true });
  const answer = start(stuck, 'paypal').then((response) => response);
  shop.providers.fault('revolut', { webhooks: 'lose' });
  shop.providers.choose(await shop.startPayment(switching, 'revolutpay'), 'approve');
  await shop.becomes(switching.id, PAID);
  expect(await answer).toMatchObject({ status: 503, body: { code: 'provider_unavailable' } });
  await approveAndReturn(stuck, 'googlepay');
  await shop.becomes(stuck.id, PAID);
});

test("a provider's refusal to start is put before staff", async () => {
  const order = await shop.buy(product);
  shop.providers.fault('revolut', { refuseLocalRedirect: true });
  expect((await start(order, 'revolutpay').expect(422)).body.code).toBe('provider_refused');
  await shop.becomes(order.id, { flags: ['provider_problem'], payable: true });
});

test('a completion that fails after another has succeeded refunds nothing', async () => {
  const order = await shop.buy(product);
  shop.providers.fault('paypal', { webhooks: 'lose' });
  const back = shop.providers.choose(await shop.startPayment(order, 'paypal'), 'approve');
  const unlock = await shop.lock('svc-payments', 'LOCK TABLE ledger IN EXCLUSIVE MODE');
  const returns = atOnce(2, () => order.buyer.get(back).expect(303));
  // One completion waits to write the ledger row, and the other behind it. The second is made to fail.
  await eventually(async () => {
    const ended = await shop.query(
      'svc-payments',
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
       WHERE datname = current_database() AND wait_event_type = 'Lock' AND query LIKE 'INSERT INTO accounts%'
         AND EXISTS (SELECT FROM pg_locks WHERE relation = 'ledger'::regclass AND NOT granted)`,
    );
    expect(ended.length).toBeGreaterThan(0);
  });
  await unlock();
  await returns;
  await shop.becomes(order.id, PAID);
  expect(shop.providers.charges(order.id)).toEqual([{ minor: 20_000, currency: 'EUR', refunded: 0 }]);
});

test.each(['paypal', 'netopia'] as const)(
  "svc-payments killed between %s's answer and its commit ends with one charge and a paid order",
  async (name) => {
    const order = await shop.buy(product);
    shop.providers.fault(name, { webhooks: 'lose' });
    const back = shop.providers.choose(await shop.startPayment(order, name), 'approve');
    const unlock = await shop.lock('svc-payments', 'LOCK TABLE ledger IN EXCLUSIVE MODE');
    const returning = order.buyer.get(back).then(() => {});
    await eventually(async () =>
      expect(
        await shop.query(
          'svc-payments',
          "SELECT FROM pg_locks WHERE relation = 'ledger'::regclass AND NOT granted",
        ),
      ).not.toEqual([]),
    );
    await shop.part('svc-payments').stop('SIGKILL');
    await Promise.all([unlock(), returning]);
    expect(await shop.query('svc-payments', 'SELECT FROM ledger WHERE order_id = $1', [order.id])).toEqual(
      [],
    );

    await shop.part('svc-payments').start();
    await shop.becomes(order.id, PAID);
    expect(shop.providers.charges(order.id)).toHaveLength(1);
  },
);

test.each([
  ['paypal', 'paypal', 204],
  ['revolut', 'revolutpay', 204],
  ['netopia', 'netopia', 200],
] as const)(
  'a %s webhook passes on its exact bytes, and a forged or replayed one changes nothing',
  async (name, method, taken) => {
    const order = await shop.buy(product);
    const desk = shop.providers[name];
    const { payment } = await approveAndReturn(order, method);
    await shop.becomes(order.id, PAID);
    const [webhook] = desk.webhooks.filter(({ orderId }) => orderId === payment).slice(-1);
    expect(webhook.body).toMatch(/1\.0 ,.*\\u0219 ș/);
    const before = await shop.account(order.id);
    expect(await atOnce(3, () => desk.deliver(webhook))).toEqual([taken, taken, taken]);
    expect(await shop.account(order.id)).toEqual(before);

    const unpaid = await shop.buy(product);
    const bodies = [
      webhook.body.replace(payment, await shop.startPayment(unpaid, method)),
      webhook.body.replace('1.0', '1.1'),
      JSON.stringify(JSON.parse(webhook.body)),
      `${webhook.body},"webhook_id":"OTHER"`,
      '',
    ];
    for (const body of bodies) expect(await desk.deliver({ ...webhook, body })).toBe(401);
    expect(await desk.deliver({ ...webhook, headers: {} })).toBe(401);
    expect(await stateOf(unpaid)).toBe('open');
  },
);

test('a Revolut webhook that was signed more than five minutes ago is refused', async () => {
  const body = '{"event":"ORDER_AUTHORISED","order_id":"none"}';
  const signedAgo = (minutes: number) => {
    const timestamp = String(Date.now() - minutes * 60_000);
    const signature = createHmac('sha256', signingSecretOf(shop.wiring().secrets.providers))
      .update(`v1.${timestamp}.${body}`)
      .digest('hex');
    const headers = { 'revolut-request-timestamp': timestamp, 'revolut-signature': `v1=${signature}` };
    return shop.providers.revolut.deliver({ orderId: '', type: '', headers, body });
  };
  expect([await signedAgo(3), await signedAgo(6)]).toEqual([204, 401]);
});
