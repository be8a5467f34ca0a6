import type { OrderLine, OrderUnit } from '@rigshop/contracts/orders';
import { unitsIn } from '@rigshop/contracts/order-rules';
import { sum } from '@rigshop/money';
import { codeKey } from '@rigshop/romania/text';
import type { Order } from '../lifecycle/order';
import { restockableUnits } from '../returns/quantities';
import { unitsReceived } from '../shipments/unsent';
import { isCounted } from './record-serials';

/** It came back in a way that lets the order put it on sale again. */
export function awaitsRestock({ state, back }: OrderUnit): boolean {
  return back === 'exchanged' || (state === 'returned' && back === undefined);
}

/** Each parcel that stands has as many of the line's units as it carries, the earliest recorded first. */
function withShipments({ shipments }: Order, { line, units }: OrderLine): OrderUnit[] {
  const standing = shipments.filter(({ state }) => state !== 'refused');
  const places = standing.flatMap(({ number, lines }) => {
    const aboard = units.filter((unit) => isCounted(unit) && unit.shipment === number).length;
    return Array.from({ length: unitsIn(lines, line) - aboard }, () => number);
  });
  return units.map((unit) => {
    if (!isCounted(unit) || standing.some(({ number }) => number === unit.shipment)) return unit;
    const { shipment: _gone, ...unsent } = unit;
    const shipment = places.shift();
    return shipment === undefined ? unsent : { ...unsent, shipment };
  });
}

/** What needs no word from staff: which parcel a unit left in, and that all which came back is on sale again. */
export function settledUnits(order: Order, line: OrderLine): OrderUnit[] {
  const isAllRestocked = line.restocked > 0 && restockableUnits(order, line) === 0;
  return withShipments(order, line).map((unit) =>
    isAllRestocked && awaitsRestock(unit) ? { ...unit, back: 'restocked' } : unit,
  );
}

/** In an exchange staff put the new serial in the place of the one that came back, which is then still in the shop. */
function exchangedUnits(order: Order, line: OrderLine, had: OrderUnit[]): OrderUnit[] {
  const keys = new Set(line.units.map(({ serial }) => codeKey(serial)));
  const dropped = had.filter(
    (unit) => isCounted(unit) && unit.serial && unit.back === undefined && !keys.has(codeKey(unit.serial)),
  );
  const closed = order.returns.filter(({ state }) => state === 'closed');
  const exchanges = sum(closed.map((request) => unitsReceived(request, line.line)));
  const known = line.units.filter(({ state, back }) => state === 'replaced' && back !== undefined).length;
  const unnamed = restockableUnits(order, line) - line.units.filter(awaitsRestock).length;
  return [
    ...dropped.filter(({ state }) => state === 'returned'),
    ...dropped
      .filter(({ state }) => state === 'sold')
      .slice(0, Math.max(Math.min(exchanges - known, unnamed), 0)),
  ].map(({ serial }) => ({ serial, state: 'replaced', returnId: null, supplied: null, back: 'exchanged' }));
}

export function followUnits(before: Order, order: Order, line: OrderLine): OrderLine {
  const earlier = before.lines.find((each) => each.line === line.line);
  if (!earlier || earlier.units.length + line.units.length === 0) return line;
  const had = settledUnits(before, earlier);
  const restocked = new Set(had.filter(({ back }) => back === 'restocked').map(({ serial }) => serial));
  const counted = new Set(line.units.filter(isCounted).map(({ serial }) => codeKey(serial)));
  const kept = line.units.filter(({ back, serial }) => back !== 'exchanged' || !counted.has(codeKey(serial)));
  const units = [...kept, ...exchangedUnits(order, line, had)].map((unit): OrderUnit =>
    awaitsRestock(unit) && restocked.has(unit.serial) ? { ...unit, back: 'restocked' } : unit,
  );
  return { ...line, units: settledUnits(order, { ...line, units }) };
}
