import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import type { OrderRow } from '../db/schema';
import { unpaidUnits } from '../lifecycle/standing';

const CLIENT_LOCKS = 2;

/** Keeps a stranger from emptying the shelves with orders that they never pay. One client's orders take turns here. */
export async function refusePastUnpaidCap(sql: Sql, order: OrderRow, cap: number): Promise<void> {
  if (order.client === null) return;
  await sql.query('SELECT pg_advisory_xact_lock($1, hashtext($2))', [CLIENT_LOCKS, order.client]);
  const [held] = await rows<{ units: number }>(
    sql,
    'SELECT coalesce(sum(unpaid_units), 0) AS units FROM orders WHERE client = $1',
    [order.client],
  );
  if ((held?.units ?? 0) + unpaidUnits(order) <= cap) return;
  throw new ApiError(
    409,
    'too_many_unpaid',
    `Unpaid orders can hold at most ${cap} units. Pay or cancel an earlier order, or contact the shop`,
  );
}
