import type { GoodsReceipt, ReceiptCosts, ReceiptHeading, Settings } from '@rigshop/contracts/catalog';
import { notFound } from '@rigshop/service-kit/errors';
import { issuerOf, type Issuer } from '../letterhead';

export interface NirContent
  extends
    Issuer,
    Omit<ReceiptHeading, 'company'>,
    Pick<GoodsReceipt, 'number' | 'receivedAt' | 'staffEmail' | 'note' | 'isPartial'> {
  kind: 'goods_receipt';
  issuedAt: string;
  lines: Omit<GoodsReceipt['lines'][number], 'isInvoiced'>[];
  purchaseOrders: string[];
  reversal: (NonNullable<GoodsReceipt['reversal']> & { number: string }) | null;
  /** It is the reversal's own document, and not the receipt's. */
  isReversal: boolean;
  /** Null on a clerk's copy. */
  costs: ReceiptCosts | null;
}

export function nirContent(
  { heading, receipt }: { heading: ReceiptHeading; receipt: GoodsReceipt },
  { costs, isReversal }: Pick<NirContent, 'costs' | 'isReversal'>,
  settings: Settings,
): Omit<NirContent, 'issuedAt'> {
  const { number, receivedAt, staffEmail, note, isPartial, reversal, reversalNumber } = receipt;
  if (isReversal && !reversal) throw notFound('Reversal');
  return {
    ...issuerOf({ ...settings, company: heading.company }, 'ro'),
    kind: 'goods_receipt',
    supplier: heading.supplier,
    document: heading.document,
    number,
    receivedAt,
    staffEmail,
    note,
    isPartial,
    lines: receipt.lines.map(({ isInvoiced: _isInvoiced, ...line }) => line),
    purchaseOrders: receipt.purchaseOrders.map((order) => order.number),
    reversal: reversal && { ...reversal, number: reversalNumber ?? '' },
    isReversal,
    costs,
  };
}
