import type { OrderQuery } from '@rigshop/contracts/orders';
import type { Paging } from '@rigshop/contracts/wire';
import { addDays, instantOf, type Day } from '@rigshop/romania/calendar';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import { readOrders } from '../db/order-store';
import type { Order } from '../lifecycle/order';
import { searchTerms } from './search-terms';

export interface Filters extends Partial<Omit<OrderQuery, 'status' | keyof Paging>> {
  states?: string[];
  ids?: string[];
  /** The jobs with a slot on these days, which then come earliest first. */
  slotDays?: [first: Day, last: Day];
  sameCustomerAs?: { id: string; email: string | null; phoneKeys: string[] };
}

export type Bind = (value: unknown) => string;

const TRIGRAM = 3;

function conditions(filters: Filters, bind: Bind): string[] {
  const { kind, states, flag, task, paymentMethod, deliveryMethod, from, to, ids, slotDays } = filters;
  const customer = filters.sameCustomerAs;
  const end = (day: Day): string => bind(instantOf(addDays(day, 1)));
  return [
    kind && kind !== 'any' && `kind = ${bind(kind)}`,
    states && `status = ANY (${bind(states)})`,
    flag && "flags <> '{}'",
    flag && flag !== 'any' && `${bind(flag)} = ANY (flags)`,
    task && `tasks <> '{}' AND ${bind(task)} = ANY (tasks)`,
    paymentMethod && `payment_method = ${bind(paymentMethod)}`,
    deliveryMethod && `delivery_method = ${bind(deliveryMethod)}`,
    from && `created_at >= ${bind(instantOf(from))}`,
    to && `created_at < ${end(to)}`,
    ids && `id = ANY (${bind(ids)})`,
    slotDays && `slot_start >= ${bind(instantOf(slotDays[0]))} AND slot_start < ${end(slotDays[1])}`,
    customer &&
      `id <> ${bind(customer.id)} AND (email = ${bind(customer.email)} OR phone_keys && ${bind(customer.phoneKeys)})`,
  ].filter((condition) => typeof condition === 'string');
}

/** A part that is too short for the index is kept from it, or the whole index would be read. */
export function holds(part: string, bind: Bind): string {
  return part.length < TRIGRAM
    ? `strpos(search_text, ${bind(part)}) > 0`
    : `search_text LIKE ${bind(`%${part}%`)}`;
}

/** Defines `found`. */
function matching(filters: Filters, bind: Bind): string {
  const filtered = `FROM order_listings WHERE ${['true', ...conditions(filters, bind)].join(' AND ')}`;
  const { parts, wholes } = searchTerms(filters.search ?? '');
  const hasParts = parts.map((part) => holds(part, bind)).join(' AND ') || String(!filters.search);
  if (wholes.length === 0)
    return `found AS NOT MATERIALIZED (SELECT id, created_at, slot_start ${filtered} AND ${hasParts})`;

  const isWhole = wholes.map((whole) => `search_text LIKE ${bind(`% ${whole} %`)}`).join(' OR ');
  return `hits AS MATERIALIZED (
      SELECT id, created_at, slot_start, ${isWhole} AS is_whole ${filtered} AND ${hasParts}),
    found AS NOT MATERIALIZED (SELECT * FROM hits WHERE is_whole OR NOT EXISTS (SELECT FROM hits WHERE is_whole))`;
}

/** Newest first. */
export async function searchIds(sql: Sql, filters: Filters, paging: Paging): Promise<Page<string>> {
  const parameters: unknown[] = [];
  const bind: Bind = (value) => `$${parameters.push(value)}`;
  const [page] = await rows<Page<string>>(
    sql,
    `WITH ${matching(filters, bind)}
     SELECT (SELECT count(*) FROM found) AS total, ARRAY(
       SELECT id FROM found ORDER BY ${filters.slotDays ? 'slot_start' : 'created_at DESC'}, id
       LIMIT ${bind(paging.limit)} OFFSET ${bind(paging.offset)}) AS rows`,
    parameters,
  );
  return page ?? { rows: [], total: 0 };
}

export async function searchOrders(sql: Sql, filters: Filters, paging: Paging): Promise<Page<Order>> {
  const { rows: ids, total } = await searchIds(sql, filters, paging);
  return { rows: await readOrders(sql, ids), total };
}

export function filtersOf({ status, ...query }: Omit<OrderQuery, keyof Paging>): Filters {
  return { ...query, states: status && [status] };
}

export async function relatedOrders(sql: Sql, id: string, paging: Paging): Promise<Page<Order>> {
  const [sameCustomerAs] = await rows<Filters['sameCustomerAs']>(
    sql,
    'SELECT id, email, phone_keys AS "phoneKeys" FROM order_listings WHERE id = $1',
    [id],
  );
  if (!sameCustomerAs) throw notFound('Order');
  return searchOrders(sql, { sameCustomerAs }, paging);
}

/** The orders and jobs that know any of these serial keys, newest first. */
export async function ordersWithSerials(sql: Sql, keys: string[], limit?: number): Promise<Order[]> {
  const ids = await values<string>(
    sql,
    `WITH known AS MATERIALIZED (SELECT id, created_at FROM order_listings WHERE serial_keys && $1)
     SELECT id FROM known ORDER BY created_at DESC LIMIT $2`,
    [keys, limit],
  );
  return readOrders(sql, ids);
}
