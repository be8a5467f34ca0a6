import type { OrderLookup } from '@rigshop/contracts/wire';
import type { Sql } from '@rigshop/service-kit/database';
import { lookupFailed, notFound } from '@rigshop/service-kit/errors';
import { Checkouts, Orders, type OrderRow } from '../db/schema';
import { newOrder } from './order-row';

export async function readOrder(sql: Sql, id: string): Promise<OrderRow> {
  const order = await sql.findOneBy(Orders, { id });
  if (!order) throw notFound('Order');
  return order;
}

export async function lookUpOrder(sql: Sql, { orderNumber, email }: OrderLookup): Promise<OrderRow> {
  const order = await sql.findOneBy(Orders, { id: orderNumber });
  if (order?.details.email !== email) throw lookupFailed();
  return order;
}

/** To its buyer a draft is an order with nothing in it yet. */
export async function readOrderOrDraft(sql: Sql, id: string): Promise<OrderRow> {
  const checkout = await sql.findOneBy(Checkouts, { id });
  if (!checkout?.draft) return readOrder(sql, id);
  const pricing = {
    lines: [],
    delivery: { total: 0, vatRate: null, vat: 0 },
    total: 0,
    couponCode: null,
    cardOnlyAtCounter: false,
  };
  return newOrder({ id, holdId: '', details: checkout.draft, pricing, createdAt: checkout.createdAt }, null);
}
