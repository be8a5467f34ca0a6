import type { UnitState } from '@rigshop/contracts/catalog';
import { serialRefusal, whereaboutsRefusal } from '@rigshop/service-kit/serial-refusals';
import { codeKey } from '@rigshop/romania/text';
import type { Sql } from '@rigshop/service-kit/database';
import { findUnits, lockUnits, type NewUnit, type Unit } from './units';

/** The shop has nothing more to do with these, so their serials may come in again. */
export const GONE: UnitState[] = ['sent_back', 'written_off', 'removed'];

function refuseRepeats(serials: string[]): void {
  const seen = new Set<string>();
  for (const serial of serials) {
    const key = codeKey(serial);
    if (key === '') throw serialRefusal('serial_unreadable', { serial });
    if (seen.has(key)) throw serialRefusal('serial_repeated', { serial });
    seen.add(key);
  }
}

/** Refuses serials that the shop has or has sold, but for the product's own in one of the states of `alsoFrom`. */
export async function refuseKnown(sql: Sql, units: NewUnit[], alsoFrom: UnitState[] = []): Promise<void> {
  const serials = units.map(({ serial }) => serial);
  refuseRepeats(serials);
  await lockUnits(sql);
  const known = await findUnits(sql, serials);
  for (const { serial, productId } of units) {
    const unit = known.get(codeKey(serial));
    if (!unit || GONE.includes(unit.state)) continue;
    if (unit.productId !== productId)
      throw serialRefusal('serial_of_other_product', { serial, name: unit.productName });
    if (!alsoFrom.includes(unit.state)) throw whereaboutsRefusal(unit);
  }
}

/** The units with these serials, each of its product and in one of the states. */
export async function takeUnits(
  sql: Sql,
  wanted: { serial: string; productId?: number }[],
  states: UnitState[],
): Promise<Unit[]> {
  const serials = wanted.map(({ serial }) => serial);
  refuseRepeats(serials);
  await lockUnits(sql);
  const known = await findUnits(sql, serials);
  return wanted.map(({ serial, productId }) => {
    const unit = known.get(codeKey(serial));
    if (!unit) throw serialRefusal('serial_unknown', { serial });
    if (unit.productId !== (productId ?? unit.productId))
      throw serialRefusal('serial_of_other_product', { serial, name: unit.productName });
    if (!states.includes(unit.state)) throw whereaboutsRefusal(unit);
    return unit;
  });
}
