import type { PricedLine } from '@rigshop/contracts/catalog';
import type { Warranty, WarrantyItem } from '@rigshop/contracts/documents';
import type { OrderLine, OrderSnapshot } from '@rigshop/contracts/orders';
import { hasLeft, isOtherProduct, isSplit, isVoid, isWork, unitsIn } from '@rigshop/contracts/order-rules';
import type { Language, Localized } from '@rigshop/contracts/wire';
import { sum } from '@rigshop/money';
import { addDays, addMonths, dayOf, daysBetween, type Day } from '@rigshop/romania/calendar';
import type { OrderCopy } from '../db/order-copies';
import { soldLines, unitsKept, unitsSent } from '../orders/progress';

const LEGAL_GUARANTEE_MONTHS = 24;
const EXPIRING_DAYS = 30;

type Covered = Pick<OrderCopy, 'snapshot' | 'policies' | 'warrantyMonths'>;
type Period = Pick<WarrantyItem, 'warrantyMonths' | 'warrantyDays' | 'byLaw' | 'warrantyEndDate'>;

export interface CoveredItem
  extends Period, Pick<WarrantyItem, 'line' | 'quantity' | 'serials' | 'extendedDays'> {
  name: Localized;
  /** The shop's own warranty, whatever the law adds. */
  ownMonths: number;
  /** Set when its parcel was handed over on another day than the certificate's. */
  startDate?: Day;
}

export interface Cover extends Pick<Warranty, 'startDate' | 'handedOver'> {
  items: CoveredItem[];
}

/** A period that staff choose only ever adds to what was sold. */
function periodOf(
  { snapshot, policies, warrantyMonths: chosen }: Covered,
  item: Pick<PricedLine, 'type' | 'isWork' | 'warrantyMonths'>,
  start: Day,
): Period {
  const promised = Math.max(chosen ?? 0, isWork(item) ? 0 : item.warrantyMonths);
  if (isWork(item)) {
    const days = policies.repairWarrantyDays;
    const warrantyEndDate = addDays(start, days);
    if (warrantyEndDate >= addMonths(start, promised))
      return { warrantyMonths: Math.floor(days / 30), warrantyDays: days, byLaw: false, warrantyEndDate };
  }
  const byLaw = !isWork(item) && !snapshot.details.company && promised < LEGAL_GUARANTEE_MONTHS;
  const warrantyMonths = byLaw ? LEGAL_GUARANTEE_MONTHS : promised;
  return { warrantyMonths, warrantyDays: null, byLaw, warrantyEndDate: addMonths(start, warrantyMonths) };
}

/** A line has one end date, so of several units it takes the latest. A rejected claim adds nothing. */
function extendedEnd({ snapshot, policies }: Covered, item: OrderLine, end: Day): Day {
  const { line, quantity } = item;
  const spells = snapshot.repairs.flatMap(({ line: repaired, serial, outcome, receivedAt, returnedAt }) =>
    repaired === line && outcome !== 'rejection' && receivedAt && returnedAt
      ? { serial, outcome, days: daysBetween(dayOf(receivedAt), dayOf(returnedAt)) }
      : [],
  );
  // A single unit is the same one through a replacement, whatever its serial number.
  const isOneUnit = quantity === 1;
  const perUnit = spells.map(({ serial }) =>
    sum(spells.filter((each) => isOneUnit || each.serial === serial).map(({ days }) => days)),
  );
  const isOwedMore = !snapshot.details.company && !isWork(item);
  const months =
    isOwedMore && spells.some(({ outcome }) => outcome === 'repair') ? policies.repairExtensionMonths : 0;
  return addDays(addMonths(end, months), Math.max(0, ...perUnit));
}

/** A claim is covered by the order that it is about, and a declined job did no work. */
function givesCover(order: OrderSnapshot): boolean {
  const { job } = order;
  return !isVoid(order) && !job?.claim && (job?.quote?.state !== 'declined' || job.quote.amends);
}

/**
 * The line's own product, and each other that a claim gave in its place. While more units count as sold than the
 * buyer has kept, any of them may be one that came back, so none is named.
 */
function goodsKept(
  order: OrderSnapshot,
  line: OrderLine,
): Pick<CoveredItem, 'name' | 'quantity' | 'serials'>[] {
  // A unit is back before its refund is made.
  const back = line.units.filter(({ state }) => state === 'returned').length;
  const sent = isSplit(order) ? unitsSent(order, line.line) : line.quantity;
  const kept = Math.min(unitsKept(order, line) - unitsIn(order.unsent ?? [], line.line), sent - back);
  const sold = line.units.filter(({ state }) => state === 'sold');
  const known = sold.length <= kept ? sold : [];
  const others = known.filter((unit) => isOtherProduct(line, unit));
  const serialsOf = (units: OrderLine['units']): string[] => units.flatMap(({ serial }) => serial ?? []);
  const own = known.filter((unit) => !others.includes(unit));
  return [
    { name: line.name, quantity: kept - others.length, serials: serialsOf(own) },
    ...others.map((unit) => ({
      name: unit.supplied?.product.name ?? line.name,
      quantity: 1,
      serials: serialsOf([unit]),
    })),
  ];
}

/** Of the latest parcel with some of the line, or with anything when no line is named. */
function handoverOf(order: OrderSnapshot, line?: number): string | null {
  if (!isSplit(order)) return order.handedOverAt;
  const parcels = order.shipments.filter(({ lines }) => line === undefined || unitsIn(lines, line) > 0);
  return (
    parcels
      .flatMap(({ handedOverAt }) => handedOverAt ?? [])
      .toSorted()
      .at(-1) ?? null
  );
}

/** What the buyer kept, and until when each item is covered. */
export function coverOf(covered: Covered): Cover {
  const order = covered.snapshot;
  const startDate = dayOf(handoverOf(order) ?? order.createdAt);
  const items = (givesCover(order) ? soldLines(order) : [])
    .flatMap((line) => {
      const start = dayOf(handoverOf(order, line.line) ?? handoverOf(order) ?? order.createdAt);
      const period = periodOf(covered, line, start);
      const warrantyEndDate = extendedEnd(covered, line, period.warrantyEndDate);
      return goodsKept(order, line).map((goods) => ({
        ...period,
        line: line.line,
        ...goods,
        ownMonths: Math.max(covered.warrantyMonths ?? 0, line.warrantyMonths),
        ...(start !== startDate && { startDate: start }),
        warrantyEndDate,
        extendedDays: daysBetween(period.warrantyEndDate, warrantyEndDate),
      }));
    })
    .filter(
      ({ quantity, warrantyEndDate, startDate: start = startDate }) =>
        quantity > 0 && warrantyEndDate > start,
    );
  const isAllThere = isSplit(order) && order.shipments.every(({ state }) => state !== 'shipped');
  return { startDate, handedOver: order.handedOverAt !== null || isAllThere, items };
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
    claimable: hasLeft(covered.snapshot),
    ...start,
    items: items.map((item) => {
      const daysRemaining = Math.max(daysBetween(dayOf(now), item.warrantyEndDate), 0);
      const status =
        daysRemaining > EXPIRING_DAYS ? 'active' : daysRemaining > 0 ? 'expiring_soon' : 'expired';
      return { startDate: start.startDate, ...item, name: item.name[language], daysRemaining, status };
    }),
  };
}
