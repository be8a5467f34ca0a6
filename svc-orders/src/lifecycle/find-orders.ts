import type { OrderLookup } from '@rigshop/contracts/wire';
import type { Sql } from '@rigshop/service-kit/database';
import { lookupFailed } from '@rigshop/service-kit/errors';
import { readOrder, readOrders } from '../db/order-store';
import { Checkouts } from '../db/schema';
import { newOrder } from './new-order';
import type { Order } from './order';

export async function lookUpOrder(sql: Sql, { orderNumber, email }: OrderLookup): Promise<Order> {
  const [order] = await readOrders(sql, [orderNumber]);
  if (order?.details.email !== email) throw lookupFailed();
  return order;
}

/** To its buyer a draft is an order with nothing in it yet. */
export async function readOrderOrDraft(sql: Sql, id: string): Promise<Order> {
  const checkout = await sql.findOneBy(Checkouts, { id });
  if (!checkout?.draft) return readOrder(sql, id);
  const delivery = { total: 0, vatRate: null, vat: 0 } as const;
  const pricing = { lines: [], delivery, total: delivery.total, couponCode: null, cardOnlyAtCounter: false };
  const createdAt = checkout.createdAt.toISOString();
  return newOrder({ id, holdId: '', details: checkout.draft, createdAt, ...pricing }, null);
}
