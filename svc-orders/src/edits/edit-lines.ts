import { MAX_CART_LINES, type PricedLine } from '@rigshop/contracts/catalog';
import { isHandedOver, lineOf, unitsIn } from '@rigshop/contracts/order-rules';
import { MAX_LINE_NUMBER, type LineQuantity, type OrderLine } from '@rigshop/contracts/orders';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Order } from '../lifecycle/order';
import { refundedUnits } from '../lifecycle/status';
import { withinUnits } from '../returns/quantities';
import { isFixed, removableUnits } from './editable';

export interface EditedLines extends Pick<Order, 'lines' | 'droppedLines'> {
  added: LineQuantity[];
  removed: LineQuantity[];
}

const UNPRICED = { discount: 0, total: 0, vat: 0, vatRate: null } as const;

/** Units have no names, so a line that is left with more serials than units needs them noted again. */
function lowered(item: OrderLine, by: number): OrderLine {
  const quantity = item.quantity - by;
  return { ...item, quantity, units: item.units.length > quantity ? [] : item.units };
}

/** A product that comes back at another price keeps the serials that its old line has lost. */
function withLostSerials(added: OrderLine[], before: OrderLine[], after: OrderLine[]): OrderLine[] {
  return added.map((item) => {
    const isSame = ({ type, id }: OrderLine): boolean => type === item.type && id === item.id;
    const lost = before.find((old, at) => isSame(old) && old.units.length > 0 && after[at]?.quantity === 0);
    const isHeir = lost && added.find(isSame) === item && lost.units.length <= item.quantity;
    return isHeir ? { ...item, units: lost.units } : item;
  });
}

/** A line's number is never used again, so an edit lowers quantities and adds lines. They are yet to be priced. */
export function editLines(order: Order, add: PricedLine[], remove: LineQuantity[]): EditedLines {
  if (remove.some(({ line }) => isFixed(order, line))) throw new ApiError(409, 'line_refunded');
  const removed = withinUnits(order, remove, removableUnits);
  const left = order.lines.map((item) => lowered(item, unitsIn(removed, item.line)));
  const first = Math.max(...[...order.lines, ...order.droppedLines].map(({ line }) => line)) + 1;
  const added = withLostSerials(
    add.map((item, at) => ({
      ...item,
      ...UNPRICED,
      line: first + at,
      units: [],
      restocked: 0,
      bookingId: null,
    })),
    order.lines,
    left,
  );
  const lines = [...left.filter(({ quantity }) => quantity > 0), ...added];
  if (lines.length > MAX_CART_LINES || lineOf({ lines }, MAX_LINE_NUMBER + 1))
    throw new ApiError(409, 'too_many_edits');
  if (!lines.some((item) => isHandedOver(item) && item.quantity > refundedUnits(order, item.line)))
    throw new ApiError(409, 'edit_leaves_nothing');

  const dropped = left.filter(({ quantity }) => quantity === 0).map((item) => ({ ...item, ...UNPRICED }));
  return {
    lines,
    droppedLines: [...order.droppedLines, ...dropped].toSorted((a, b) => a.line - b.line),
    added: added.map(({ line, quantity }) => ({ line, quantity })),
    removed,
  };
}
