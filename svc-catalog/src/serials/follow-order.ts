import type { UnitState } from '@rigshop/contracts/catalog';
import type { UnitPlace } from '@rigshop/contracts/orders';

export interface Whereabouts {
  state: UnitState;
  orderId: string | null;
}

export interface OrderWord {
  orderId: string;
  place: UnitPlace;
  /** What the same order said before. */
  earlier: UnitPlace | null;
  /** The last word of each other order that has not been settled by staff since, latest first. */
  others: { orderId: string; place: UnitPlace }[];
}

const WITH_AN_ORDER: UnitState[] = ['sold', 'reserved', 'faulty'];

/**
 * Where a unit goes on an order's word, or null if it stays. It is with whichever order has it by its own last word,
 * so the events of two orders may overtake each other.
 */
export function followOrder(
  unit: (Whereabouts & { wasShelved: boolean }) | undefined,
  { orderId, place, earlier, others }: OrderWord,
): Whereabouts | null {
  const isUnknown = !unit || unit.state === 'removed';
  const isTaken = place === 'reserved' || place === 'sold';
  if (!isUnknown && unit.state !== 'on_shelf' && !WITH_AN_ORDER.includes(unit.state))
    return isTaken && earlier !== 'faulty' && unit.orderId !== orderId ? { state: place, orderId } : null;

  const words = [{ orderId, place }, ...others];
  for (const state of WITH_AN_ORDER) {
    const holder = words.find((word) => word.place === state);
    if (holder) return { state, orderId: holder.orderId };
  }
  if (place === 'restocked' || (!isUnknown && unit.wasShelved)) return { state: 'on_shelf', orderId: null };
  return isUnknown ? null : { state: 'removed', orderId: null };
}
