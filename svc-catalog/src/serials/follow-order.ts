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
  /** Another order that has the unit by its own last word, which may have overtaken this one. */
  other: Whereabouts | null;
}

/** Where a unit goes on an order's word, or null if it stays. An order gives back only what it has. */
export function followOrder(
  unit: (Whereabouts & { wasShelved: boolean }) | undefined,
  { orderId, place, earlier, other }: OrderWord,
): Whereabouts | null {
  const isItsOwn = unit?.orderId === orderId && ['reserved', 'sold', 'faulty'].includes(unit.state);
  const isUnknown = !unit || unit.state === 'removed';
  const shelf = { state: 'on_shelf', orderId: null } as const;
  switch (place) {
    case 'reserved':
    case 'sold': {
      // A faulty unit that has since gone to its supplier, or on sale, is that order's no more.
      if (earlier === 'faulty' && !isItsOwn) return null;
      return place === 'reserved' && other?.state === 'sold' ? other : { state: place, orderId };
    }
    case 'faulty': {
      const missedItsSale = earlier === null && unit?.state === 'on_shelf';
      return isItsOwn || isUnknown || missedItsSale ? { state: 'faulty', orderId } : null;
    }
    case 'restocked':
      return isItsOwn || isUnknown ? (other ?? shelf) : null;
    case 'released':
      if (!isItsOwn) return null;
      return other ?? (unit.wasShelved ? shelf : { state: 'removed', orderId: null });
    case 'handed_on':
      return null;
  }
}
