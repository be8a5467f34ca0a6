import type {
  Job,
  OrderLine,
  OrderRefund,
  OrderReturn,
  OrderSnapshot,
  OrderUnit,
  RefundedLine,
} from '@rigshop/contracts/orders';
import { unitsIn } from '@rigshop/contracts/order-rules';
import { sampleOrder } from '@rigshop/infra/testing/samples';
import {
  least,
  minus,
  most,
  plus,
  share,
  splitVat,
  spread,
  spreadTaxed,
  sum,
  times,
  toBani,
  type Bani,
} from '@rigshop/money';
import { randomUUID } from 'node:crypto';

export interface Item {
  name?: string;
  unitPrice: Bani;
  quantity?: number;
  warrantyMonths?: number;
  greenStamp?: Bani;
  listedGoods?: OrderLine['listedGoods'];
}

interface Terms {
  discount?: Bani;
  fee?: Bani;
  vatRate?: number | null;
  kind?: OrderSnapshot['kind'];
}

/** A name with everything that markup, a template or a spreadsheet could take for its own. */
export const AWKWARD_NAME = '=1+1 ĂÂÎȘȚ ăâîșț şţ <b>&amp; R&D; {{x}} {order} $& \u0007 💥';

/** An order that is priced as the shop prices one, and paid in full. */
export function paidOrder(
  id: string,
  items: Item[] = [{ unitPrice: toBani(1210) }],
  terms: Terms = {},
): OrderSnapshot {
  const { discount = 0, fee = 0, vatRate = 21, kind = 'product' } = terms;
  const vatOf = (gross: Bani): Bani => (vatRate === null ? 0 : splitVat(gross, vatRate).vat);
  const discounts = spread(
    discount,
    items.map(({ unitPrice, quantity = 1 }) => unitPrice * quantity),
  );
  const lines = items.map(
    ({ name = 'PC', unitPrice, quantity = 1, warrantyMonths = 24, ...taxes }, index) => {
      const off = discounts[index] ?? 0;
      const total = minus(times(unitPrice, quantity), off);
      const product = {
        id: index + 1,
        line: index,
        type: kind,
        sku: null,
        name: { ro: name, en: name },
        imageUrl: null,
        warrantyMonths,
        units: [],
        restocked: 0,
        bookingId: null,
      };
      return { ...product, ...taxes, unitPrice, quantity, discount: off, total, vatRate, vat: vatOf(total) };
    },
  );
  const total = plus(fee, ...lines.map((line) => line.total));
  const delivery = { total: fee, vatRate, vat: vatOf(fee) };
  return sampleOrder(id, {
    kind,
    revision: 2,
    lines,
    delivery,
    total,
    couponCode: discount > 0 ? 'IARNA' : null,
    paymentState: 'paid',
    wasPaid: true,
    amountPaid: total,
    payBy: null,
  });
}

/** The order's next revision. One that becomes shipped or delivered gets a parcel with all its goods, unless it is given some. */
export function changed(
  order: OrderSnapshot,
  changes: Partial<OrderSnapshot>,
  details: Partial<OrderSnapshot['details']> = {},
): OrderSnapshot {
  const { fulfilmentState: state, handedOverAt = null } = changes;
  const parcel = {
    number: 1,
    courier: null,
    trackingNumber: null,
    trackingUrl: null,
    leftAt: order.createdAt,
  };
  const lines = order.lines.map(({ line, quantity }) => ({ line, quantity }));
  const shipments: OrderSnapshot['shipments'] =
    state === 'shipped' || state === 'delivered'
      ? [{ ...parcel, state, handedOverAt, lines }]
      : order.shipments;
  return {
    ...order,
    shipments,
    revision: order.revision + 1,
    details: { ...order.details, ...details },
    ...changes,
  };
}

/** The order while only this much has come, and its invoice is not due. */
export function partPaid(order: OrderSnapshot, amountPaid: Bani): OrderSnapshot {
  return changed(order, {
    amountPaid,
    wasPaid: false,
    paymentState: amountPaid > 0 ? 'partly_paid' : 'unpaid',
  });
}

/** The order once the rest has come. */
export function paidUp(order: OrderSnapshot): OrderSnapshot {
  return changed(order, {
    amountPaid: most(order.amountPaid, order.total),
    wasPaid: true,
    paymentState: 'paid',
  });
}

export const FIRM = { name: 'Firma de Test SRL', cui: 'RO14399840', registerNumber: 'J40/1/2020' };

