import { type PayableOrder } from '@rigshop/contracts/orders';
import { MAX_CREDIT_PARTS, type Proposal } from '@rigshop/contracts/payments';
import { isVoid } from '@rigshop/contracts/order-rules';
import { sum, toRon, type Bani } from '@rigshop/money';
import type { Day } from '@rigshop/romania/calendar';
import type { CreditRow } from '../../db/statements';
import {
  namesCourier,
  namesParcel,
  namesPayer,
  namesProforma,
  namesRamburs,
  creditText,
  type CreditText,
} from './clues';

const MAX_PROPOSALS = 4;
/** Of a credit's numbers, only these are looked up. */
export const MAX_NUMBERS = 40;

/** An order, with its money as the ledger has it. */
export interface Candidate extends PayableOrder {
  names: string[][];
  placedOn: Day;
  outstanding: Bani;
  advanceDue: Bani;
  /** Its account's, which tells whether anything changed since. */
  sequence: number;
  isPayingOnline: boolean;
  /** Entered by hand, and linked to no credit. */
  receipts: { id: string; amount: Bani }[];
  /** What other credits brought it. */
  credited: Bani[];
  /** How many waiting credits have its number. */
  namedBy: number;
}

/** `amount` is what is left of it to place. */
export type OpenCredit = Pick<
  CreditRow,
  'day' | 'amount' | 'payer' | 'details' | 'numbers' | 'caution' | 'warning'
>;

type Doubt = Proposal['doubt'];
type Reason = Exclude<Proposal['reasons'][number], 'payout_list'>;

interface Match {
  credit: OpenCredit;
  text: CreditText;
}

export function partOf(
  order: Candidate,
  amount: Bani,
  paymentId: string | null = null,
): Proposal['parts'][number] {
  const name = order.companyName || order.fullName;
  return { orderId: order.id, name, amount: toRon(amount), outstanding: toRon(order.outstanding), paymentId };
}

function reasonsFor({ credit, text }: Match, orders: Candidate[], amount: Bani): Reason[] {
  const holds: Record<Reason, (order: Candidate) => boolean> = {
    proforma: ({ id }) => namesProforma(text, id),
    number: ({ id }) => credit.numbers.includes(id) && !namesProforma(text, id),
    tracking: (order) => namesParcel(text, order),
    courier: (order) => order.isWithCourier && namesCourier(text, order),
    payer: ({ names }) => namesPayer(text, names),
    amount: () => amount === credit.amount,
  };
  return (Object.keys(holds) as Reason[]).filter((reason) => orders.some(holds[reason]));
}

function methodFor({ text }: Match, orders: Candidate[]): Proposal['method'] {
  const isPayout = orders.every(
    (order) =>
      order.isWithCourier && (namesCourier(text, order) || namesParcel(text, order) || namesRamburs(text)),
  );
  return isPayout ? 'cash' : 'banktransfer';
}

function handEntered({ credit }: Match, order: Candidate): Candidate['receipts'][number] | undefined {
  return order.receipts.find(({ amount }) => amount === credit.amount);
}

/** The whole rule of certainty, for the one order that a credit names: none of these may apply. */
function doubtAbout(match: Match, order: Candidate): Doubt {
  const { credit } = match;
  const doubts: [Doubt, boolean][] = [
    [credit.warning, credit.warning !== null],
    [credit.caution, credit.caution !== null],
    ['entered_by_hand', !!handEntered(match, order)],
    ['order_off', isVoid(order) || order.total === 0],
    ['already_paid', order.outstanding === 0],
    ['amount_differs', order.outstanding !== credit.amount && order.advanceDue !== credit.amount],
    // One transfer has two days when its dates were read both ways, or from another column.
    ['same_amount', order.credited.includes(credit.amount)],
    ['other_credit', order.namedBy > 1],
    ['paying_online', order.isPayingOnline],
    ['before_order', credit.day < order.placedOn],
    ['ramburs', order.isWithCourier],
  ];
  return doubts.find(([, applies]) => applies)?.[0] ?? null;
}

