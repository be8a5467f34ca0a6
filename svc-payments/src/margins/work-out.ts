import type { SaleCost } from '@rigshop/contracts/catalog';
import { isVoid, lineOf, unitsIn } from '@rigshop/contracts/order-rules';
import { isSold, type OrderLine, type OrderSnapshot, type RefundedLine } from '@rigshop/contracts/orders';
import type { CostKind } from '@rigshop/contracts/payments';
import { ASSEMBLY_SKU } from '@rigshop/contracts/reverse-charge';
import { minus, plus, share, splitVat, spread, sum, type Bani } from '@rigshop/money';
import { dayOf, type Day } from '@rigshop/romania/calendar';
import { groupBy } from '@rigshop/service-kit/group-by';
import { itemOf } from '../sales/attribute';

/** No slug has a colon. */
export const SERVICES = ':services';
export const NO_CATEGORY = '';

/** What banks and payment providers charge is exempt. */
const BEARS_VAT: Record<CostKind, boolean> = {
  parcel: true,
  payout_fee: true,
  transfer_fee: false,
  provider_fee: false,
};

export interface Fee {
  kind: CostKind;
  payee: string;
  amount: Bani;
}

export interface Facts {
  order: OrderSnapshot;
  /** Its own, and those of the warranty claims on it. */
  goods: Omit<SaleCost, 'revision'>[];
  /** With VAT. */
  costs: Fee[];
}

interface SoldItem {
  item: number;
  category: string;
  units: number;
  net: Bani;
  goodsCost: Bani | null;
  warrantyCost: Bani | null;
  unitsWrittenOff: number;
  /** The catalog has yet to hear that these goods left, or they left before it kept costs. */
  isUnreported: boolean;
  /** What it sold for before any refund, by which it bears the delivery and the fees. */
  weight: Bani;
}

export interface Margin {
  day: Day;
  delivery: Bani;
  fees: Fee[];
  lines: (SoldItem & { delivery: Bani; fees: Bani })[];
}

export function sumIfKnown(costs: (Bani | null)[]): Bani | null {
  return costs.includes(null) ? null : sum(costs as Bani[]);
}

const netOf = ({ total, vat }: Pick<OrderLine, 'total' | 'vat'>): Bani => minus(total, vat);

/** A refund that is pending or has failed is still owed, so it is off the sale. */
function refundsOf({ refunds }: OrderSnapshot, line: RefundedLine['line']): RefundedLine[] {
  return refunds.flatMap(({ lines }) => lines).filter((each) => each.line === line);
}

function saleOf(order: OrderSnapshot, line: OrderLine): Pick<SoldItem, 'units' | 'net' | 'weight'> {
  const refunded = refundsOf(order, line.line);
  const unsent = unitsIn(order.unsent ?? [], line.line);
  const weight = share(netOf(line), line.quantity - unsent, line.quantity);
  if (isVoid(order)) return { units: 0, net: 0, weight };
  const kept = line.quantity - unitsIn(refunded, line.line);
  const units = Math.max(kept - unsent, 0);
  return { units, net: share(minus(netOf(line), ...refunded.map(netOf)), units, kept), weight };
}

/** Those that the catalog should have a cost for. A replacement goes back on sale under its claim's number. */
function unitsGone({ leftAt, unsent = [] }: OrderSnapshot, line: OrderLine): number {
  if (!leftAt || line.type !== 'product') return 0;
  const replacements = line.units.filter(({ supplied }) => supplied?.restocked).length;
  return line.quantity - unitsIn(unsent, line.line) - (line.restocked - replacements);
}

/** What a claim supplies is a cost of the item that failed, whichever products it took. */
function warrantyCostOf({ order, goods }: Facts, item: number): Bani | null {
  const jobIds = order.repairs.flatMap(({ jobId, line }) => {
    const claimed = lineOf(order, line);
    return claimed && itemOf(claimed) === item ? jobId : [];
  });
  return sumIfKnown(goods.filter(({ orderId }) => jobIds.includes(orderId)).map(({ cost }) => cost));
}

function soldItem(facts: Facts, item: number, lines: OrderLine[]): SoldItem {
  const { order, goods } = facts;
  const sales = lines.map((line) => saleOf(order, line));
  const sold = sum(sales.map(({ units }) => units));
  const reported = goods.find(({ orderId, productId }) => orderId === order.id && productId === item);
  const isUnreported = (reported?.units ?? 0) < sum(lines.map((line) => unitsGone(order, line)));
  // Nobody has said what the goods of a free line cost.
  const isUnlisted = item > 0 && lines.some(({ type }) => type === 'free');
  const stated = reported ? reported.cost : isUnlisted ? null : 0;
  // Assembly is sold as a product, but is work: it takes no goods, unless the owner has given it a cost.
  const isWork = lines.some(({ sku }) => sku === ASSEMBLY_SKU);
  const ownCost = isWork ? (stated ?? 0) : isUnreported ? null : stated;
  const warrantyCost = warrantyCostOf(facts, item);
  return {
    item,
    category: item < 0 ? SERVICES : (reported?.category ?? NO_CATEGORY),
    // A job is one unit of its service, however many lines of labour its quote has.
    units: item < 0 ? Math.min(sold, 1) : sold,
    net: sum(sales.map(({ net }) => net)),
    weight: sum(sales.map(({ weight }) => weight)),
    goodsCost: sumIfKnown([ownCost, warrantyCost]),
    warrantyCost,
    unitsWrittenOff: reported ? Math.max(reported.units - reported.recovered - sold, 0) : 0,
    isUnreported,
  };
}

/** By kind and payee. A shop that pays no VAT deducts none. */
function netFees({ order, costs }: Facts): Fee[] {
  const groups = groupBy(costs, ({ kind, payee }) => `${kind} ${payee}`);
  return [...groups.values()].flatMap(([first, ...rest]) => {
    if (!first) return [];
    const paid = plus(first.amount, ...rest.map(({ amount }) => amount));
    const { net } = splitVat(paid, (BEARS_VAT[first.kind] && order.delivery.vatRate) || 0);
    return net === 0 ? [] : { kind: first.kind, payee: first.payee, amount: net };
  });
}

/**
 * What an order earned, by item. Null until its goods leave, unless it was called off with fees spent, and for a
 * warranty claim, which counts in the order that sold the item.
 */
export function workOutMargin(facts: Facts): Margin | null {
  const { order } = facts;
  const fees = netFees(facts);
  if (order.job?.claim || !(order.leftAt || (isVoid(order) && fees.length > 0))) return null;
  const sold = order.lines.filter((line) => isSold(order, line));
  const items = [...groupBy(sold, (line) => String(itemOf(line)))].map(([item, lines]) =>
    soldItem(facts, Number(item), lines),
  );
  if (items.length === 0) return null;

  const delivery = isVoid(order)
    ? 0
    : minus(netOf(order.delivery), ...refundsOf(order, 'delivery').map(netOf));
  const isFree = items.every(({ weight }) => weight === 0);
  const weights = items.map(({ weight }) => (isFree ? 1 : weight));
  const deliveries = spread(delivery, weights);
  const feeShares = spread(sum(fees.map(({ amount }) => amount)), weights);
  return {
    day: dayOf(order.leftAt ?? order.createdAt),
    delivery,
    fees,
    lines: items.map((item, at) => ({ ...item, delivery: deliveries[at] ?? 0, fees: feeShares[at] ?? 0 })),
  };
}
