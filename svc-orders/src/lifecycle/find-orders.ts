import type { OrderQuery } from '@rigshop/contracts/orders';
import type { OrderLookup } from '@rigshop/contracts/wire';
import { nationalNumber } from '@rigshop/romania/phones';
import { words } from '@rigshop/romania/text';
import type { Sql } from '@rigshop/service-kit/database';
import { lookupFailed, notFound } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import type { SelectQueryBuilder } from 'typeorm';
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

/** One page of the orders of a kind that match a search and a flag, newest first. */
export function selectOrders(
  sql: Sql,
  kind: OrderRow['kind'],
  { search = '', flag, limit, offset }: Omit<OrderQuery, 'status'>,
): SelectQueryBuilder<OrderRow> {
  const typed = /^[+\d\s().-]+$/.test(search) ? nationalNumber(search) : search;
  const patterns = words(typed).map((word) => `%${word}%`);
  const select = sql.createQueryBuilder<OrderRow>(Orders, 'placed').where('placed.kind = :kind', { kind });
  if (search !== '')
    select.andWhere(patterns.length > 0 ? 'placed.searchText LIKE ALL (:patterns)' : 'false', { patterns });
  if (flag) select.andWhere(flag === 'any' ? "placed.flags <> '{}'" : ':flag = ANY (placed.flags)', { flag });
  return select.orderBy('placed.createdAt', 'DESC').addOrderBy('placed.id').limit(limit).offset(offset);
}

export async function listOrders(sql: Sql, { status, ...query }: OrderQuery): Promise<Page<OrderRow>> {
  const select = selectOrders(sql, 'product', query);
  if (status) select.andWhere('placed.status = :status', { status });
  const [rows, total] = await select.getManyAndCount();
  return { rows, total };
}
