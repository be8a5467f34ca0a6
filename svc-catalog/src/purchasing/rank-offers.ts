import type { BuyingOffer } from '@rigshop/contracts/catalog';
import type { Day } from '@rigshop/romania/calendar';

type Ranked = Pick<BuyingOffer, 'supplierId' | 'stock' | 'isFresh' | 'arrivesOn' | 'unitCost'>;

/** How unlikely the supplier is to have the goods. */
function doubtOf({ stock, isFresh }: Ranked, quantity: number): number {
  if (stock === 0) return 4;
  if (!isFresh) return 3;
  if (stock === null) return 1;
  return stock >= quantity ? 0 : 2;
}

/** Best first: the surest to have the goods, then in time for the promise or least late, then the cheapest. */
export function rankOffers<Offer extends Ranked>(
  offers: Offer[],
  quantity: number,
  dueOn: Day | null,
): Offer[] {
  const lateUntil = ({ arrivesOn }: Ranked): string => (dueOn && arrivesOn > dueOn ? arrivesOn : '');
  return offers.toSorted(
    (a, b) =>
      doubtOf(a, quantity) - doubtOf(b, quantity) ||
      lateUntil(a).localeCompare(lateUntil(b)) ||
      a.unitCost - b.unitCost ||
      a.supplierId - b.supplierId,
  );
}
