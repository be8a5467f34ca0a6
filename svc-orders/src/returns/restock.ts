import type { LineSerials, LineUnits, OrderLine, OrderUnit } from '@rigshop/contracts/orders';
import { unitsIn } from '@rigshop/contracts/order-rules';
import { codeKey } from '@rigshop/romania/text';
import { invalid } from '@rigshop/service-kit/errors';
import { fingerprint } from '@rigshop/service-kit/idempotency';
import type { Decision } from '../lifecycle/order';
import { awaitsRestock } from '../units/follow-units';
import { refuseUnknownProduct } from '../units/returned-units';
import { restockableUnits, timesBack, withinUnits } from './quantities';

function namedUnits({ line, units }: OrderLine, quantity: number, serials: LineSerials): OrderUnit[] {
  const keys = new Set(serials.flatMap((each) => (each.line === line ? each.serials.map(codeKey) : [])));
  const named = units.filter((unit) => awaitsRestock(unit) && keys.has(codeKey(unit.serial)));
  if (named.length < keys.size || named.length > quantity)
    throw invalid({ serials: `Name at most ${quantity} of the units of line ${line} that came back` });
  return named;
}

/** After the named units a replacement that came back goes first, and on sale as the product that it is. */
function restocked(line: OrderLine, quantity: number, serials: LineSerials): OrderLine {
  const named = namedUnits(line, quantity, serials);
  const supplied = line.units
    .filter((unit) => timesBack(unit) > 0 && unit.supplied?.restocked === false && !named.includes(unit))
    .slice(0, quantity - named.length);
  const units = line.units.map((unit): OrderUnit => {
    if (!named.includes(unit) && !supplied.includes(unit)) return unit;
    return {
      ...unit,
      supplied: unit.supplied && { ...unit.supplied, restocked: true },
      ...(awaitsRestock(unit) && { back: 'restocked' }),
    };
  });
  return { ...line, units, restocked: line.restocked + quantity };
}

export function restock(wanted: LineUnits, key: string | undefined, serials: LineSerials = []): Decision {
  const marks = key ? [fingerprint([key, wanted])] : [];
  return (order) => {
    if (marks.some((mark) => order.restockKeys.includes(mark))) return null;
    const units = withinUnits(order, wanted, restockableUnits);
    refuseUnknownProduct(order, units);
    const lines = order.lines.map((line) => restocked(line, unitsIn(units, line.line), serials));
    return { event: 'updated', fields: { lines, restockKeys: [...order.restockKeys, ...marks] } };
  };
}
