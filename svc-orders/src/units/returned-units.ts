import type { LineQuantity, OrderLine, OrderUnit, ReturnState } from '@rigshop/contracts/orders';
import { isOtherProduct, unitsIn } from '@rigshop/contracts/order-rules';
import { codeKey } from '@rigshop/romania/text';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import type { Order } from '../lifecycle/order';
import { unitsBack } from '../returns/quantities';
import { isCounted } from './record-serials';

/** Marks which of a line's units came back, and gives each to the earliest return that still lacks one. */
function marked(order: Order, { line, units }: OrderLine, isBack: (unit: OrderUnit) => boolean): OrderUnit[] {
  const stays = units.filter((unit) => unit.state === 'returned' && isBack(unit));
  const places = order.returns
    .filter(({ state }) => state === 'received' || state === 'refunded')
    .flatMap(({ id, lines }) => {
      const left = unitsIn(lines, line) - stays.filter(({ returnId }) => returnId === id).length;
      return Array.from({ length: left }, () => id);
    });
  return units.map((unit) => {
    if (!isCounted(unit)) return unit;
    if (!isBack(unit)) return { ...unit, state: 'sold', returnId: null };
    return { ...unit, state: 'returned', returnId: unit.returnId ?? places.shift() ?? null };
  });
}

function afterExchange(unit: OrderUnit): OrderUnit {
  const { supplied } = unit;
  return supplied ? { ...unit, supplied: { ...supplied, exchanges: (supplied.exchanges ?? 0) + 1 } } : unit;
}

/**
 * What needs no word from staff: a whole line that is back, and a claim that ended in a refund. When a return is
 * rejected or ends in an exchange, the line's marks may have been guesses, and all go. An exchanged replacement
 * counts that it came back, since it may be restocked only later.
 */
export function followReturns(order: Order, line: OrderLine): OrderLine {
  const isWhole = unitsBack(order, line) === line.quantity;
  const refunded = order.repairs.filter((repair) => repair.line === line.line && repair.outcome === 'refund');
  const cameWith = ({ returnId }: OrderUnit, ending: ReturnState): boolean =>
    order.returns.some(({ id, state }) => id === returnId && state === ending);
  const isUndone = line.units.some((unit) => cameWith(unit, 'rejected') || cameWith(unit, 'closed'));
  const isBack = ({ serial, state }: OrderUnit): boolean =>
    isWhole ||
    (serial !== null && refunded.some((repair) => repair.serial === serial)) ||
    (state === 'returned' && !isUndone);
  const units = line.units.map((unit) =>
    cameWith(unit, 'closed') && !isBack(unit) ? afterExchange(unit) : unit,
  );
  return { ...line, units: marked(order, { ...line, units }, isBack) };
}

/** Staff say which units came back, where only some of a line's did. */
export function withReturned(order: Order, line: OrderLine, serials: string[]): OrderUnit[] {
  const known = new Set(line.units.filter(isCounted).map(({ serial }) => codeKey(serial)));
  const unknown = serials.find((serial) => !known.has(codeKey(serial)));
  if (unknown) throw invalid({ returnedSerials: `${unknown} is not a serial number of line ${line.line}` });
  const keys = new Set(serials.map(codeKey));
  const back = unitsBack(order, line);
  if (keys.size > back)
    throw new ApiError(409, 'quantity_exceeded', `Of line ${line.line}, ${back} units came back`);
  const isBack = ({ serial }: OrderUnit): boolean => serial !== null && keys.has(codeKey(serial));
  // One that was named by mistake never went on sale.
  const units = line.units.map((unit) => {
    const { back: _back, ...kept } = unit;
    return unit.state === 'returned' && !isBack(unit) ? kept : unit;
  });
  return marked(order, { ...line, units }, isBack);
}

/** The buyer has kept some of the line, and fewer units than still count as sold. */
export function needsReturnedSerials(order: Order, line: OrderLine): boolean {
  const kept = line.quantity - unitsBack(order, line);
  return kept > 0 && line.units.filter(({ state }) => state === 'sold').length > kept;
}

export function returnedUnitsUnknown({ line }: OrderLine): ApiError {
  return new ApiError(
    409,
    'returned_units_unknown',
    `First say which units of the sale's line ${line} came back`,
  );
}

/** Where a line has two products, which of them goes on sale again depends on the unit that came back. */
export function refuseUnknownProduct(order: Order, named: LineQuantity[]): void {
  for (const line of order.lines.filter((each) => unitsIn(named, each.line) > 0)) {
    const isMixed = line.units.some((unit) => unit.state === 'sold' && isOtherProduct(line, unit));
    if (isMixed && needsReturnedSerials(order, line)) throw returnedUnitsUnknown(line);
  }
}
