import { namesPayer } from '@rigshop/contracts/names';
import { type OrderSnapshot } from '@rigshop/contracts/orders';
import { isVoid, reductionIn } from '@rigshop/contracts/order-rules';
import { canBeBilled } from '../letterhead';
import { isChargeable } from '../orders/progress';
import { nextOfAdvances, settlingAdvances, withoutAdvances } from './advances';
import { currentInvoice } from './find-invoices';
import type { Correction, InvoiceContent, Issued, Owed } from './invoice-content';
import {
  linesAfter,
  negated,
  reductionLines,
  refundedPart,
  saleLines,
  remainingLines,
  soldLineOf,
  type InvoiceLine,
} from './invoice-lines';

/** The order went into reverse charge or out of it. Its price changes only while no refund has touched it. */
function isRetaxed(order: OrderSnapshot, { lines }: InvoiceContent): boolean {
  return lines.some((line) => line.reverseCharge !== soldLineOf(order, line)?.reverseCharge);
}

/** What the order now sells, less the refunds that have had their stornos. */
function uncreditedLines(order: OrderSnapshot, issued: Issued[]): InvoiceLine[] {
  return linesAfter(
    order,
    order.refunds.filter(({ id }) => issued.some(({ cause }) => cause === id)),
  );
}

/** An edit has left the order with other lines or sums than these. */
function isEdited(order: OrderSnapshot, issued: Issued[], invoiced: InvoiceLine[]): boolean {
  const sums = (lines: InvoiceLine[]): string =>
    lines
      .map(({ line, quantity, total, vat }) => [line, quantity, total, vat].join())
      .toSorted()
      .join(' ');
  return order.edits !== undefined && sums(uncreditedLines(order, issued)) !== sums(invoiced);
}

/** The next document of the sale itself, which knows nothing of advances. */
function nextOfSale(order: OrderSnapshot, issued: Issued[]): Owed | null {
  const invoice = issued.findLast(({ kind }) => kind === 'invoice')?.content;
  if (!invoice) {
    if (!canBeBilled(order) || !isChargeable(order)) return null;
    return { kind: 'invoice', cause: 'sale', lines: saleLines(order), corrects: null };
  }

  const last = issued.at(-1);
  if (last?.kind === 'storno' && last.content.corrects?.reason === 'billing') {
    if (!namesPayer(order.details) || !isChargeable(order)) return null;
    const lines = uncreditedLines(order, issued);
    return { kind: 'invoice', cause: last.cause, lines, corrects: { invoice, reason: 'billing' } };
  }

  const remaining = remainingLines(issued.flatMap(({ content }) => content.lines));
  if (remaining.length === 0) return null;
  const storno = (cause: string, reason: Correction['reason'], lines: InvoiceLine[]): Owed => ({
    kind: 'storno',
    cause,
    lines: negated(lines),
    corrects: { invoice, reason },
  });

  if (order.paymentRevision > invoice.paymentRevision)
    return storno(`payment-${order.paymentRevision}`, 'billing', remaining);
  if (isEdited(order, issued, remaining))
    return isVoid(order)
      ? storno('void', 'void', remaining)
      : storno(`edit-${order.revision}`, 'billing', remaining);
  if (isRetaxed(order, invoice)) return storno(`billing-${order.billingRevision}`, 'billing', remaining);
  for (const refund of order.refunds) {
    const lines = issued.some(({ cause }) => cause === refund.id)
      ? []
      : refundedPart(remaining, refund.lines);
    if (lines.length === 0) continue;
    return reductionIn(refund.lines) > 0
      ? storno(refund.id, 'reduction', reductionLines(lines))
      : storno(refund.id, 'refund', lines);
  }
  if (isVoid(order)) return storno('void', 'void', remaining);
  if (order.billingRevision > invoice.billingRevision && canBeBilled(order))
    return storno(`billing-${order.billingRevision}`, 'billing', remaining);
  return null;
}

/** The next document that an order lacks, given those that it has, oldest first. */
export function nextOwed(order: OrderSnapshot, issued: Issued[], skipsAdvances = false): Owed | null {
  const owed = nextOfSale(order, withoutAdvances(issued));
  if (owed) return settlingAdvances(order, issued, owed);
  return skipsAdvances || currentInvoice(issued) ? null : nextOfAdvances(order, issued);
}
