import { newProduct } from '@rigshop/contracts/catalog';
import { eventually } from '@rigshop/infra/testing/eventually';
import { createTestDatabase } from '@rigshop/infra/testing/test-database';
import { sum, type Bani } from '@rigshop/money';
import { openDatabase, rows, type Database, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { createLog } from '@rigshop/service-kit/log';
import fc from 'fast-check';
import { schema, SettingsVersions } from '../db/schema';
import { catalog } from '../operations';
import { createProduct } from '../products/create-product';
import { lockProducts } from '../products/save-products';
import { LIVE_SETTINGS } from '../seed/settings';
import { lockUnits } from '../serials/units';
import { reclaimUnits } from '../stock/backorders';
import { followHold } from '../stock/follow-hold';
import { holdCart, releaseHold } from '../stock/holds';
import { moveStock } from '../stock/move-stock';
import { setStock } from '../stock/movements';
import { setUnitCosts } from './set-unit-costs';
import { restateCosts } from './value-log';

let database: Database;
beforeAll(async () => {
  database = await openDatabase(await createTestDatabase(), schema, createLog('test', 'silent'));
  await database.query("INSERT INTO suppliers (id, name) VALUES (1, 'Distribuitor')");
  await database.manager.insert(SettingsVersions, { version: 1, document: LIVE_SETTINGS });
});
afterAll(() => database.destroy());

let orders = 10_000_000;

/** One product, and all that can happen to it. A step that the shop refuses changes nothing. */
async function shelf(stock: number | null) {
  const product = newProduct.parse({ name: 'SSD', price: 500, stock });
  const { id } = await database.transaction((sql) => createProduct(sql, product, new Date()));
  await database.query(
    'INSERT INTO supplier_offers (supplier_id, code, product_id, cost, unit_cost) VALUES (1, $1::int, $1, 1, 100)',
    [id],
  );
  const receipts: { movementId: number; units: number; isReversed?: boolean }[] = [];
  const sales: { holdId: string; units: number; left: number; back: number; revision: number }[] = [];
  const step = (work: (sql: Sql) => Promise<unknown>) =>
    database
      .transaction(async (sql) => {
        await lockProducts(sql, [id]);
        await work(sql);
      })
      .catch((error: unknown) => {
        if (!(error instanceof ApiError)) throw error;
      });
  const follow = (at: number, change: (sale: (typeof sales)[number]) => object) =>
    step(async (sql) => {
      const sale = sales[at % sales.length];
      if (!sale) return;
      Object.assign(sale, change(sale));
      const waiting = sale.left === 0 ? null : new Map([[id, sale.units - sale.left]]);
      await followHold(sql, sale.holdId, new Map([[id, sale.back]]), { revision: ++sale.revision, waiting });
    });

  return {
    id,
    receive: (units: number, cost?: number) =>
      step(async (sql) => {
        const line = { productId: id, change: units, cost: cost as Bani };
        const [movementId = 0] = await moveStock(sql, [line], { cause: 'received' });
        receipts.push({ movementId, units });
      }),
    invoice: (at: number, cost: number) =>
      step(async (sql) => {
        const { movementId, units, isReversed } = receipts[at % receipts.length] ?? {};
        if (units && !isReversed)
          await restateCosts(sql, [{ movementId, lot: { units, cost: cost as Bani } }]);
      }),
    reverse: (at: number) =>
      step(async (sql) => {
        const receipt = receipts[at % receipts.length];
        if (!receipt || receipt.isReversed) return;
        const { movementId, units } = receipt;
        await moveStock(sql, [{ productId: id, change: -units, undoes: movementId }], {
          cause: 'receipt_reversed',
        });
        await restateCosts(sql, [{ movementId, lot: null }]);
        receipt.isReversed = true;
      }),
    order: (units: number) =>
      step(async (sql) => {
        const holdId = `${++orders}-1`;
        await holdCart(sql, holdId, {
          lines: [{ id, type: 'product', quantity: units }],
          mayAwait: 'repair',
        });
        sales.push({ holdId, units, left: 0, back: 0, revision: 0 });
      }),
    ship: (at: number, units: number) =>
      follow(at, (sale) => ({ left: Math.min(sale.left + units, sale.units) })),
    unpack: (at: number) => follow(at, (sale) => (sale.back === 0 ? { left: 0 } : {})),
    takeBack: (at: number, units: number) =>
      follow(at, (sale) => ({ back: Math.min(sale.back + units, sale.left) })),
    cancel: (at: number) => step((sql) => releaseHold(sql, sales[at % sales.length]?.holdId ?? 'none')),
    count: (free: number | null) =>
      step((sql) => setStock(sql, [{ id, stock: free }], { cause: 'stocktake' })),
    lose: (units: number) =>
      step(async (sql) => {
        await reclaimUnits(sql, id, units);
        await moveStock(sql, [{ productId: id, change: -units }], { cause: 'stocktake' });
      }),
    setCost: (cost: number) => step((sql) => setUnitCosts(sql, new Map([[id, cost as Bani]]))),
    async value() {
      const statement =
        'SELECT CASE WHEN unit_cost IS NOT NULL THEN value END AS value FROM product_costs WHERE product_id = $1';
      return (await rows<{ value: number | null }>(database.manager, statement, [id]))[0]?.value;
    },
    /** What the margins were last told of each sale. */
    async costsOfSales() {
      const events = await database.query(
        "SELECT envelope #> '{data,sales}' AS sales FROM outbox WHERE envelope ->> 'type' = 'goods.costed' ORDER BY position",
      );
      const told = events.flatMap((event) => event.sales);
      return sales.map(({ holdId }) => told.findLast(({ orderId }) => holdId.startsWith(orderId))?.cost);
    },
  };
}

async function findings() {
  const db = { query: (statement: string, parameters?: unknown[]) => database.query(statement, parameters) };
  const { 'Stock against holds': holds, 'Stock against its log': log, 'Stock value': value } = catalog.checks;
  return [...(await holds(db)), ...(await log(db)), ...(await value(db))];
}

test('a sale costs the average, a return comes back at what it left at, and the last unit leaves no ban', async () => {
  const ssd = await shelf(0);
  await ssd.receive(1, 10_000);
  await ssd.receive(2, 20_001);
  await ssd.order(1);
  await ssd.ship(0, 1);
  await ssd.receive(1, 40_000);
  await ssd.takeBack(0, 1);
  expect(await ssd.value()).toBe(70_001);
  await ssd.order(4);
  await ssd.ship(1, 4);
  expect([await ssd.value(), await ssd.costsOfSales()]).toEqual([0, [0, 70_001]]);
});

test('cost is unknown until a receipt says it, and a gift says nothing of the others', async () => {
  const ssd = await shelf(5);
  await ssd.order(1);
  await ssd.ship(0, 1);
  await ssd.receive(1, 0);
  expect(await ssd.value()).toBeNull();
  await ssd.receive(2, 20_000);
  expect([await ssd.value(), await ssd.costsOfSales()]).toEqual([70_000, [null]]);
});

test('a mistaken receipt leaves no trace in the sales that were made meanwhile', async () => {
  const ssd = await shelf(0);
  await ssd.receive(10, 100_000);
  await ssd.receive(2, 9_000_000);
  await ssd.order(1);
  await ssd.ship(0, 1);
  await ssd.reverse(1);
  expect([await ssd.value(), await ssd.costsOfSales()]).toEqual([90_000, [10_000]]);
});

test('a product whose stock is not tracked sells at its last cost, and is worth nothing on the shelf', async () => {
  const licence = await shelf(null);
  await licence.receive(4, 200_000);
  await licence.order(3);
  await licence.ship(0, 3);
  expect([await licence.value(), await licence.costsOfSales()]).toEqual([0, [150_000]]);
});

test('a receipt with serials and a write-off of another product do not wait for each other', async () => {
  const [received, lost] = [await shelf(0), await shelf(1)];
  let receipt;
  const writeOff = database.transaction(async (sql) => {
    await lockProducts(sql, [lost.id]);
    await lockUnits(sql);
    receipt = database.transaction(async (other) => {
      await moveStock(other, [{ productId: received.id, change: 1 }], { cause: 'received' });
      await lockUnits(other);
    });
    const waiting =
      "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'";
    await eventually(async () => expect(await database.query(waiting)).toHaveLength(1));
    await moveStock(sql, [{ productId: lost.id, change: -1 }], { cause: 'damage' });
  });
  await expect(writeOff).resolves.toBeUndefined();
  await expect(receipt).resolves.toBeUndefined();
});

const [which, few, cost] = [fc.nat(9), fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 999_999 })];
const named = (name: string, ...values: fc.Arbitrary<unknown>[]) => fc.tuple(fc.constant(name), ...values);
const TRADE = [
  named('receive', few, cost),
  named('order', few),
  named('ship', which, few),
  named('takeBack', which, few),
  named('unpack', which),
  named('cancel', which),
];
const stepsOf = (...kinds: (typeof TRADE)[number][]) =>
  fc.array(fc.oneof(...kinds), { minLength: 12, maxLength: 24 });

