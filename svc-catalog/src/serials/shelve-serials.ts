import { rows, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { serialRefusal, whereaboutsRefusal } from '@rigshop/service-kit/serial-refusals';
import { refuseKnown, takeUnits } from './refusals';
import { addUnits, lockUnits, placeUnits, UNITS, type NewUnit, type Unit } from './units';

// The caller of each of these moves the stock first, in the same transaction, and so holds the products' locks.

export interface SerialLine {
  productId: number;
  /** Units, as a positive number. */
  quantity: number;
  serials?: string[];
}

/** A product that requires serials has one for each unit, and any other has at most as many. */
async function countedSerials(sql: Sql, lines: SerialLine[]): Promise<NewUnit[]> {
  const found = await rows<{ id: number; name: string; needsSerial: boolean | null }>(
    sql,
    `SELECT id, name ->> 'ro' AS name, needs_serial AS "needsSerial" FROM products WHERE id = ANY ($1)`,
    [lines.map(({ productId }) => productId)],
  );
  const products = new Map(found.map((product) => [product.id, product]));
  return lines.flatMap(({ productId, quantity, serials = [] }) => {
    const product = products.get(productId);
    if (!product) throw notFound('Product');
    if (serials.length > quantity || (product.needsSerial && serials.length < quantity))
      throw serialRefusal('serials_miscounted', { name: product.name, quantity, given: serials.length });
    return serials.map((serial) => ({ serial, productId }));
  });
}

export async function shelveSerials(sql: Sql, receiptId: number, lines: SerialLine[]): Promise<void> {
  const units = await countedSerials(sql, lines);
  if (units.length === 0) return;
  await refuseKnown(sql, units);
  await addUnits(sql, units, { state: 'on_shelf', cause: 'received', receiptId });
}

/** For goods that go back to their supplier on a credit note, which `receiptId` records. */
export async function sendSerialsBack(
  sql: Sql,
  receiptId: number | null,
  lines: SerialLine[],
): Promise<void> {
  const units = await takeUnits(sql, await countedSerials(sql, lines), ['on_shelf']);
  await placeUnits(sql, units, { state: 'sent_back', cause: 'credit_note', receiptId });
}

/** Undoes either of the two for a reversed receipt. It refuses once one of the units has moved on. */
export async function reverseSerials(sql: Sql, receiptId: number): Promise<void> {
  await lockUnits(sql);
  const cameIn = await rows<Unit>(sql, `${UNITS} WHERE receipt_id = $1 AND state <> 'removed'`, [receiptId]);
  const wentBack = await rows<Unit>(
    sql,
    `${UNITS} WHERE units.id IN (SELECT unit_id FROM unit_history WHERE receipt_id = $1 AND cause = 'credit_note')`,
    [receiptId],
  );
  const movedOn =
    cameIn.find(({ state }) => state !== 'on_shelf') ?? wentBack.find(({ state }) => state !== 'sent_back');
  if (movedOn) throw whereaboutsRefusal(movedOn);
  await placeUnits(sql, cameIn, { state: 'removed', cause: 'receipt_reversed', receiptId });
  await placeUnits(sql, wentBack, { state: 'on_shelf', cause: 'receipt_reversed', receiptId });
}
