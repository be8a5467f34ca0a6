import { releasedDatabase } from '@rigshop/infra/testing/released-shop';
import { openDatabase, values, type Database } from '@rigshop/service-kit/database';
import { createLog } from '@rigshop/service-kit/log';
import path from 'node:path';
import { toCustomerOrder } from '../../customers/customer-order';
import { toDebt } from '../../debts/order-debt';
import type { Order } from '../../lifecycle/order';
import { readOrders } from '../order-store';
import { schema } from '../schema';
import { readRow } from '../table';

let database: Database;
let orders: Order[];
beforeAll(async () => {
  const url = await releasedDatabase(path.join(__dirname, '../../../../e2e/releases/1'), 'orders');
  database = await openDatabase(url, schema, createLog('test', 'silent'));
  orders = await readOrders(
    database.manager,
    await values(database.manager, 'SELECT id FROM order_listings ORDER BY id'),
  );
});
afterAll(() => database.destroy());

const stored = async (table: string) =>
  (await values<object>(database.manager, `SELECT to_json(found) FROM ${table} AS found ORDER BY id`)).map(
    readRow,
  );

test('a released shop’s orders and jobs are filed under their customers as new ones would be', async () => {
  const expected = orders.flatMap((order) => toCustomerOrder(order) ?? []);
  expect(new Set(expected.map(({ customerKey }) => customerKey.split(':')[0]))).toEqual(
    new Set(['company', 'email', 'phone']),
  );
  expect(await stored('customer_orders')).toEqual(expected);
});

test('and so are its debts', async () => {
  const expected = orders.flatMap((order) => toDebt(order) ?? []);
  expect(new Set(expected.map(({ kind }) => kind))).toEqual(new Set(['courier', 'part_paid']));
  expect(await stored('order_debts')).toEqual(expected);
});
