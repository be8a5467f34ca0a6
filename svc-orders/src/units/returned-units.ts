import type { OrderLine, OrderUnit } from '@rigshop/contracts/orders';
import { unitsIn } from '@rigshop/contracts/order-rules';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import type { Order } from '../lifecycle/order';
import { unitsBack } from '../returns/quantities';
import { codeKey } from '../search/search-terms';
import { isCounted } from './record-serials';

/** Marks which of a line's units came back, and gives each to the earliest return that still lacks one. */
function marked(order: Order, { line, units }: OrderLine, isBack: (unit: OrderUnit) => boolean): OrderUnit[] {
  const stays = units.filter((unit) => unit.state === 'returned' && isBack(unit));
  const places = order.returns
    .filter(({ state, wasReceived }) => state === 'refunded' || (wasReceived && state !== 'rejected'))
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

/** What needs no word from staff: a whole line that is back, a claim that ended in a refund, a return that was rejected. */
export function followReturns(order: Order, line: OrderLine): OrderLine {
  const isWhole = unitsBack(order, line) === line.quantity;
  const refunded = order.repairs.filter((repair) => repair.line === line.line && repair.outcome === 'refund');
  const rejected = order.returns.filter(({ state }) => state === 'rejected');
  const isBack = ({ serial, state, returnId }: OrderUnit): boolean =>
    isWhole ||
    (serial !== null && refunded.some((repair) => repair.serial === serial)) ||
    (state === 'returned' && !rejected.some(({ id }) => id === returnId));
  return { ...line, units: marked(order, line, isBack) };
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
  return marked(order, line, ({ serial }) => serial !== null && keys.has(codeKey(serial)));
}

/** The buyer has kept some of the line, and fewer units than still count as sold. */
export function needsReturnedSerials(order: Order, line: OrderLine): boolean {
  const kept = line.quantity - unitsBack(order, line);
  return kept > 0 && line.units.filter(({ state }) => state === 'sold').length > kept;
}
