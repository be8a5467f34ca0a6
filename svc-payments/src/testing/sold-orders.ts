import type { OrderLine, OrderSnapshot } from '@rigshop/contracts/orders';
import { sampleOrder } from '@rigshop/infra/testing/samples';
import { splitVat, toBani } from '@rigshop/money';

const sample = sampleOrder('41234567');

/** `total` is in lei, with VAT at 21%. */
export function soldLine(line: number, id: number, quantity: number, total: number): OrderLine {
  const amounts = { total: toBani(total), vat: splitVat(toBani(total), 21).vat };
  return { ...(sample.lines[0] as OrderLine), line, id, quantity, ...amounts };
}

/** Delivered for 60.50 lei, just after midnight on 1 February in Bucharest. */
export function deliveredOrder(changes: Partial<OrderSnapshot>): OrderSnapshot {
  const delivery = { total: toBani(60.5), vatRate: 21, vat: toBani(10.5) };
  return {
    ...sample,
    fulfilmentState: 'delivered',
    leftAt: '2027-01-31T22:30:00.000Z',
    delivery,
    ...changes,
  };
}