/** A receipt of this amount that staff entered is most likely this very money, so linking it comes first. */
function forOne(match: Match, order: Candidate, doubt: Doubt): Proposal[] {
  const { amount } = match.credit;
  const receipt = handEntered(match, order);
  const method = methodFor(match, [order]);
  const reasons = (due: Bani): Reason[] => reasonsFor(match, [order], due);
  const record = {
    reasons: reasons(order.advanceDue === amount ? amount : order.outstanding),
    doubt,
    method,
    parts: [partOf(order, amount)],
  };
  if (!receipt) return [record];
  const link = { reasons: reasons(amount), method, parts: [partOf(order, amount, receipt.id)] };
  return [{ ...link, doubt: 'entered_by_hand' }, ...(order.outstanding > 0 ? [record] : [])];
}

function forSeveral(match: Match, orders: Candidate[]): Proposal[] {
  const total = sum(orders.map(({ outstanding }) => outstanding));
  if (orders.length === 0 || orders.length > MAX_CREDIT_PARTS) return [];
  const doubt = orders.every(({ isWithCourier }) => isWithCourier) ? 'ramburs' : 'several_orders';
  return [
    {
      reasons: reasonsFor(match, orders, total),
      doubt: total === match.credit.amount ? doubt : 'amount_differs',
      method: methodFor(match, orders),
      parts: orders.map((order) => partOf(order, order.outstanding)),
    },
  ];
}

/** The parcels that it names, or else those of its courier that left first, when they come to its amount. */
function paidOut({ credit, text }: Match, orders: Candidate[]): Candidate[] {
  const owed = orders.filter(({ isWithCourier, outstanding }) => isWithCourier && outstanding > 0);
  const named = owed.filter((order) => namesParcel(text, order));
  if (named.length > 0) return named;
  const ofCourier = owed.filter((order) => namesCourier(text, order));
  const parcels = ofCourier.length === 0 && namesRamburs(text) ? owed : ofCourier;
  let total = 0;
  const last = parcels.findIndex(({ outstanding }) => (total += outstanding) === credit.amount);
  return parcels.slice(0, last + 1);
}

function byNumber(match: Match, named: Candidate[]): Proposal[] {
  const { numbers, amount } = match.credit;
  const [only, second] = named;
  if (only && !second && numbers.length <= MAX_NUMBERS) return forOne(match, only, doubtAbout(match, only));
  const owing = named.filter(({ outstanding }) => outstanding > 0);
  const fitting = named.filter((order) => order.outstanding === amount || handEntered(match, order));
  return [
    ...fitting.flatMap((order) => forOne(match, order, 'several_orders')),
    ...(owing.length > 1 || fitting.length === 0 ? forSeveral(match, owing) : []),
  ];
}

/** Best first. `orders` come in the order that they left. Only a proposal with no doubt stands alone. */
export function propose(credit: OpenCredit, orders: Candidate[]): Proposal[] {
  const match = { credit, text: creditText(credit) };
  const numbered = orders.filter(({ id }) => credit.numbers.includes(id));
  const named = byNumber(match, numbered);
  if (named[0]?.doubt === null) return named;

  const earlier = orders.filter(({ id, placedOn }) => !credit.numbers.includes(id) && placedOn <= credit.day);
  const payout = forSeveral(match, paidOut(match, earlier));
  const fitting = earlier.filter((order) => order.outstanding === credit.amount || handEntered(match, order));
  const ofPayer = fitting.filter(({ names }) => namesPayer(match.text, names));
  const isLastResort = named.length + payout.length + ofPayer.length === 0;
  const guessed = isLastResort ? fitting.filter(({ outstanding }) => outstanding === credit.amount) : ofPayer;
  const guesses = guessed.slice(0, MAX_PROPOSALS).flatMap((order) => forOne(match, order, 'no_number'));
  // A buyer who reuses an old transfer names an order that is long paid, and means a new one.
  const isStale = named[0]?.doubt === 'already_paid';
  return (isStale ? [...guesses, ...named] : [...named, ...payout, ...guesses]).slice(0, MAX_PROPOSALS);
}
