import type { LineUnits, OrderLine } from '@rigshop/contracts/orders';
import { unitsIn } from '@rigshop/contracts/order-rules';
import { fingerprint } from '@rigshop/service-kit/idempotency';
import type { Decision, Order } from '../lifecycle/order';
import { needsReturnedSerials, returnedUnitsUnknown } from '../units/returned-units';
import { restockableUnits, withinUnits } from './quantities';

/** A replacement that came back goes first, and on sale as the product that it is. */
function restocked(order: Order, line: OrderLine, quantity: number): OrderLine {
  const mayBeAnother = line.units.some(
    ({ state, supplied }) => state === 'sold' && supplied && supplied.product.id !== line.id,
  );
  if (quantity > 0 && mayBeAnother && needsReturnedSerials(order, line)) throw returnedUnitsUnknown(line);
  const supplied = line.units
    .filter((unit) => unit.state === 'returned' && unit.supplied?.restocked === false)
    .slice(0, quantity);
  const units = line.units.map((unit) =>
    unit.supplied && supplied.includes(unit)
      ? { ...unit, supplied: { ...unit.supplied, restocked: true } }
      : unit,
  );
  return { ...line, units, restocked: line.restocked + quantity };
}

export function restock(wanted: LineUnits, key: string | undefined): Decision {
  const marks = key ? [fingerprint([key, wanted])] : [];
  return (order) => {
    if (marks.some((mark) => order.restockKeys.includes(mark))) return null;
    const units = withinUnits(order, wanted, restockableUnits);
    const lines = order.lines.map((line) => restocked(order, line, unitsIn(units, line.line)));
    return { event: 'updated', fields: { lines, restockKeys: [...order.restockKeys, ...marks] } };
  };
}
