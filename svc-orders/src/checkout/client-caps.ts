import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { CLIENT_HEADER } from '@rigshop/service-kit/identity';
import type { IncomingHttpHeaders } from 'node:http';
import type { OrderRow } from '../db/schema';
import { unpaidUnits } from '../lifecycle/standing';

const CLIENT_LOCKS = 2;
const MAX_BOOKINGS = 20;

/** Null for staff, and when the caps are off. */
export function clientOf({ headers }: { headers: IncomingHttpHeaders }): string | null {
  return headers[CLIENT_HEADER]?.toString() ?? null;
}

/** One client's orders take turns from here until they commit. */
async function heldBy(sql: Sql, client: string): Promise<{ units: number; bookings: number }> {
  await sql.query('SELECT pg_advisory_xact_lock($1, hashtext($2))', [CLIENT_LOCKS, client]);
  const [held = { units: 0, bookings: 0 }] = await rows<{ units: number; bookings: number }>(
    sql,
    `SELECT coalesce(sum(unpaid_units), 0) AS units, count(*) FILTER (WHERE kind = 'service') AS bookings
     FROM orders WHERE client = $1`,
    [client],
  );
  return held;
}

/** Keeps a stranger from emptying the shelves with orders that they never pay. */
export async function refusePastUnpaidCap(sql: Sql, order: OrderRow, cap: number): Promise<void> {
  if (order.client === null || (await heldBy(sql, order.client)).units + unpaidUnits(order) <= cap) return;
  throw new ApiError(
    409,
    'too_many_unpaid',
    `Unpaid orders can hold at most ${cap} units. Pay or cancel an earlier order, or contact the shop`,
  );
}

/** And from filling the workshop's diary. */
export async function refusePastBookingCap(sql: Sql, { client }: OrderRow): Promise<void> {
  if (client === null || (await heldBy(sql, client)).bookings < MAX_BOOKINGS) return;
  throw new ApiError(
    409,
    'too_many_bookings',
    `At most ${MAX_BOOKINGS} bookings can wait at once. Please contact the shop`,
  );
}
