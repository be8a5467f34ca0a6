import type { Warranty, WarrantyItem } from '@rigshop/contracts/documents';
import { isVoid } from '@rigshop/contracts/orders';
import type { Language, Localized } from '@rigshop/contracts/wire';
import { addDays, addMonths, dayOf, daysBetween, type Day } from '@rigshop/romania/calendar';
import type { OrderCopy } from '../db/schema';
import { hasLeft, soldLines, unitsKept } from '../orders/progress';

const LEGAL_GUARANTEE_MONTHS = 24;
const EXPIRING_DAYS = 30;

type Covered = Pick<OrderCopy, 'snapshot' | 'policies' | 'warrantyMonths'>;
type Period = Pick<WarrantyItem, 'warrantyMonths' | 'warrantyDays' | 'byLaw' | 'warrantyEndDate'>;

export interface CoveredItem extends Period, Pick<WarrantyItem, 'quantity' | 'serials'> {
  name: Localized;
  /** The shop's own warranty, whatever the law adds. */
  ownMonths: number;
}

export interface Cover extends Pick<Warranty, 'startDate' | 'handedOver'> {
  items: CoveredItem[];
}

function periodOf(
  { snapshot, policies, warrantyMonths: chosen }: Covered,
  ownMonths: number,
  start: Day,
): Period {
  if (snapshot.kind === 'service' && chosen === null) {
    const days = policies.repairWarrantyDays;
    const warrantyEndDate = addDays(start, days);
    return { warrantyMonths: Math.floor(days / 30), warrantyDays: days, byLaw: false, warrantyEndDate };
  }
  const promised = chosen ?? ownMonths;
  const byLaw = snapshot.kind === 'product' && !snapshot.details.company && promised < LEGAL_GUARANTEE_MONTHS;
  const warrantyMonths = byLaw ? LEGAL_GUARANTEE_MONTHS : promised;
  return { warrantyMonths, warrantyDays: null, byLaw, warrantyEndDate: addMonths(start, warrantyMonths) };
}

/** What the buyer kept, and until when each item is covered. */
export function coverOf(covered: Covered): Cover {
  const order = covered.snapshot;
  const startDate = dayOf(order.handedOverAt ?? order.createdAt);
  const items = (isVoid(order.fulfilmentState) ? [] : soldLines(order))
    .map(({ line, name, warrantyMonths }) => ({
      name,
      quantity: unitsKept(order, line),
      serials: order.serials[line] ?? [],
      ownMonths: covered.warrantyMonths ?? warrantyMonths,
      ...periodOf(covered, warrantyMonths, startDate),
    }))
    .filter(({ quantity, warrantyEndDate }) => quantity > 0 && warrantyEndDate > startDate);
  return { startDate, handedOver: order.handedOverAt !== null, items };
}

/** A certificate is proof of a sale, so nobody gets one just by placing an order. */
export function buyerHasCertificate(covered: Covered): boolean {
  return (hasLeft(covered.snapshot) || covered.warrantyMonths !== null) && coverOf(covered).items.length > 0;
}

export function warrantyView(covered: Covered, language: Language, now: Date): Warranty {
  const { items, ...start } = coverOf(covered);
  return {
    orderNumber: covered.snapshot.id,
    purchaseDate: covered.snapshot.createdAt,
    chosenMonths: covered.warrantyMonths,
    hasCertificate: buyerHasCertificate(covered),
    ...start,
    items: items.map((item) => {
      const daysRemaining = Math.max(daysBetween(dayOf(now), item.warrantyEndDate), 0);
      const status =
        daysRemaining > EXPIRING_DAYS ? 'active' : daysRemaining > 0 ? 'expiring_soon' : 'expired';
      return { ...item, name: item.name[language], daysRemaining, status };
    }),
  };
}
