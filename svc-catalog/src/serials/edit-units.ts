import type { ScannedUnits, WriteOff } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { codeKey } from '@rigshop/romania/text';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { serialRefusal, whereaboutsRefusal } from '@rigshop/service-kit/serial-refusals';
import { lockProducts } from '../products/save-products';
import { moveStock } from '../stock/move-stock';
import { countShelf } from './find-units';
import { refuseKnown } from './refusals';
import { addUnits, findUnits, lockUnits, placeUnits, UNITS, type Unit } from './units';

/** Numbers units that the stock counts already. A faulty one that staff have counted in again is among them. */
export async function scanUnits(
  sql: Sql,
  { productId, serials }: ScannedUnits,
  staff: StaffMember,
): Promise<{ added: number }> {
  await lockProducts(sql, [productId]);
  const scanned = serials.map((serial) => ({ serial, productId }));
  await refuseKnown(sql, scanned, ['on_shelf', 'reserved', 'faulty']);
  const known = await findUnits(sql, serials);
  const fresh = scanned.filter(({ serial }) => {
    const state = known.get(codeKey(serial))?.state;
    return state !== 'on_shelf' && state !== 'reserved';
  });
  const { name, units, serials: numbered } = await countShelf(sql, productId);
  if (fresh.length === 0) return { added: 0 };
  if (units !== null && numbered + fresh.length > units)
    throw serialRefusal('serials_exceed_stock', { name, units, given: numbered + fresh.length });
  await addUnits(sql, fresh, { state: 'on_shelf', cause: 'scanned', staffEmail: staff.email });
  await audit(sql, staff, 'unit.scan', String(productId), { serials: fresh.map(({ serial }) => serial) });
  return { added: fresh.length };
}

async function lockUnit(sql: Sql, id: number): Promise<Unit> {
  async function read(): Promise<Unit> {
    const [unit] = await rows<Unit>(sql, `${UNITS} WHERE units.id = $1`, [id]);
    if (!unit) throw notFound('Unit');
    return unit;
  }
  await lockProducts(sql, [(await read()).productId]);
  await lockUnits(sql);
  return read();
}

/** The mistyped serial stays as removed, and the right one takes over its receipt. */
export async function correctSerial(
  sql: Sql,
  id: number,
  serial: string,
  staff: StaffMember,
): Promise<{ serial: string }> {
  const unit = await lockUnit(sql, id);
  if (unit.state !== 'on_shelf') throw whereaboutsRefusal(unit);
  const move = { cause: 'staff', staffEmail: staff.email, receiptId: unit.receiptId } as const;
  const corrected = [{ serial, productId: unit.productId }];
  await placeUnits(sql, [unit], { ...move, state: 'removed' });
  await refuseKnown(sql, corrected);
  await addUnits(sql, corrected, { ...move, state: 'on_shelf', note: `${unit.serial} → ${serial}` });
  await audit(sql, staff, 'unit.correct', unit.serial, { serial });
  return { serial };
}

export async function writeOffUnit(
  sql: Sql,
  id: number,
  { fromStock, note }: WriteOff,
  staff: StaffMember,
): Promise<void> {
  const unit = await lockUnit(sql, id);
  const { serial, state, productId } = unit;
  if (state === 'written_off') return;
  if (state !== 'on_shelf' && state !== 'faulty') throw whereaboutsRefusal(unit);
  // A faulty unit is not in the stock.
  if (fromStock && state === 'on_shelf')
    await moveStock(sql, [{ productId, change: -1 }], {
      cause: 'damage',
      staffEmail: staff.email,
      note: `S/N ${serial} ${note}`.trim(),
    });
  await placeUnits(sql, [unit], { state: 'written_off', cause: 'staff', staffEmail: staff.email, note });
  await audit(sql, staff, 'unit.write_off', serial, { fromStock, note });
}
