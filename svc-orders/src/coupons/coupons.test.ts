import { atOnce } from '@rigshop/infra/testing/eventually';
import { sampleSettings } from '@rigshop/infra/testing/samples';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { sum } from '@rigshop/money';
import fc from 'fast-check';
import { priceOrder, subtotalOf } from '../checkout/price-order';
import type { CouponRow } from '../db/schema';
import { applyCoupon, stateOf } from './redeem';

const goodsFor = (unitPrice) => [{ type: 'product', unitPrice, quantity: 1 }];

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders']);
  product = await shop.addProduct({ price: 333.33 });
});
afterAll(() => shop.close());

const create = (fields: object) =>
  shop.staff.post('/api/admin/coupons').send({ kind: 'percent', value: 10, ...fields });
const order = (couponCode: string, orderData = {}) =>
  shop
    .guest()
    .post('/api/orders')
    .send({ ...orderFor([[product, 1]], orderData), couponCode });
const quote = async (couponCode: string) =>
  (
    await shop
      .guest()
      .post('/api/quotes')
      .send({ cartItems: [{ id: product, quantity: 1 }], couponCode })
      .expect(200)
  ).body;
const open: CouponRow = {
  code: 'X',
  kind: 'amount',
  hundredths: 1,
  minimum: 0,
  startsOn: null,
  endsOn: null,
  usageLimit: null,
  used: 0,
  active: true,
  createdAt: new Date(),
};

test.each([
  [{ startsOn: '2027-03-02', endsOn: '2027-03-02' }, 'valid', null],
  [{ active: false }, 'off', 'coupon_unknown'],
  [{ endsOn: '2027-03-01' }, 'expired', 'coupon_expired'],
  [{ startsOn: '2027-03-03' }, 'not_started', 'coupon_not_started'],
  [{ startsOn: '2027-03-03', used: 1, usageLimit: 1 }, 'used_up', 'coupon_used_up'],
])('staff and buyers are told the same of a coupon with %j', (terms, state, problem) => {
  const [coupon, now] = [{ ...open, ...terms }, new Date('2027-03-01T22:30:00Z')];
  expect([stateOf(coupon, now), applyCoupon(coupon, goodsFor(100), now).problem]).toEqual([state, problem]);
});

test('any discount is spread over the lines to the ban, and takes none below zero', () => {
  const line = {
    id: 1,
    type: 'product' as const,
    name: { ro: '', en: '' },
    sku: null,
    imageUrl: null,
    warrantyMonths: 24,
  };
  const lines = fc.array(
    fc
      .record({ unitPrice: fc.nat(1e7), quantity: fc.integer({ min: 1, max: 999 }) })
      .map((given) => ({ ...line, ...given })),
    { minLength: 1, maxLength: 30 },
  );
  const coupons = fc.oneof(
    fc.record({ kind: fc.constant('percent' as const), hundredths: fc.integer({ min: 1, max: 10_000 }) }),
    fc.record({ kind: fc.constant('amount' as const), hundredths: fc.integer({ min: 1, max: 1e9 }) }),
  );
  fc.assert(
    fc.property(lines, coupons, (priced, terms) => {
      const subtotal = subtotalOf(priced);
      const tried = applyCoupon({ ...open, ...terms }, goodsFor(subtotal), new Date());
      const pricing = priceOrder(
        priced,
        { deliveryMethod: 'pickup', countyCode: null, isCompany: false },
        sampleSettings,
        '2027-01-04',
        tried,
      );
      expect([sum(pricing.lines.map(({ discount }) => discount)), pricing.total]).toEqual([
        tried.discount,
        subtotal - tried.discount,
      ]);
      const unfair = pricing.lines.filter(
        ({ unitPrice, quantity, discount, total }) =>
          total < 0 ||
          discount < 0 ||
          Math.abs(discount - (tried.discount * unitPrice * quantity) / (subtotal || 1)) > 1.001,
      );
      expect(unfair).toEqual([]);
    }),
    { numRuns: 2000 },
  );
});

test("a coupon's days are Bucharest's, and both count", () => {
  const dated = { ...open, startsOn: '2027-01-01', endsOn: '2027-01-02' };
  const moments = ['2026-12-31T21:59Z', '2026-12-31T22:00Z', '2027-01-02T21:59Z', '2027-01-02T22:00Z'];
  expect(moments.map((at) => applyCoupon(dated, goodsFor(100), new Date(at)).problem)).toEqual([
    'coupon_not_started',
    null,
    null,
    'coupon_expired',
  ]);
});

test('a code works however it is typed, and the order costs what the quote said', async () => {
  await create({ code: 'Crăciun10' }).expect(201);
  expect((await create({ code: 'craciun10' }).expect(409)).body.code).toBe('coupon_code_taken');
  const totals = { subtotal: 333.33, discount: 33.33, deliveryFee: 60, total: 360 };
  expect(await quote(' crăciun 10')).toMatchObject({
    ...totals,
    coupon: { code: 'CRACIUN10', problem: null },
  });
  expect((await order('CRACIUN10').expect(201)).body.order).toMatchObject({
    ...totals,
    couponCode: 'CRACIUN10',
  });
});

test('a coupon that does not apply says why, and orders nothing', async () => {
  await create({ code: 'BIG', minimum: 333.34 }).expect(201);
  await create({ code: 'OLD', endsOn: '2020-01-01' }).expect(201);
  await create({ code: 'OFF', startsOn: '2020-01-01' }).expect(201);
  const { body: switchedOff } = await shop.staff
    .patch('/api/admin/coupons/off')
    .send({ active: false })
    .expect(200);
  expect(switchedOff).toMatchObject({ startsOn: '2020-01-01', value: 10 });
  const before = await shop.stockOf(product);
  for (const [code, problem] of Object.entries({
    BIG: 'coupon_below_minimum',
    OLD: 'coupon_expired',
    OFF: 'coupon_unknown',
    NONE: 'coupon_unknown',
  })) {
    expect(await quote(code)).toMatchObject({ discount: 0, coupon: { problem } });
    expect((await order(code).expect(409)).body.code).toBe(problem);
  }
  expect(await shop.stockOf(product)).toEqual(before);
  for (const terms of [
    { value: 101 },
    { value: 0 },
    { startsOn: '2027-02-02', endsOn: '2027-02-01' },
    { endsOn: '01.02.2027' },
  ])
    await create({ code: 'BAD', ...terms }).expect(400);
});

test('the last use serves one of 20 simultaneous buyers, and a cancellation gives it back', async () => {
  await create({ code: 'ONCE', usageLimit: 1 }).expect(201);
  const { stock } = await shop.stockOf(product);
  const replies = await atOnce(20, () => order('ONCE'));
  const [won, ...others] = replies.toSorted((a, b) => a.status - b.status);
  expect([won?.status, new Set(others.map(({ body }) => body.code))]).toEqual([
    201,
    new Set(['coupon_used_up']),
  ]);
  expect((await shop.stockOf(product)).stock).toBe(Number(stock) - 1);
  await atOnce(3, () => shop.staff.post(`/api/orders/${won?.body.id}/cancel`).expect(200));
  expect((await shop.staff.get('/api/admin/coupons?search=onc')).body).toMatchObject([
    { code: 'ONCE', used: 0 },
  ]);
  await order('ONCE').expect(201);
});

test('an order that a coupon makes free is paid', async () => {
  await create({ code: 'GIFT', kind: 'amount', value: 500 }).expect(201);
  const { body } = await order('GIFT', { deliveryMethod: 'pickup' }).expect(201);
  expect(body.order).toMatchObject({ total: 0, status: 'completed', payBy: null });
});
