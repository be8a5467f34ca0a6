import { signingSecretOf } from '@rigshop/infra/testing/providers';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { createHmac } from 'node:crypto';
import supertest from 'supertest';
import { createRevolutClient } from './revolut-client';
import { subscribe } from './revolut-webhook';
import { z } from 'zod';

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments']);
  product = await shop.addProduct({ name: { ro: 'Placă', en: 'Board' }, price: 333.33, stock: null });
});
afterEach(() => shop.providers.heal());
afterAll(() => shop.close());

const lastOrderAt = (name: 'paypal' | 'revolut') =>
  JSON.parse(shop.providers[name].calls.findLast(({ path }) => path.endsWith('/orders'))?.body ?? '');
const preferenceOf = (order) => order.payment_source.paypal.experience_context.shipping_preference;
const alertsOf = async (id: string) =>
  (await shop.account(id)).alerts.map(({ kind, detail }) => `${kind}: ${detail}`);
const revolut = () =>
  createRevolutClient({
    report: () => {},
    url: `${shop.urlOf('providers')}/revolut`,
    secretKey: shop.wiring().secrets.providers,
  });
const webhooksTo = async (url: string) =>
  (await revolut().fetch(z.any(), '/webhooks')).webhooks.filter((each) => each.url === url);

async function paidBy(method: string) {
  const order = await shop.buy(product);
  const payment = await shop.startPayment(order, method);
  shop.providers.choose(payment, 'approve');
  await shop.becomes(order.id, { status: 'completed' });
  return { id: order.id, payment };
}

test('PayPal is told where a delivery goes, and that a pickup goes nowhere', async () => {
  await shop.startPayment(await shop.buy(product, { address: 'Strada Testelor 1, 400001' }), 'paypal');
  expect(preferenceOf(lastOrderAt('paypal'))).toBe('SET_PROVIDED_ADDRESS');
  expect(lastOrderAt('paypal').purchase_units[0].shipping).toEqual({
    type: 'SHIPPING',
    name: { full_name: 'Cumpărător de Test' },
    address: {
      address_line_1: 'Strada Testelor 1, 400001',
      admin_area_2: 'Cluj-Napoca',
      admin_area_1: 'Cluj',
      postal_code: '400001',
      country_code: 'RO',
    },
  });
  await shop.startPayment(await shop.buy(product, { deliveryMethod: 'pickup' }), 'paypal');
  expect(preferenceOf(lastOrderAt('paypal'))).toBe('NO_SHIPPING');
  expect(lastOrderAt('paypal').purchase_units[0].shipping).toBeUndefined();
});

test('Revolut is not told that the VAT under reverse charge is a discount', async () => {
  await shop.staff
    .patch('/api/admin/settings')
    .send({ invoicing: { reverseChargeUntil: null } })
    .expect(200);
  const laptop = await shop.addProduct({ name: 'Laptop Nova', price: 30_250 });
  const company = { name: 'Firma de Test SRL', cui: 'RO14399840' };
  await shop.startPayment(await shop.buy(laptop, { company, deliveryMethod: 'pickup' }), 'revolutpay');
  expect(lastOrderAt('revolut')).toMatchObject({
    amount: 2_500_000,
    line_items: [
      { total_amount: 2_500_000, discounts: [{ name: 'TVA cu taxare inversă', amount: 525_000 }] },
    ],
  });
});

test('Revolut is told the address, and lines that add up after a coupon or a part payment', async () => {
  await shop.staff.post('/api/admin/coupons').send({ code: 'ZECE', kind: 'percent', value: 10 }).expect(201);
  const buyer = shop.guest();
  const placed = await buyer
    .post('/api/orders')
    .send({ ...orderFor([[product, 3]], { language: 'en' }), couponCode: 'ZECE' })
    .expect(201);
  const order = { ...placed.body.order, buyer };
  await shop.startPayment(order, 'revolutpay');
  expect(lastOrderAt('revolut')).toMatchObject({
    amount: 95_999,
    line_items: [
      {
        name: 'Board',
        type: 'physical',
        quantity: { value: 3 },
        unit_price_amount: 33_333,
        discounts: [{ amount: 10_000 }],
        total_amount: 89_999,
      },
      { name: 'Delivery', type: 'service', total_amount: 6000 },
    ],
    shipping: {
      address: {
        street_line_1: 'Strada Testelor 1',
        city: 'Cluj-Napoca',
        region: 'Cluj',
        country_code: 'RO',
      },
      contact: { name: 'Cumpărător de Test', email: 'buyer@test.example', phone: '0700000000' },
    },
  });

  await shop.pay({ id: order.id, total: 500 });
  await shop.becomes(order.id, { paymentState: 'partly_paid' });
  await shop.startPayment(order, 'revolutpay');
  expect(lastOrderAt('revolut').line_items).toMatchObject([
    { name: `Order #${order.id}: balance due`, total_amount: 45_999 },
  ]);
});

