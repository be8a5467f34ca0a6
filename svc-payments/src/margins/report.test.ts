import { createTestDatabase } from '@rigshop/infra/testing/test-database';
import { sum, toBani } from '@rigshop/money';
import { openDatabase, type Database } from '@rigshop/service-kit/database';
import { createLog } from '@rigshop/service-kit/log';
import fc from 'fast-check';
import { Costs } from '../db/costs';
import { schema } from '../db/schema';
import { deliveredOrder, soldLine } from '../testing/sold-orders';
import { checkMargins } from './check-margins';
import { storeMargin } from './count-margin';
import { keepGoodsCosts } from './on-goods-costed';
import { listMargins, totalMargins } from './report';

let database: Database;
beforeAll(async () => {
  database = await openDatabase(await createTestDatabase(), schema, createLog('test', 'silent'));
});
afterAll(() => database.destroy());

const line = fc.record({
  id: fc.integer({ min: 1, max: 6 }),
  quantity: fc.integer({ min: 1, max: 3 }),
  total: fc.nat(500_000),
  cost: fc.option(fc.nat(400_000)),
});
const sale = fc.record({
  lines: fc.uniqueArray(line, { minLength: 1, maxLength: 4, selector: ({ id }) => id }),
  days: fc.nat(120),
  fee: fc.integer({ min: 1, max: 9999 }),
  state: fc.constantFrom('delivered', 'delivered', 'lost'),
  isLateFirst: fc.boolean(),
});
const period = { from: '2027-01-10', to: '2027-04-10' };
const naming = { language: 'ro', categories: {} };

async function store(sales) {
  const sql = database.manager;
  await sql.query('TRUNCATE costs, goods_costs, margin_lines, margin_orders');
  for (const [at, { lines, days, fee, state, isLateFirst }] of sales.entries()) {
    const orderId = String(40_000_000 + at);
    const costed = (revision, costOf) => ({
      sales: lines.map(({ id, quantity, cost }) => {
        const about = { orderId, productId: id, category: [null, 'a', 'b'][id % 3] };
        return { ...about, units: quantity, recovered: 0, cost: costOf(cost), revision };
      }),
    });
    const events = [costed(1, () => 1), costed(2, (cost) => cost)];
    for (const event of isLateFirst ? events.toReversed() : events) await keepGoodsCosts(sql, event);
    const about = { payee: '', reference: '', recordedAt: new Date() };
    await sql.insert(Costs, { ...about, orderId, kind: 'transfer_fee', amount: fee });
    const order = deliveredOrder({
      id: orderId,
      fulfilmentState: state,
      leftAt: new Date(Date.UTC(2027, 0, 1 + days, 12)).toISOString(),
      lines: lines.map(({ id, quantity, total }, number) => soldLine(number, id, quantity, total / 100)),
    });
    await storeMargin(sql, order);
  }
  await sql.query('TRUNCATE margins_due');
}

async function everyPage(query) {
  const found = [];
  for (let total = 1; found.length < total;) {
    const page = await listMargins(database.manager, { ...query, limit: 4, offset: found.length }, naming);
    found.push(...page.rows);
    total = page.total;
  }
  return found;
}

test('every grouping, in any order and page by page, adds up to the totals to the ban', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(sale, { maxLength: 8 }),
      fc.constantFrom('name', 'count', 'net', 'goodsCost', 'fees', 'margin', 'percent'),
      async (sales, sort) => {
        await store(sales);
        const totals = await totalMargins(database.manager, period);
        const counted = sales.filter(({ days }) => days >= 9 && days <= 99);
        const costs = counted.flatMap(({ lines }) => lines.map(({ cost }) => cost));
        expect([totals.orders, toBani(totals.fees), toBani(totals.goodsCost), totals.unknownLines]).toEqual([
          counted.length,
          sum(counted.map(({ fee }) => fee)),
          sum(costs),
          costs.filter((cost) => cost === null).length,
        ]);
        for (const by of ['order', 'product', 'category', 'month']) {
          const found = await everyPage({ ...period, by, sort, direction: 'desc' });
          for (const field of ['net', 'coveredNet', 'goodsCost', 'fees', 'margin', 'unknownLines'])
            expect([by, field, sum(found.map((row) => toBani(row[field])))]).toEqual([
              by,
              field,
              toBani(totals[field]),
            ]);
        }
        expect(await checkMargins(database)).toEqual([]);
      },
    ),
    { numRuns: 25 },
  ));

test.each([
  ['UPDATE margin_lines SET net = net + 1', 'its lines'],
  ['DELETE FROM margin_orders', 'its lines'],
  ['TRUNCATE costs', 'its fees'],
  ['UPDATE goods_costs SET cost = 1', 'the cost of its goods'],
])('doctor notices %s', async (damage, cause) => {
  await store([
    { lines: [{ id: 1, quantity: 1, total: 900, cost: 500 }], days: 1, fee: 9, state: 'delivered' },
  ]);
  await database.query(damage);
  expect(await checkMargins(database)).toEqual([`Order 40000000's margin does not agree with ${cause}`]);
});
