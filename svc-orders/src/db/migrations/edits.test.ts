import { releasedDatabase } from '@rigshop/infra/testing/released-shop';
import { openDatabase, values } from '@rigshop/service-kit/database';
import { createLog } from '@rigshop/service-kit/log';
import path from 'node:path';
import pg from 'pg';
import { withCoupon } from '../../edits/price-edit';
import { readOrders } from '../order-store';
import { schema } from '../schema';

test('a released order is edited by the coupon that it got, though the owner has changed that since', async () => {
  const url = await releasedDatabase(path.join(__dirname, '../../../../e2e/releases/1'), 'orders');
  const released = new pg.Client(url);
  await released.connect();
  await released.query("UPDATE coupons SET hundredths = 5000, minimum = 99000000 WHERE code = 'ZECE'");
  await released.end();

  const database = await openDatabase(url, schema, createLog('test', 'silent'));
  const ids = await values<string>(database.manager, "SELECT id FROM orders WHERE coupon_code = 'ZECE'");
  const [order] = await readOrders(database.manager, ids).finally(() => database.destroy());
  expect(order.couponTerms).toMatchObject({ kind: 'percent', hundredths: 1000 });
  expect(withCoupon(order)).toEqual(order.lines);
});
