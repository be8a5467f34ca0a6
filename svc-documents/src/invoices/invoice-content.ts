import type { Settings } from '@rigshop/contracts/catalog';
import type { ProformaReason } from '@rigshop/contracts/documents';
import type { OrderSnapshot, ReceiptMethod } from '@rigshop/contracts/orders';
import { isReverseCharged, listedLines } from '@rigshop/contracts/reverse-charge';
import { least, most, plus, share, splitVat, sum, type Bani } from '@rigshop/money';
import { dayOf, type Day } from '@rigshop/romania/calendar';
import { letterhead, placeOfDelivery, type Letterhead } from '../letterhead';
import { paidForSale } from '../orders/progress';
import { dueOnTerms } from './due-date';
import { addUp, saleLines, soldLineOf, vatCategoryOf, type Amounts, type InvoiceLine } from './invoice-lines';

export interface Correction {
  number: string;
  issuedAt: string;
  reason: 'refund' | 'reduction' | 'void' | 'billing';
}

/**
 * Everything that the HTML, the PDF, the XML and the CSV say, frozen: later changes to the order or the
 * settings never reach it.
 */
export interface InvoiceContent extends Letterhead, Amounts {
  kind: 'invoice' | 'storno' | 'proforma';
  /** An advance invoice, or a storno of one. */
  isAdvance?: true;
  number: string;
  issuedAt: string;
  /** The day of the payment or the dispatch, when that was before the day of issue. */
  chargeableOn: Day | null;
  /** Of a sale on terms that is not paid yet. */
  dueOn?: Day;
  proformaReason: ProformaReason | null;
  corrects: Correction | null;
  billingRevision: number;
  paymentRevision: number;
  bank: Settings['bank'];
  vatOnCollection: boolean;
  /** The owner's own mention. */
  note: string;
  paymentMethod: ReceiptMethod;
  paid: Bani;
  /** Empty for a sale at the till whose receipt's number was not noted. */
  fiscalReceipt: string | null;
  coupon: { code: string; discount: Bani } | null;
  lines: InvoiceLine[];
  /** The net of the goods that the law lists for reverse charge, where that is known. */
  listedNet?: Bani;
}

/** What the coupon took off these lines, whose prices already include it. */
function couponOn(order: OrderSnapshot, lines: InvoiceLine[]): InvoiceContent['coupon'] {
  const discount = sum(
    lines.map(({ line, quantity, reverseCharge }) => {
      const sold = soldLineOf(order, { line });
      const gross = sold ? share(sold.discount, quantity, sold.quantity) : 0;
      return reverseCharge ? splitVat(gross, order.delivery.vatRate ?? 0).net : gross;
    }),
  );
  return order.couponCode && discount > 0 ? { code: order.couponCode, discount } : null;
}

/** Unknown for an order from before its lines said what they are. A processor in a job is fitted, and so not listed. */
function listedNetOf(order: OrderSnapshot, lines: InvoiceLine[]): Bani | undefined {
  if (!order.pricedOn) return undefined;
  const { certain, unclear } = listedLines(order.lines);
  const listed = [...certain, ...unclear].filter(({ listedGoods }) => !order.job || listedGoods === 'device');
  return sum(lines.filter(({ line }) => listed.some((each) => each.line === line)).map(({ net }) => net));
}

function saleContent(
  order: OrderSnapshot,
  settings: Settings,
  lines: InvoiceLine[],
): Omit<InvoiceContent, 'kind' | 'number' | 'issuedAt'> {
  const amounts = addUp(lines);
  const deducted = addUp(lines.filter(({ advance }) => advance)).total;
  const head = letterhead(order, settings);
  // The register may know as a VAT payer a buyer who left out the RO.
  const cui = isReverseCharged(lines) ? head.buyer.cui.replace(/^(RO)?/, 'RO') : head.buyer.cui;
  return {
    ...head,
    buyer: { ...head.buyer, cui },
    ...placeOfDelivery(order, settings),
    ...amounts,
    lines,
    listedNet: listedNetOf(order, lines),
    chargeableOn: null,
    proformaReason: null,
    corrects: null,
    billingRevision: order.billingRevision,
    paymentRevision: order.paymentRevision,
    bank: settings.bank,
    note: settings.invoicing.note,
    vatOnCollection: settings.invoicing.vatOnCollection && lines.some((line) => vatCategoryOf(line) === 'S'),
    paymentMethod: order.paidBy ?? order.details.paymentMethod,
    paid: most(least(plus(paidForSale(order), deducted), amounts.total), 0),
    fiscalReceipt: order.fiscalReceipt ?? (order.details.atTill && order.wasPaid ? '' : null),
    coupon: couponOn(order, lines),
    ...dueOnTerms(order, amounts.total),
  };
}

export function proformaContent(
  order: OrderSnapshot,
  settings: Settings,
  proformaReason: ProformaReason,
): Omit<InvoiceContent, 'issuedAt'> {
  const content = saleContent(order, settings, saleLines(order));
  return { ...content, kind: 'proforma', number: `PF-${order.id}`, proformaReason };
}

interface FiscalDraft extends Pick<InvoiceContent, 'isAdvance'> {
  kind: 'invoice' | 'storno';
  lines: InvoiceLine[];
  /** The invoice that a storno reverses, or that a new invoice replaces. */
  corrects: { invoice: InvoiceContent; reason: Correction['reason'] } | null;
}

export interface Owed extends FiscalDraft {
  cause: string;
}

export interface Issued extends Pick<Owed, 'kind' | 'cause'> {
  content: InvoiceContent;
}

export function fiscalContent(
  {
    snapshot: order,
    ...times
  }: { snapshot: OrderSnapshot; chargeableAt: Date | null; receivedAt: Date | null },
  settings: Settings,
  { kind, lines, corrects, isAdvance }: FiscalDraft,
  { number, issuedAt }: Pick<InvoiceContent, 'number' | 'issuedAt'>,
): InvoiceContent {
  const content = {
    ...saleContent(order, settings, lines),
    kind,
    number,
    issuedAt,
    ...(isAdvance && { isAdvance }),
  };
  const chargeableAt = isAdvance ? times.receivedAt : times.chargeableAt;
  const chargeableOn = chargeableAt && dayOf(chargeableAt) < dayOf(issuedAt) ? dayOf(chargeableAt) : null;
  if (!corrects) return { ...content, chargeableOn };

  const { invoice, reason } = corrects;
  const reference = { number: invoice.number, issuedAt: invoice.issuedAt, reason };
  // The cash register's report keeps the sum from before an edit, so the pair that follows one is booked in full.
  const offReceipt = reason === 'billing' &&
    order.edits?.some(({ wasPaid }) => wasPaid) && { fiscalReceipt: null };
  if (kind === 'invoice') return { ...content, chargeableOn, corrects: reference, ...offReceipt };
  // A storno goes to whoever got the invoice, on that invoice's terms.
  const { buyer, deliveredTo, billingRevision, vatOnCollection, fiscalReceipt } = invoice;
  return {
    ...content,
    buyer,
    deliveredTo,
    billingRevision,
    vatOnCollection,
    fiscalReceipt,
    corrects: reference,
    ...offReceipt,
  };
}
