import type { CartLine } from '@rigshop/contracts/catalog';
import { isWork } from '@rigshop/contracts/order-rules';
import { isSold, type OrderSnapshot } from '@rigshop/contracts/orders';
import type { Localized } from '@rigshop/contracts/wire';
import { minus, plus, sum, times, type Bani } from '@rigshop/money';
import { dayOf, type Day } from '@rigshop/romania/calendar';
import { defineTexts } from '@rigshop/service-kit/texts';
import type { LedgerRow, RefundRow } from '../db/schema';

/** The item of money that is for no product or service. Its units count orders. */
export const REST = 0;

/** Free lines count together, as one product and one service with an id that no other has. */
const UNLISTED = 2 ** 31 - 1;

const texts = defineTexts({
  en: { goods: 'Goods not in the catalogue', work: 'Work not in the catalogue' },
  ro: { goods: 'Mărfuri din afara catalogului', work: 'Manoperă din afara catalogului' },
});

export type Sold = Pick<OrderSnapshot, 'kind' | 'lines' | 'total' | 'job'>;

interface Books {
  ledger: Pick<LedgerRow, 'amount' | 'refundId' | 'recordedAt'>[];
  refunds: Pick<RefundRow, 'id' | 'lines' | 'amount'>[];
}

export interface SaleLine {
  day: Day;
  /** A product's id, a service's id negated, or `REST`. */
  item: number;
  units: number;
  amount: Bani;
}

type Position = Omit<SaleLine, 'day'>[];

export function itemOf(line: Sold['lines'][number]): number {
  const id = line.type === 'free' ? UNLISTED : line.id;
  return isWork(line) ? -id : id;
}

/** As a reply names an item. What is not in the catalogue has the id 0. */
export function describeItem(item: number): Pick<CartLine, 'type' | 'id'> {
  return { type: item > 0 ? 'product' : 'service', id: Math.abs(item) % UNLISTED };
}

function nameOf({ job }: Sold, line: Sold['lines'][number]): Localized {
  if (line.type === 'free') return texts.both(isWork(line) ? 'work' : 'goods');
  return (line.type === 'service' && job?.serviceName) || line.name;
}

export function namesOf(order: Sold): Map<number, Localized> {
  const lines = order.lines.filter((line) => isSold(order, line));
  return new Map(lines.map((line) => [itemOf(line), nameOf(order, line)]));
}

/** What the money held after these rows has bought. It buys nothing until it covers all that was not refunded. */
function positionAfter(order: Sold, { ledger, refunds }: Books): Position {
  const held = sum(ledger.map(({ amount }) => amount));
  // What came off a debt has no row in the ledger, and was never bought.
  const wasOffDebt = ({ amount, lines }: Books['refunds'][number]): boolean =>
    amount === 0 && lines.some(({ total }) => total > 0);
  const wasSent = (id: string): boolean =>
    sum(ledger.filter((row) => row.refundId === id).map(({ amount }) => amount)) < 0;
  const returned = refunds
    .filter((refund) => wasSent(refund.id) || wasOffDebt(refund))
    .flatMap(({ lines }) => lines);
  const kept = order.lines.flatMap((line, at) => {
    const back = returned.filter((each) => each.line === line.line);
    // A job is one unit of its service, however many lines of labour its quote has.
    const isFirstOfItem = order.lines.findIndex((other) => itemOf(other) === itemOf(line)) === at;
    const units = line.quantity - sum(back.map(({ quantity }) => quantity));
    const amount = minus(line.total, ...back.map(({ total }) => total));
    return isSold(order, line)
      ? [{ item: itemOf(line), units: line.type !== 'service' || isFirstOfItem ? units : 0, amount }]
      : [];
  });
  const price = order.total - sum(returned.map(({ total }) => total));
  const goods = sum(kept.map(({ amount }) => amount));
  return goods > 0 && held >= price
    ? [...kept, { item: REST, units: 1, amount: minus(held, goods) }]
    : [{ item: REST, units: 0, amount: held }];
}

/** Shares out each ledger row of an order among what it sold, so a day's lines add up to that day's ledger. */
export function attribute(order: Sold, { ledger, refunds }: Books): SaleLine[] {
  const lines = new Map<string, SaleLine>();
  function add(day: Day, position: Position, sign: number): void {
    for (const { item, units, amount } of position) {
      const line = lines.get(`${day} ${item}`) ?? { day, item, units: 0, amount: 0 };
      lines.set(`${day} ${item}`, {
        ...line,
        units: line.units + sign * units,
        amount: plus(line.amount, times(amount, sign)),
      });
    }
  }
  let before: Position = [];
  for (const [at, { recordedAt }] of ledger.entries()) {
    const after = positionAfter(order, { ledger: ledger.slice(0, at + 1), refunds });
    add(dayOf(recordedAt), before, -1);
    add(dayOf(recordedAt), after, 1);
    before = after;
  }
  return [...lines.values()].filter(({ units, amount }) => units !== 0 || amount !== 0);
}
