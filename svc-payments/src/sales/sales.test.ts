import type { SalesReport } from '@rigshop/contracts/payments';
import { eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { parseLei, sum, toBani } from '@rigshop/money';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'])));
afterAll(() => shop.close());

const report = async (from: string, to: string): Promise<SalesReport> =>
  (await shop.staff.get('/api/admin/sales').query({ from, to }).expect(200)).body;

/** What the accountant's export of a month adds up to, in bani. */
async function ledgerTotal(month: string) {
  const rows = (await shop.staff.get(`/api/admin/ledger/${month}`)).text.trim().split('\r\n').slice(1);
  const column = (at: number) =>
    sum(
      rows
        .map((row) => row.split(';')[at] ?? '')
        .map((cell) => (cell.startsWith('-') ? -1 : 1) * (parseLei(cell.replace('-', '')) ?? 0)),
    );
  return column(4) - column(5);
}

/** Moves an order's ledger rows into the past, and has the order heard of again. */
async function backdate(orderId: string, ...instants: string[]) {
  await shop.query(
    'svc-payments',
    'UPDATE ledger SET recorded_at = ($2::timestamptz[])[position] WHERE order_id = $1',
    [orderId, instants],
  );
  await shop.staff.patch(`/api/admin/orders/${orderId}`).send({ phone: '0711111111' }).expect(200);
}

test("the charts' totals equal the ledger's, with days cut in Bucharest in summer and in winter", async () => {
  const pc = await shop.addProduct({ name: 'PC', price: 4999.99 });
  const mouse = await shop.addProduct({ name: 'Mouse', price: 100.1 });
  const [early, late, returned, deposit, mistaken] = await Promise.all([
    shop.buy(pc),
    shop.buy(pc),
    shop.buy(mouse, {}, 3),
    shop.buy(pc),
    shop.buy(mouse),
  ]);
  await Promise.all(
    [early, late, returned, mistaken, { ...deposit, total: 1000 }].map((order) => shop.pay(order)),
  );
  await shop.becomes(returned.id, { paymentState: 'paid' });
  await shop.staff
    .post(`/api/admin/payments/${returned.id}/refunds`)
    .send({ lines: [{ line: 0 }], method: 'banktransfer' })
    .expect(201);
  const [{ id: paymentId }] = (await shop.staff.get(`/api/admin/orders/${mistaken.id}/payments`)).body;
  await shop.staff
    .post(`/api/admin/payments/${mistaken.id}/corrections`)
    .send({ paymentId, reason: 'Greșeală' })
    .expect(201);

  // October 2025 began at UTC+3 and ended at UTC+2.
  await backdate(early.id, '2025-09-30T20:59:59Z');
  await backdate(late.id, '2025-09-30T21:00:00Z');
  await backdate(returned.id, '2025-10-31T21:59:59Z', '2025-10-31T22:00:00Z');
  await backdate(deposit.id, '2025-10-26T21:30:00Z');
  await backdate(mistaken.id, '2025-10-10T10:00:00Z', '2025-10-10T11:00:00Z');

  await eventually(async () => {
    const { days, total, bestSellers, unassigned } = await report('2025-09-30', '2025-11-01');
    expect(days).toHaveLength(33);
    expect(
      days.filter(({ revenue }) => revenue !== 0).map(({ day, revenue, orders }) => [day, revenue, orders]),
    ).toEqual([
      ['2025-09-30', 5059.99, 1],
      ['2025-10-01', 5059.99, 1],
      ['2025-10-26', 1000, 0],
      ['2025-10-31', 360.3, 1],
      ['2025-11-01', -100.1, 0],
    ]);
    expect(total).toEqual({ received: 11_480.28, refunded: 100.1, revenue: 11_380.18, orders: 3 });
    expect(bestSellers).toMatchObject([
      { name: 'PC', units: 2, revenue: 9999.98 },
      { name: 'Mouse', units: 2, revenue: 200.2 },
    ]);
    expect(unassigned).toBe(1180);
  });
  for (const last of ['2025-09-30', '2025-10-31', '2025-11-30']) {
    const month = last.slice(0, 7);
    const { days, total, bestSellers, otherItems, unassigned } = await report(`${month}-01`, last);
    const totals = [
      [total.revenue],
      days.map(({ revenue }) => revenue),
      [...bestSellers.map(({ revenue }) => revenue), otherItems, unassigned],
    ];
    expect(totals.map((amounts) => sum(amounts.map(toBani)))).toEqual(
      Array(3).fill(await ledgerTotal(month)),
    );
  }
});

test('a period runs forwards, and for five years at most', async () => {
  await shop.staff.get('/api/admin/sales?from=2027-01-02&to=2027-01-01').expect(400);
  await shop.staff.get('/api/admin/sales?from=2020-01-01&to=2027-01-01').expect(400);
});
