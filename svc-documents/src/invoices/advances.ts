import { sellsNothing } from '@rigshop/contracts/order-rules';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { balanceOf, minus, most, type Bani } from '@rigshop/money';
import { isDeepStrictEqual } from 'node:util';
import { billedParty, canBeBilled, type Letterhead } from '../letterhead';
import { isChargeable } from '../orders/progress';
import { fitAdvances, newAdvanceLines, standingLines } from './advance-lines';
import type { Correction, InvoiceContent, Issued, Owed } from './invoice-content';
import { addUp, linesAfter, negated, type InvoiceLine } from './invoice-lines';

const isAdvanceLine = ({ line }: InvoiceLine): boolean => line === 'advance';

/** The money that is held towards the order's price. A surplus is not, and nor is what the till takes. */
export function heldInAdvance(order: OrderSnapshot): Bani {
  if (sellsNothing(order) || order.details.atTill) return 0;
  const { held, surplus } = balanceOf(order.total, order.amountPaid, order.refunds);
  return most(minus(held, surplus), 0);
}

/** The documents as they would be had there been no advance. */
export function withoutAdvances(issued: Issued[]): Issued[] {
  return issued
    .filter(({ content }) => !content.isAdvance)
    .map((document) => {
      const lines = document.content.lines.filter((line) => !isAdvanceLine(line));
      return { ...document, content: { ...document.content, ...addUp(lines), lines } };
    });
}

/** Under reverse charge a document adds the RO that the buyer left out. */
const identityOf = ({ name, cui, registerNumber, address }: Letterhead['buyer']): unknown[] => [
  name,
  cui.replace(/^RO/, ''),
  registerNumber,
  address,
];

function isForOtherPayer(order: OrderSnapshot, { billingRevision, buyer }: InvoiceContent): boolean {
  if (order.billingRevision <= billingRevision || !canBeBilled(order)) return false;
  return !isDeepStrictEqual(identityOf(buyer), identityOf(billedParty(order.details)));
}

interface Advance {
  invoice: InvoiceContent;
  lines: InvoiceLine[];
}

/** Those that no storno and no final invoice has wholly reversed, oldest first. */
function standingAdvances(issued: Issued[]): Advance[] {
  const all = issued.flatMap(({ content }) => content.lines);
  return issued
    .filter(({ kind, content }) => kind === 'invoice' && content.isAdvance)
    .map(({ content }) => ({ invoice: content, lines: standingLines(content, all) }))
    .filter(({ lines }) => lines.length > 0);
}

const linesOf = (advances: Advance[]): InvoiceLine[] => advances.flatMap(({ lines }) => lines);
const causeAfter = (issued: Issued[]): string => `advance-${issued.length + 1}`;

/** Money goes back for a sale that is off, or whose price fell below the advance. For any other cause none moves. */
function whyReversed(order: OrderSnapshot): Correction['reason'] {
  if (sellsNothing(order)) return 'void';
  return order.amountPaid > order.total ? 'refund' : 'billing';
}

/** The storno of an advance that is for another payer, or that the sale or the money no longer has room for. */
function reverseExcess(
  order: OrderSnapshot,
  issued: Issued[],
  sale: InvoiceLine[],
  limit: Bani,
): Owed | null {
  const storno = (invoice: InvoiceContent, reason: Correction['reason'], lines: InvoiceLine[]): Owed => ({
    kind: 'storno',
    cause: causeAfter(issued),
    lines: negated(lines),
    corrects: { invoice, reason },
    isAdvance: true,
  });
  const advances = standingAdvances(issued);
  const misaddressed = advances.find(({ invoice }) => isForOtherPayer(order, invoice));
  if (misaddressed)
    return storno(misaddressed.invoice, sellsNothing(order) ? 'void' : 'billing', misaddressed.lines);

  // When one advance is exactly what is too much, it is the one whose receipt was corrected.
  const tooMuch = minus(addUp(linesOf(advances)).total, limit);
  const mistaken = advances.findLast(({ lines }) => addUp(lines).total === tooMuch);
  const inTurn = [...linesOf(advances.filter((each) => each !== mistaken)), ...(mistaken?.lines ?? [])];
  const { excess } = fitAdvances(inTurn, sale, limit);
  for (const { invoice } of advances) {
    const lines = excess.filter(({ advance }) => advance?.number === invoice.number);
    if (lines.length > 0) return storno(invoice, whyReversed(order), lines);
  }
  return null;
}

/** While no final invoice stands, the advances follow the money that is held. */
export function nextOfAdvances(order: OrderSnapshot, issued: Issued[]): Owed | null {
  const [sale, held] = [linesAfter(order, order.refunds), heldInAdvance(order)];
  const storno = reverseExcess(order, issued, sale, held);
  if (storno || isChargeable(order) || !canBeBilled(order)) return storno;
  const earlier = linesOf(standingAdvances(issued));
  const lines = newAdvanceLines(order.id, minus(held, addUp(earlier).total), sale, earlier);
  return lines.length > 0
    ? { kind: 'invoice', cause: causeAfter(issued), lines, corrects: null, isAdvance: true }
    : null;
}

/**
 * A final invoice reverses the advances, after a storno of any that it cannot. When it is itself reversed, to be issued
 * anew, they stand again. Any other storno is of goods alone: the advances have become part of their price.
 */
export function settlingAdvances(order: OrderSnapshot, issued: Issued[], owed: Owed): Owed {
  const { kind, lines, corrects } = owed;
  if (kind === 'invoice') {
    const deducted = negated(linesOf(standingAdvances(issued)));
    return (
      reverseExcess(order, issued, lines, order.amountPaid) ?? { ...owed, lines: [...lines, ...deducted] }
    );
  }
  if (corrects?.reason !== 'billing') return owed;
  const final = issued.find(({ content }) => content.number === corrects.invoice.number);
  const [deducted, goods] = [negated(final?.content.lines.filter(isAdvanceLine) ?? []), negated(lines)];
  return { ...owed, lines: [...lines, ...fitAdvances(deducted, goods, addUp(goods).total).kept] };
}
