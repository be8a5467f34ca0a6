import type { LineUnits, OrderLine } from '@rigshop/contracts/orders';
import { unitsIn } from '@rigshop/contracts/order-rules';
import { fingerprint } from '@rigshop/service-kit/idempotency';
import type { Decision } from '../lifecycle/order';
import { refuseUnknownProduct } from '../units/returned-units';
import { restockableUnits, timesBack, withinUnits } from './quantities';

/** A replacement that came back goes first, and on sale as the product that it is. */
function restocked(line: OrderLine, quantity: number): OrderLine {
  const supplied = line.units
    .filter((unit) => timesBack(unit) > 0 && unit.supplied?.restocked === false)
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
    refuseUnknownProduct(order, units);
    const lines = order.lines.map((line) => restocked(line, unitsIn(units, line.line)));
    return { event: 'updated', fields: { lines, restockKeys: [...order.restockKeys, ...marks] } };
  };
}