test('after any mix of receipts, sales, returns, reversals and counts, doctor finds the value of its movements', async () => {
  const steps = stepsOf(
    ...TRADE,
    ...TRADE,
    named('receive', few),
    named('invoice', which, cost),
    named('reverse', which),
    named('count', fc.option(fc.nat(6))),
    named('lose', few),
    named('setCost', cost),
  );
  await fc.assert(
    fc.asyncProperty(fc.option(fc.nat(4)), steps, async (opening, taken) => {
      const ssd = await shelf(opening);
      for (const [name, ...values] of taken) await ssd[name](...values);
      expect(await findings()).toEqual([]);
    }),
    { numRuns: 40, endOnFailure: true },
  );
});

test('what was paid is on the shelf or in the cost of a sale, whether the invoices came first or last', async () => {
  await fc.assert(
    fc.asyncProperty(stepsOf(...TRADE), async (taken) => {
      const [prompt, late] = [await shelf(0), await shelf(0)];
      // Enough that no order ships what is not there.
      const steps = [['receive', 200, 1_234_567], ...taken];
      for (const [name, ...values] of steps) {
        await prompt[name](...values);
        await late[name](...(name === 'receive' ? values.slice(0, 1) : values));
      }
      const paid = steps.filter(([name]) => name === 'receive').map((step) => step[2]);
      for (const [at, amount] of [...paid.entries()].toReversed()) await late.invoice(at, amount);

      const [value, costs] = [await prompt.value(), await prompt.costsOfSales()];
      expect(value + sum(costs.map((each) => each ?? 0))).toBe(sum(paid));
      expect([await late.value(), await late.costsOfSales()]).toEqual([value, costs]);
    }),
    { numRuns: 15, endOnFailure: true },
  );
});

test('doctor sees a ban that no movement explains', async () => {
  const ssd = await shelf(0);
  await ssd.receive(2, 1000);
  await database.query('UPDATE product_costs SET value = value + 1 WHERE product_id = $1', [ssd.id]);
  expect(await findings()).toEqual([expect.stringMatching(/valued at 10,01.lei, .* add up to 2 at 10.lei/)]);
});
