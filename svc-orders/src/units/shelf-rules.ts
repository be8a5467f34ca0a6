import type { SerialFacts, UnitState } from '@rigshop/contracts/catalog';
import type { OrderLine, PlacedUnit } from '@rigshop/contracts/orders';
import { lineOf, serialsOf, unitsIn } from '@rigshop/contracts/order-rules';
import { codeKey } from '@rigshop/romania/text';
import { ApiError } from '@rigshop/service-kit/errors';
import { serialRefusal, whereaboutsRefusal } from '@rigshop/service-kit/serial-refusals';
import { isDeepStrictEqual } from 'node:util';
import type { Order } from '../lifecycle/order';
import { isInShop, leftAt } from '../lifecycle/status';
import { restockableUnits } from '../returns/quantities';
import { unitsOut, unsentLines } from '../shipments/unsent';
import { awaitsRestock } from './follow-units';
import { partsOf, placesOf } from './places';
import { isCounted } from './record-serials';
import { needsReturnedSerials, returnedUnitsUnknown } from './returned-units';

export interface Shelf extends Omit<SerialFacts, 'units'> {
  /** By their keys. */
  units: Map<string, SerialFacts['units'][number]>;
}

/** Whether another order still has a reserved or sold unit is for the orders to say, who know it first. */
const AT_HAND: UnitState[] = ['on_shelf', 'reserved', 'sold'];
const NEVER_AT_HAND: UnitState[] = ['at_supplier', 'in_workshop'];

/** Those that have left, and those for which a courier is being asked. */
export function unitsGoing(order: Order, { line, quantity }: OrderLine): number {
  if (order.job) return leftAt(order) ? quantity : 0;
  const asked = order.awbs.filter(({ state, purpose }) => state === 'making' && purpose === 'delivery');
  return (
    unitsOut(order, line) +
    unitsIn(
      asked.flatMap(({ lines }) => lines),
      line,
    )
  );
}

/** Without the requirement any serial passes, unless the shop knows that it cannot be this unit. */
function refuseOffShelf(
  { serial, productId }: Omit<PlacedUnit, 'place'>,
  shelf: Shelf,
  mayBeUnknown: boolean,
): void {
  const isRequired = shelf.needSerials.includes(productId);
  const unit = shelf.units.get(codeKey(serial));
  if (!unit || unit.state === 'removed') {
    if (isRequired && !mayBeUnknown) throw serialRefusal('serial_unknown', { serial });
    return;
  }
  if (unit.productId !== productId && (isRequired || unit.wasShelved))
    throw serialRefusal('serial_of_other_product', { serial, name: unit.productName });
  if (isRequired ? !AT_HAND.includes(unit.state) : NEVER_AT_HAND.includes(unit.state))
    throw whereaboutsRefusal(unit);
}

/** What left without a serial before its product required one stays so. */
function refuseMiscount(before: Order, had: OrderLine, after: Order, line: OrderLine): void {
  const given = line.units.filter(isCounted).length;
  const quantity =
    unitsGoing(after, line) - Math.max(unitsGoing(before, had) - had.units.filter(isCounted).length, 0);
  if (given < quantity) throw serialRefusal('serials_miscounted', { name: line.name.ro, quantity, given });
  const kept = unitsIn(unsentLines(before), line.line);
  if (isInShop(before) && unitsGoing(after, line) > unitsGoing(before, had) && given > kept)
    throw serialRefusal('serials_miscounted', { name: line.name.ro, quantity: kept, given });
}

function refuseRestock(had: OrderLine, after: Order, line: OrderLine, shelf: Shelf): void {
  const wasRestocked = new Set(
    had.units.filter(({ back }) => back === 'restocked').map(({ serial }) => serial),
  );
  for (const { serial, back } of line.units) {
    const unit = back === 'restocked' && !wasRestocked.has(serial) && shelf.units.get(codeKey(serial));
    if (unit && unit.state !== 'removed' && (unit.orderId !== after.id || NEVER_AT_HAND.includes(unit.state)))
      throw whereaboutsRefusal(unit);
  }
  const left = restockableUnits(after, line);
  if (left < unitsIn(shelf.sentToSuppliers, line.line)) throw new ApiError(409, 'sent_to_supplier');
  if (!shelf.needSerials.includes(line.id)) return;
  if (needsReturnedSerials(after, line)) throw returnedUnitsUnknown(line);
  if (line.units.filter(awaitsRestock).length > left)
    throw serialRefusal('serials_to_restock', { name: line.name.ro });
}

/** Gives the serials that leave with this change, of a product that requires them. */
export function checkLine(before: Order, after: Order, line: OrderLine, shelf: Shelf): string[] {
  const had = lineOf(before, line.line) ?? { ...line, units: [] };
  // The end of a parcel may also free what was refunded, which nobody chose to restock.
  const isRestock = line.restocked > had.restocked && isDeepStrictEqual(before.shipments, after.shipments);
  if (isRestock && !isInShop(after)) refuseRestock(had, after, line, shelf);
  const isRequired = shelf.needSerials.includes(line.id);
  if (isRequired) refuseMiscount(before, had, after, line);

  const isLeaving = unitsGoing(after, line) > unitsGoing(before, had);
  const shelved = (each: OrderLine): number =>
    serialsOf(each, 'sold', 'returned').filter((serial) => shelf.units.get(codeKey(serial))?.wasShelved)
      .length;
  const numbersOldSale = !isLeaving && shelved(line) >= shelved(had);
  const [was, is] = [placesOf(before), placesOf(after)];
  const counted = new Set(serialsOf(had, 'sold', 'returned').map(codeKey));
  const taken = serialsOf(line, 'sold').flatMap((serial) => {
    const key = codeKey(serial);
    const isTaken = !counted.has(key) || (isLeaving && was.get(key)?.place === 'reserved');
    return isTaken ? (is.get(key) ?? { serial, productId: line.id, place: 'reserved' }) : [];
  });
  for (const unit of taken) refuseOffShelf(unit, shelf, numbersOldSale && unit.place === 'sold');
  return isRequired && isLeaving ? taken.map(({ serial }) => serial) : [];
}

/** A claim's parts get their serials with its outcome, and never later. */
export function checkOutcome({ job }: Order, shelf: Shelf): void {
  for (const { id: productId, name, quantity, serials } of job?.claim ? partsOf(job.claim) : []) {
    if (shelf.needSerials.includes(productId) && serials.length !== quantity)
      throw serialRefusal('serials_miscounted', { name: name.ro, quantity, given: serials.length });
    for (const serial of serials) refuseOffShelf({ serial, productId }, shelf, false);
  }
}
