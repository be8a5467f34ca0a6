import { sampleOrder } from '@rigshop/infra/testing/samples';
import { createTestDatabase } from '@rigshop/infra/testing/test-database';
import { openDatabase, type Database } from '@rigshop/service-kit/database';
import { createLog } from '@rigshop/service-kit/log';
import fc from 'fast-check';
import { newOrder } from '../lifecycle/new-order';
import type { Order } from '../lifecycle/order';
import { readOrder, saveOrder } from './order-store';
import { schema } from './schema';

let database: Database;
beforeAll(async () => {
  database = await openDatabase(await createTestDatabase(), schema, createLog('test', 'silent'));
  await database.query(
    "INSERT INTO checkouts (id, stage, request_hash, hold_sequence, created_at) VALUES ('10000001', 'placed', '', 1, now())",
  );
});
afterAll(() => database.destroy());

const { id, holdId, details, createdAt, delivery, total, lines: sampleLines } = sampleOrder('10000001');
const pricing = { delivery, total, couponCode: null, cardOnlyAtCounter: false };
const instant = fc.integer({ min: 1.7e12, max: 1.9e12 }).map((ms) => new Date(ms).toISOString());
const typed = fc.constantFrom('', 'Ș"\'\\{,}', 'NULL', '2027-01-01');

/** Line numbers with gaps, as edits leave them, and up to three parcels on their own days. */
const orders = fc.subarray([0, 2, 5], { minLength: 1 }).chain((numbers) => {
  const some = fc.subarray(numbers).map((named) => named.map((line) => ({ line, quantity: 1 })));
  const line = (number: number) =>
    fc
      .record({ sku: fc.option(typed), serials: fc.array(typed, { maxLength: 3 }) })
      .map(({ sku, serials }) => ({
        ...sampleLines[0],
        line: number,
        sku,
        vatRate: number ? 9.5 : null,
        units: serials.map((serial) => ({ serial, state: 'sold', returnId: null, supplied: null })),
      }));
  const parcel = fc.record(
    { courier: fc.option(typed), leftAt: instant, handedOverAt: fc.option(instant), lines: some },
    { noNullPrototype: true },
  );
  return fc
    .record({ lines: fc.tuple(...numbers.map(line)), parcels: fc.array(parcel, { maxLength: 3 }) })
    .map(({ lines, parcels }) => {
      const tracking = { state: 'shipped', trackingNumber: null, trackingUrl: null };
      const shipments = parcels.map((each, at) => ({ ...each, ...tracking, number: at + 1 }));
      return newOrder({ id, holdId, details, createdAt, ...pricing, lines, shipments }, null);
    });
});

test('whatever an order was before, it reads back as it was saved', async () => {
  let before: Order | null = null;
  await fc.assert(
    fc.asyncProperty(orders, async (order) => {
      await saveOrder(database.manager, before, order);
      before = await readOrder(database.manager, id);
      expect(before).toEqual(order);
    }),
  );
});
