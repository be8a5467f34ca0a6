import { COURIER_NAMES, COURIERS, type CourierName } from '@rigshop/contracts/couriers';
import type { Proposal } from '@rigshop/contracts/payments';
import { isVoid } from '@rigshop/contracts/order-rules';
import { minus, percentOf, plus, times, toBani, toRon, type Bani } from '@rigshop/money';
import { daysBetween, type Day } from '@rigshop/romania/calendar';
import { creditText } from '../statements/matching/clues';
import { partOf, type Candidate, type OpenCredit } from '../statements/matching/propose';

/** By how many days the bank books a transfer after the day on the courier's list. */
export const LAG_DAYS = { least: -1, usual: 5, most: 31 };
/** No tariff is known. A shortfall above this is not called a fee. */
const MAX_FEE = { percent: 2, perParcel: toBani(15) };

export const COURIER_SPELLINGS = Object.values(COURIERS).flatMap(({ onStatements }) => onStatements);

/** What a courier lists for one day, and no credit accounts for yet. */
export interface PayoutList {
  courier: CourierName;
  day: Day;
  total: Bani;
  parcels: number;
}

export interface PayoutLine {
  number: string;
  amount: Bani;
  orderId: string | null;
  /** A credit has brought this parcel's money, or the list has it twice. */
  isRepeat: boolean;
}

type Doubt = Proposal['doubt'];

/** A list that a credit may be the transfer of. */
export interface PayoutMatch {
  list: PayoutList;
  doubt: Doubt;
  namesCourier: boolean;
}

export function courierNamedBy(credit: Pick<OpenCredit, 'payer' | 'details'>): CourierName | undefined {
  const { joined } = creditText(credit);
  return COURIER_NAMES.find((name) =>
    COURIERS[name].onStatements.some((spelling) => joined.includes(spelling)),
  );
}

function isFee({ total, parcels }: PayoutList, shortfall: Bani): boolean {
  return (
    shortfall > 0 && shortfall <= plus(percentOf(total, MAX_FEE.percent), times(MAX_FEE.perParcel, parcels))
  );
}

/** A list of its very sum, else one that it is a fee short of, else its courier's nearest. */
export function matchPayout(credit: OpenCredit, lists: PayoutList[]): PayoutMatch | null {
  const courier = courierNamedBy(credit);
  const lagOf = ({ day }: PayoutList): number => daysBetween(day, credit.day);
  const distanceOf = (list: PayoutList): number => (lagOf(list) < 0 ? LAG_DAYS.usual + 0.5 : lagOf(list));
  const possible = lists
    .filter((list) => (courier ?? list.courier) === list.courier)
    .filter((list) => lagOf(list) >= LAG_DAYS.least && lagOf(list) <= LAG_DAYS.most)
    .sort((a, b) => distanceOf(a) - distanceOf(b));
  const isRecent = (list: PayoutList): boolean => lagOf(list) <= LAG_DAYS.usual;

  const [exact, another] = possible.filter(({ total }) => total === credit.amount);
  if (!courier)
    return exact && isRecent(exact) ? { list: exact, doubt: 'no_courier', namesCourier: false } : null;
  if (exact) {
    const doubt = another ? 'other_list' : isRecent(exact) ? null : 'payout_late';
    return { list: exact, doubt, namesCourier: true };
  }
  const lessFee = possible.find((list) => isFee(list, minus(list.total, credit.amount)));
  const list = lessFee ?? possible.find(isRecent);
  if (!list) return null;
  const differs = list.total > credit.amount ? 'payout_short' : 'payout_over';
  return { list, doubt: lessFee ? 'fee_kept' : differs, namesCourier: true };
}

type Problem = NonNullable<Proposal['payout']>['problems'][number]['problem'];

function handEntered(order: Candidate, { amount }: PayoutLine): string | null {
  return order.receipts.find((receipt) => receipt.amount === amount)?.id ?? null;
}

function problemOf(line: PayoutLine, order: Candidate | undefined): Problem | null {
  if (line.isRepeat) return 'repeated';
  if (!order) return 'unknown';
  if (handEntered(order, line)) return 'entered_by_hand';
  if (order.outstanding === 0)
    return isVoid(order) ? 'order_off' : order.credited.includes(line.amount) ? 'repeated' : 'already_paid';
  if (line.amount !== order.outstanding) return line.amount < order.outstanding ? 'short' : 'over';
  return order.isPayingOnline ? 'paying_online' : null;
}

/** The list's own parcels and amounts, without those that are no order's or were counted before. */
export function proposePayout(
  credit: OpenCredit,
  { list, doubt, namesCourier }: PayoutMatch,
  lines: PayoutLine[],
  orders: Map<string, Candidate>,
): Proposal {
  const parts: Proposal['parts'] = [];
  const problems: NonNullable<Proposal['payout']>['problems'] = [];
  const placed = new Set<string | null>();
  for (const line of lines) {
    const order = orders.get(line.orderId ?? '');
    // An order has one ramburs, whichever of its numbers the courier names.
    const problem = placed.has(line.orderId) ? 'repeated' : problemOf(line, order);
    if (problem) problems.push({ number: line.number, amount: toRon(line.amount), problem });
    if (!order || problem === 'repeated') continue;
    placed.add(order.id);
    parts.push(partOf(order, line.amount, handEntered(order, line)));
  }
  return {
    reasons: [
      'payout_list',
      ...(namesCourier ? (['courier'] as const) : []),
      ...(list.total === credit.amount ? (['amount'] as const) : []),
    ],
    doubt: credit.warning ?? credit.caution ?? doubt ?? (problems.length > 0 ? 'parcels_differ' : null),
    method: 'cash',
    parts,
    payout: { courier: list.courier, day: list.day, total: toRon(list.total), problems },
  };
}
