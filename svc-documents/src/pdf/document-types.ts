import { cashBookType } from '../cash-book/sheets';
import { nirType } from '../goods-receipts/view';
import { invoiceType } from '../invoices/invoice-view';
import { packingSlip } from '../packing/slip-view';
import { purchaseOrderType } from '../purchase-orders/view';
import { salesQuoteType } from '../sales-quotes/view';
import { stocktakeType } from '../stocktakes/view';
import { claimNote } from '../supplier-claims/note';
import { certificate } from '../warranties/certificate-view';
import { intakeSheet } from '../workshop/intake-sheet';
import type { DocumentContent } from './document-content';
import type { DocumentType } from './document-type';

export const DOCUMENT_TYPES: Record<DocumentContent['kind'], DocumentType<DocumentContent>> = {
  invoice: invoiceType('Invoice'),
  storno: invoiceType('Storno'),
  proforma: { ...invoiceType('Proforma'), temporary: true },
  warranty: certificate,
  packing_slip: packingSlip,
  stocktake: stocktakeType,
  cash_book: cashBookType,
  supplier_claim: claimNote,
  purchase_order: purchaseOrderType,
  sales_quote: salesQuoteType,
  goods_receipt: nirType,
  intake_sheet: intakeSheet,
};

/** Without its extension. */
export function fileName(content: DocumentContent): string {
  return DOCUMENT_TYPES[content.kind].fileName(content);
}
