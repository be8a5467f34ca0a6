import type { JobClaim, OrderLine, OrderUnit, PlacedUnit, UnitPlace } from '@rigshop/contracts/orders';
import { unitsIn } from '@rigshop/contracts/order-rules';
import { codeKey } from '@rigshop/romania/text';
import type { Order } from '../lifecycle/order';
import { isInShop } from '../lifecycle/status';
import { settledUnits } from './follow-units';

function placeOf(order: Order, line: OrderLine, { state, back, shipment }: OrderUnit): UnitPlace {
  if (order.fulfilmentState === 'cancelled') return 'released';
  if (isInShop(order)) return line.restocked < line.quantity ? 'reserved' : 'released';
  if (back === 'restocked') return 'restocked';
  if (state === 'returned' || state === 'replaced') return 'faulty';
  const waits = state === 'sold' && shipment === undefined && unitsIn(order.unsent, line.line) > 0;
  return waits ? 'reserved' : 'sold';
}

/** Of a replacement, the first part is the new unit. */
export function partsOf({ parts, replacementSerial }: JobClaim): JobClaim['parts'] {
  return parts.map((part, at) =>
    at === 0 && replacementSerial ? { ...part, serials: [replacementSerial, ...part.serials] } : part,
  );
}

function suppliedBy({ job, fulfilmentState }: Order): PlacedUnit[] {
  // At collection they move to the order that sold the item.
  if (!job?.claim || job.state === 'collected' || fulfilmentState === 'cancelled') return [];
  return partsOf(job.claim).flatMap(({ id: productId, serials }) =>
    serials.map((serial) => ({ serial, productId, place: 'reserved' as const })),
  );
}

/** Where an order or a job says that each of its serials is, by their keys. A later unit with the same serial wins. */
export function placesOf(order: Order): Map<string, PlacedUnit> {
  const ofLines = order.lines
    .filter(({ type, units }) => type === 'product' && units.length > 0)
    .flatMap((line) =>
      settledUnits(order, line).flatMap((unit) => {
        const { serial, supplied } = unit;
        return serial
          ? { serial, productId: supplied?.product.id ?? line.id, place: placeOf(order, line, unit) }
          : [];
      }),
    );
  const places = new Map([...ofLines, ...suppliedBy(order)].map((unit) => [codeKey(unit.serial), unit]));
  places.delete('');
  return places;
}

export function movedUnits(before: Order, after: Order): PlacedUnit[] {
  const [had, has] = [placesOf(before), placesOf(after)];
  for (const [key, unit] of had) if (!has.has(key)) has.set(key, { ...unit, place: 'released' });
  return [...has].filter(([key, { place }]) => place !== had.get(key)?.place).map(([, unit]) => unit);
}
