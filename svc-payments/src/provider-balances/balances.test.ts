import { agesOf } from '@rigshop/contracts/debt-ages';
import { eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { toBani } from '@rigshop/money';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import fc from 'fast-check';

const today = dayOf(new Date());

let shop: TestShop;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments']);
});
afterAll(() => shop.close());

const read = async (path: string) => (await shop.staff.get(`/api/admin/${path}`).expect(200)).body;
const mark = (paidThrough: string) =>
  shop.staff.put('/api/admin/provider-balances/revolut').send({ paidThrough });

test('every amount is of exactly one age', () => {
  const debts = fc.array(
    fc.record({ daysLate: fc.integer({ min: -5, max: 65 }), amount: fc.integer({ min: -1e6, max: 1e7 }) }),
  );
  fc.assert(
    fc.property(debts, (given) => {
      const { notDue, upTo30, upTo60, over60, overdue, total } = agesOf(given);
      expect(toBani(upTo30) + toBani(upTo60) + toBani(over60)).toBe(toBani(overdue));
      expect([toBani(notDue) + toBani(overdue), toBani(total)]).toEqual(
        Array(2).fill(given.reduce((all, { amount }) => all + amount, 0)),
      );
    }),
  );
});

test('a provider holds what it took after the last payout, less its refunds and fees', async () => {
  const product = await shop.addProduct();
  const order = await shop.buy(product, { deliveryMethod: 'pickup' }, 2);
  await shop.pay(await shop.buy(product));
  expect(await read('provider-balances')).toEqual([]);

  await shop.guest().get(shop.providers.choose(await shop.startPayment(order, 'googlepay'), 'approve'));
  await shop.becomes(order.id, { paymentState: 'paid' });
  await shop.staff
    .post(`/api/admin/payments/${order.id}/refunds`)
    .send({ lines: [{ line: 0, quantity: 1 }] })
    .expect(201);
  await eventually(async () =>
    expect(await read('provider-balances/revolut/entries')).toMatchObject([
      { amount: 2000 },
      { amount: -1000 },
    ]),
  );
  const fees = (await read(`payments/${order.id}/costs`)).reduce((all, { amount }) => all + amount, 0);
  expect(fees).toBeGreaterThan(0);

  // The ledger cannot be changed, so an older payment is a row of its own.
  await shop.query(
    'svc-payments',
    `INSERT INTO ledger (id, order_id, position, kind, method, amount, charge, total_received, total_refunded, reference, fiscal_receipt, recorded_by, recorded_at)
     VALUES (gen_random_uuid(), $1, 3, 'receipt', 'revolutpay', 5000, '{}', 205000, 100000, '', '', 'revolut', $2)`,
    [order.id, `${addDays(today, -8)}T12:00Z`],
  );
  const held = { provider: 'revolut', notDue: expect.closeTo(1000 - fees) };
  expect(await read('provider-balances')).toMatchObject([{ ...held, upTo30: 50, paidThrough: null }]);

  await mark(today).expect(400);
  await mark(addDays(today, -8)).expect(204);
  expect(await read('provider-balances')).toMatchObject([
    { ...held, overdue: 0, paidThrough: addDays(today, -8) },
  ]);
  await mark(addDays(today, -9)).expect(204);
  expect(await read('provider-balances')).toMatchObject([{ ...held, overdue: 50 }]);
});
