import type { Supplier, SupplierChange } from '@rigshop/contracts/catalog';
import { needsOwnRate } from '@rigshop/contracts/supplier-currencies';
import { cuiDigits } from '@rigshop/romania/identifiers';
import { rows, takeTurn, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { refuseStale } from '@rigshop/service-kit/stale';
import { raiseVersion } from '../catalogue-version';
import { lockSupplier } from './find-suppliers';
import { requireRate } from './rate';

export async function saveSupplier(sql: Sql, supplier: Supplier): Promise<void> {
  await sql.query(
    `UPDATE suppliers SET
       (name, cui, address, email, phone, language, currency, rate, lead_days, sells_from_stock, fresh_hours, archived, demo) = (
       SELECT * FROM json_to_record($2) AS given (name text, cui text, address text, email text, phone text, language text,
         currency text, rate float8, "leadDays" int, "sellsFromStock" boolean, "freshHours" int, archived boolean, demo boolean))
     WHERE id = $1`,
    [supplier.id, JSON.stringify(supplier)],
  );
}

/** A demo supplier that someone has worked on is the shop's own, and outlives the demo. */
export async function makeOwn(sql: Sql, id: number): Promise<void> {
  await sql.query('UPDATE suppliers SET demo = false WHERE id = $1 AND demo', [id]);
}

async function refuseTakenCui(sql: Sql, cui: string, ownId: number): Promise<void> {
  await takeTurn(sql, `supplier ${cui}`);
  if ((await rows(sql, 'SELECT FROM suppliers WHERE cui = $1 AND id <> $2', [cui, ownId])).length > 0)
    throw new ApiError(409, 'supplier_cui_taken', undefined, { cui: 'Already in use' });
}

export async function changeSupplier(
  sql: Sql,
  id: number,
  { was, ...typed }: SupplierChange,
): Promise<Supplier> {
  const change = typed.cui ? { ...typed, cui: cuiDigits(typed.cui) } : typed;
  if (change.cui) await refuseTakenCui(sql, change.cui, id);
  const before = await lockSupplier(sql, id);
  refuseStale(before, { change, was });
  const isEdited = Object.keys(change).some((field) => field !== 'archived');
  const after = { ...before, ...change, demo: before.demo && !isEdited };
  // The rate that it had was another currency's.
  if (after.currency !== before.currency) after.rate = change.rate ?? null;
  requireRate(after);
  await saveSupplier(sql, after);
  if (needsOwnRate(after.currency) && after.rate !== before.rate)
    await sql.query(
      `UPDATE supplier_offers SET unit_cost = least(greatest(round(cost * $3 * 100), 1), 1e9)
       WHERE supplier_id = $1 AND currency = $2`,
      [id, after.currency, after.rate],
    );
  await raiseVersion(sql);
  return after;
}
