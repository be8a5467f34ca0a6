import type { UnitCause, UnitState } from '@rigshop/contracts/catalog';
import { codeKey } from '@rigshop/romania/text';
import { rows, takeTurn, type Sql } from '@rigshop/service-kit/database';

export interface Unit {
  id: number;
  serial: string;
  key: string;
  productId: number;
  productName: string;
  receiptId: number | null;
  state: UnitState;
  orderId: string | null;
  wasShelved: boolean;
}

export type NewUnit = Pick<Unit, 'serial' | 'productId'>;

/** Where units go, and what their history says of it. */
export interface UnitMove {
  state: UnitState;
  cause: UnitCause;
  orderId?: string | null;
  receiptId?: number | null;
  claimId?: number;
  staffEmail?: string;
  note?: string;
}

/** What the stock counts, free or reserved. */
export const ON_SHELF = "state IN ('on_shelf', 'reserved')";

export const UNITS = `SELECT units.id, serial, serial_key AS key, product_id AS "productId", name ->> 'ro' AS "productName",
    receipt_id AS "receiptId", state, order_id AS "orderId", was_shelved AS "wasShelved"
  FROM units JOIN products ON products.id = product_id`;

/**
 * Changes to units take turns, since a serial that is not known yet has no row to lock. Lock products before this,
 * and raise the catalogue's version after it.
 */
export function lockUnits(sql: Sql): Promise<void> {
  return takeTurn(sql, 'units');
}

/** By their keys. */
export async function findUnits(sql: Sql, serials: string[]): Promise<Map<string, Unit>> {
  const found = await rows<Unit>(sql, `${UNITS} WHERE serial_key = ANY ($1)`, [serials.map(codeKey)]);
  return new Map(found.map((unit) => [unit.key, unit]));
}

/** Follows a `moved` that gives the units' ids and keys. */
const LOG_MOVED = `, settled AS (
    UPDATE unit_orders SET is_settled = true FROM moved
    WHERE unit_orders.serial_key = moved.serial_key AND $1 = 'on_shelf' AND $2 <> 'order' AND place IN ('sold', 'faulty'))
  INSERT INTO unit_history (unit_id, state, cause, order_id, receipt_id, claim_id, staff_email, note)
  SELECT id, $1, $2, $3, $4, $5, $6, $7 FROM moved ORDER BY id`;

function parametersOf({ state, cause, orderId, receiptId, claimId, staffEmail, note }: UnitMove): unknown[] {
  return [state, cause, orderId, receiptId, claimId, staffEmail, note ?? ''];
}

export async function placeUnits(sql: Sql, units: Pick<Unit, 'id'>[], move: UnitMove): Promise<void> {
  await sql.query(
    `WITH moved AS (
       UPDATE units SET state = $1, order_id = $3, since = now(), was_shelved = was_shelved OR $1 = 'on_shelf'
       WHERE id = ANY ($8) RETURNING id, serial_key)
     ${LOG_MOVED}`,
    [...parametersOf(move), units.map(({ id }) => id)],
  );
}

/** A serial that was known before keeps its history, and its receipt unless it comes with another. */
export async function addUnits(sql: Sql, units: NewUnit[], move: UnitMove): Promise<void> {
  await sql.query(
    `WITH moved AS (
       INSERT INTO units (serial, serial_key, product_id, state, order_id, receipt_id, was_shelved)
       SELECT *, $1::text, $3::text, $4::int, $2::text <> 'order' OR $1 = 'on_shelf' FROM unnest($8::text[], $9::text[], $10::int[])
       ON CONFLICT (serial_key) DO UPDATE SET (serial, product_id, state, order_id, was_shelved, since) =
         (excluded.serial, excluded.product_id, excluded.state, excluded.order_id, excluded.was_shelved, now()),
         receipt_id = coalesce(excluded.receipt_id, CASE WHEN units.state <> 'removed' THEN units.receipt_id END)
       RETURNING id, serial_key)
     ${LOG_MOVED}`,
    [
      ...parametersOf(move),
      units.map(({ serial }) => serial),
      units.map(({ serial }) => codeKey(serial)),
      units.map(({ productId }) => productId),
    ],
  );
}