test('a provider that refuses the address still takes the payment', async () => {
  for (const name of ['paypal', 'revolut'] as const) shop.providers.fault(name, { needPostcode: true });
  await Promise.all(['paypal', 'revolutpay'].map(paidBy));
  expect(preferenceOf(lastOrderAt('paypal'))).toBe('GET_FROM_FILE');
  expect([lastOrderAt('revolut').shipping, lastOrderAt('revolut').line_items.length]).toEqual([undefined, 2]);
});

test('a dispute flags its order once when it opens, and again when Revolut says that it is lost', async () => {
  const [atPayPal, { id, payment }] = await Promise.all(['paypal', 'revolutpay'].map(paidBy));
  shop.providers.dispute(atPayPal.payment, 'needs_response');
  await shop.becomes(atPayPal.id, { flags: ['provider_dispute'] });

  shop.providers.fault('revolut', { webhooks: 'lose' });
  for (const state of ['needs_response', 'needs_response', 'under_review', 'won', 'lost'] as const) {
    shop.providers.dispute(payment, state);
    expect(await shop.providers.revolut.deliver(shop.providers.revolut.webhooks.at(-1))).toBe(204);
  }
  expect((await alertsOf(id)).toSorted()).toEqual([
    'provider_dispute: lost · 393.33 RON · Goods not received',
    'provider_dispute: needs_response · 393.33 RON · Goods not received',
  ]);
  await shop.becomes(id, { flags: ['provider_dispute'] });
});

test('a dispute whose webhooks were lost is found by asking, and a new start makes no second webhook', async () => {
  const { id, payment } = await paidBy('revolutpay');
  shop.providers.fault('revolut', { webhooks: 'lose' });
  shop.providers.dispute(payment, 'needs_response');
  await shop.replicate('svc-payments');
  await shop.becomes(id, { flags: ['provider_dispute'] });
  await shop.part('svc-payments-replica').stop();

  const made = await webhooksTo(`${shop.url}/api/revolut/webhook`);
  expect(made).toMatchObject([
    { events: expect.arrayContaining(['ORDER_COMPLETED', 'DISPUTE_ACTION_REQUIRED']) },
  ]);
  const stored = await shop.query('svc-payments', 'SELECT * FROM webhooks');
  expect(stored).toHaveLength(1);
  expect(JSON.stringify(stored)).not.toContain(made[0].signing_secret.slice(4));
});

test("a webhook made by hand gains the events that it lacks, its double goes, and another shop's stays", async () => {
  const [ours, theirs] = ['https://ours.example/hook', 'https://theirs.example/hook'];
  for (const url of [ours, ours, theirs])
    await revolut().call('/webhooks', { method: 'POST', body: { url, events: ['PAYOUT_FAILED'] } });
  await subscribe(revolut(), ours);
  expect(await webhooksTo(ours)).toMatchObject([
    { events: expect.arrayContaining(['PAYOUT_FAILED', 'DISPUTE_LOST']) },
  ]);
  expect(await webhooksTo(theirs)).toMatchObject([{ events: ['PAYOUT_FAILED'] }]);
});

test('a secret in the environment wins, and nothing is registered', async () => {
  const PUBLIC_URL = 'https://by-hand.example';
  const replica = await shop.replicate('svc-payments', { REVOLUT_WEBHOOK_SECRET: 'wsk_by_hand', PUBLIC_URL });
  const [body, timestamp] = ['{"event":"ORDER_FAILED","order_id":"none"}', String(Date.now())];
  const signedWith = (secret: string) =>
    supertest(replica)
      .post('/api/revolut/webhook')
      .set('revolut-request-timestamp', timestamp)
      .set(
        'revolut-signature',
        `v1=${createHmac('sha256', secret).update(`v1.${timestamp}.${body}`).digest('hex')}`,
      )
      .type('json')
      .send(body);
  await signedWith('wsk_by_hand').expect(204);
  await signedWith(signingSecretOf(shop.wiring().secrets.providers)).expect(401);
  expect(await webhooksTo(`${PUBLIC_URL}/api/revolut/webhook`)).toEqual([]);
});
