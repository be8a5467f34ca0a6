import type { LineUnits } from '@rigshop/contracts/orders';
import { fingerprint } from '@rigshop/service-kit/idempotency';
import type { Decision } from '../lifecycle/change-order';
import { restockableUnits, unitsIn, withinUnits } from './units';

export function restock(lines: LineUnits, key: string | undefined): Decision {
  const marks = key ? [fingerprint([key, lines])] : [];
  return (order) => {
    const { dispatch } = order;
    if (marks.some((mark) => dispatch.restockKeys.includes(mark))) return null;
    const units = withinUnits(lines, (line) => restockableUnits(order, line));
    const restocked = dispatch.restocked.map((before, line) => before + unitsIn(units, line));
    return {
      event: 'updated',
      fields: { dispatch: { ...dispatch, restocked, restockKeys: [...dispatch.restockKeys, ...marks] } },
    };
  };
}
