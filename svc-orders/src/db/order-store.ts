import { values, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { preparedRows } from '@rigshop/service-kit/prepared-rows';
import { toCustomerOrder, type CustomerOrder } from '../customers/customer-order';
import { toDebt, type OrderDebt } from '../debts/order-debt';
import type { Order } from '../lifecycle/order';
import { toListing, type Listing } from '../search/to-listing';
import { fromRows, TABLES, toRows, type Rows } from './order-rows';
import { columnOf, readRow, writeRows, type Table } from './table';

const LISTINGS: Table<Listing> = { name: 'order_listings', key: ['id'] };
const CUSTOMER_ORDERS: Table<CustomerOrder> = { name: 'customer_orders', key: ['id'] };
const DEBTS: Table<OrderDebt> = { name: 'order_debts', key: ['id'] };
const NAMES = Object.keys(TABLES) as (keyof Rows)[];

function rowsIn(table: string, owner: string, order: string[]): string {
  return `(SELECT coalesce(json_agg(found ORDER BY ${order.join()}), '[]') FROM ${table} AS found WHERE ${owner} = wanted.id)`;
}

/** One statement, so that it sees all of an order's tables as of one moment. */
const READ = `SELECT ${NAMES.map((name) => {
  const [owner = '', ...order] = TABLES[name].key.map(columnOf);
  return `${rowsIn(TABLES[name].name, `found.${owner}`, [owner, ...order])} AS "${name}"`;
}).join()}, ${rowsIn('jobs', 'claim_order_id', ['created_at'])} AS claims
  FROM unnest($1::text[]) WITH ORDINALITY AS wanted (id, place) ORDER BY place`;

/** In the order of their ids. One that is not known is left out. */
export async function readOrders(sql: Sql, ids: string[]): Promise<Order[]> {
  const found = ids.length > 0 ? await preparedRows<Record<string, object[]>>(sql, READ, [ids]) : [];
  return found.flatMap((tables) => {
    const read = Object.entries(tables).map(([name, stored]) => [name, stored.map(readRow)]);
    const { claims, ...own } = Object.fromEntries(read) as Rows & { claims: Rows['jobs'] };
    return fromRows(own, claims) ?? [];
  });
}

export async function readOrder(sql: Sql, id: string): Promise<Order> {
  const [order] = await readOrders(sql, [id]);
  if (!order) throw notFound('Order');
  return order;
}

/** A job is locked before its order. */
function lockStatement(wait: '' | 'SKIP LOCKED'): string {
  const lock = (table: string): string => `(SELECT id FROM ${table} WHERE id = $1 FOR NO KEY UPDATE ${wait})`;
  return `SELECT coalesce(${lock('jobs')}, '') || coalesce(${lock('orders')}, '') <> ''`;
}

/** It is read by a statement of its own: one that had waited for the lock would see the other tables as they were. */
export async function lockOrder(sql: Sql, id: string): Promise<Order> {
  await sql.query(lockStatement(''), [id]);
  return readOrder(sql, id);
}

export async function tryLockOrder(sql: Sql, id: string): Promise<boolean> {
  return (await values<boolean>(sql, lockStatement('SKIP LOCKED'), [id])).includes(true);
}

/** Writes what differs from `before`, with the order's listing, its customer and its debt, in one statement. */
export async function saveOrder(sql: Sql, before: Order | null, after: Order): Promise<void> {
  const parameters: string[] = [];
  const bind = (value: string): string => `$${parameters.push(value)}`;
  const [had, has] = [before ? toRows(before) : {}, toRows(after)];
  const write = <Name extends keyof Rows>(name: Name): string[] =>
    writeRows(TABLES[name], had[name] ?? [], has[name] ?? [], bind);
  const derive = <Row extends object>(table: Table<Row>, toRow: (order: Order) => Row | null): string[] => {
    const [old, fresh] = [before && toRow(before), toRow(after)];
    return writeRows(table, old ? [old] : [], fresh ? [fresh] : [], bind);
  };
  const statements = [
    ...NAMES.flatMap(write),
    ...writeRows(LISTINGS, [], [toListing(after)], bind),
    ...derive(CUSTOMER_ORDERS, toCustomerOrder),
    ...derive(DEBTS, toDebt),
  ];
  const steps = statements.map((statement, at) => `step${at} AS (${statement})`);
  await sql.query(`WITH ${steps.join()} SELECT`, parameters);
}