/** The order billed to a firm, with the VAT off its listed goods if it was on them, and back on if it was off. */
export function retaxed(order: OrderSnapshot): OrderSnapshot {
  const { vatRate } = order.delivery;
  const lines = order.lines.map(({ reverseCharge, ...line }): OrderLine => {
    const total = minus(times(line.unitPrice, line.quantity), line.discount);
    const { net, vat } = splitVat(total, vatRate ?? 0);
    return line.listedGoods && !reverseCharge && vatRate !== null
      ? { ...line, reverseCharge: true, vatRate: 0, vat: 0, total: net }
      : { ...line, vatRate, vat, total };
  });
  const total = plus(order.delivery.total, ...lines.map((line) => line.total));
  const billingRevision = order.billingRevision + 1;
  return changed(order, { lines, total, amountPaid: total, billingRevision }, { company: FIRM });
}

function keptLines({ lines, delivery, refunds }: OrderSnapshot): RefundedLine[] {
  const named = refunds.flatMap((refund) => refund.lines);
  return [...lines, { ...delivery, line: 'delivery', quantity: 1 } as const].map(
    ({ line, quantity, total, vat }) => {
      const own = named.filter((each) => each.line === line);
      return {
        line,
        quantity: quantity - unitsIn(own, line),
        total: minus(total, ...own.map((each) => each.total)),
        vat: minus(vat, ...own.map((each) => each.vat)),
      };
    },
  );
}

function withRefund(
  order: OrderSnapshot,
  lines: RefundedLine[],
  amount = sum(lines.map(({ total }) => total)),
): OrderSnapshot {
  const refund: OrderRefund = {
    id: randomUUID(),
    method: 'banktransfer',
    amount,
    state: 'completed',
    lines,
    returnId: null,
  };
  return changed(order, { refunds: [...order.refunds, refund] });
}

/** Refunds units at the price paid, as far as any are left. With none named, it returns an overpayment. */
export function refunded(order: OrderSnapshot, ...units: [RefundedLine['line'], number][]): OrderSnapshot {
  const lines = units.flatMap(([line, wanted]) => {
    const kept = keptLines(order).find((each) => each.line === line);
    const quantity = Math.min(wanted, kept?.quantity ?? 0);
    if (!kept || quantity <= 0) return [];
    const part = (amount: Bani): Bani => share(amount, quantity, kept.quantity);
    return [{ line, quantity, total: part(kept.total), vat: part(kept.vat) }];
  });
  return withRefund(order, lines, units.length > 0 ? undefined : toBani(50));
}

/** Takes an amount off all that is left of the order, or as much as that is. */
export function reduced(order: OrderSnapshot, amount: Bani): OrderSnapshot {
  const kept = keptLines(order);
  const shares = spreadTaxed(least(amount, sum(kept.map(({ total }) => total))), kept);
  return withRefund(
    order,
    shares.filter(({ total }) => total > 0).map((each) => ({ ...each, quantity: 0 })),
  );
}

/** The order with these units on its first line. A text is the serial of one that was sold. */
export function withUnits(order: OrderSnapshot, ...given: (string | Partial<OrderUnit>)[]): OrderSnapshot {
  const sold = { serial: null, state: 'sold', returnId: null, supplied: null } as const;
  const units = given.map((unit) => ({ ...sold, ...(typeof unit === 'string' ? { serial: unit } : unit) }));
  return changed(order, { lines: order.lines.map((line) => (line.line === 0 ? { ...line, units } : line)) });
}

export function sampleReturn(changes: Partial<OrderReturn> = {}): OrderReturn {
  return {
    id: '00000000-0000-4000-8000-000000000001',
    state: 'requested',
    basis: 'statutory',
    fullName: 'Test Buyer',
    lines: [{ line: 0, quantity: 1 }],
    reason: '',
    iban: null,
    ibanUnconfirmed: false,
    requestedAt: '2027-01-08T22:15:00.000Z',
    refundBy: '2027-01-25',
    note: '',
    ...changes,
  };
}

/** The order as a booked job with no slot, or as `changes` make it. */
export function withJob(order: OrderSnapshot, changes: Partial<Job> = {}): OrderSnapshot {
  const job: Job = {
    serviceId: 1,
    serviceName: { ro: 'Reparații PC', en: 'PC Repair' },
    imageUrl: null,
    state: 'scheduled',
    slot: null,
    slotRevision: 0,
    reminded: false,
    intake: null,
    quote: null,
    claim: null,
    timeline: [{ at: order.createdAt, state: 'scheduled', note: '' }],
    ...order.job,
    ...changes,
  };
  const atCounter = { deliveryMethod: null, paymentMethod: 'cash', shippingAddress: null } as const;
  return changed(order, { kind: 'service', payBy: null, job }, atCounter);
}
