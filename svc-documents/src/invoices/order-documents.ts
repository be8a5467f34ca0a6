import type { Settings } from '@rigshop/contracts/catalog';
import type { FiscalDocument, OrderDocuments, ProformaReason } from '@rigshop/contracts/documents';
import { sellsNothing } from '@rigshop/contracts/order-rules';
import { toRon } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { aboutOrder } from '../about';
import type { OrderCopy } from '../db/order-copies';
import type { DocumentRow, FiscalRow } from '../db/schema';
import { canBeBilled } from '../letterhead';
import { isChargeable, isFreeJob } from '../orders/progress';
import { keepVersion } from '../pdf/keep-version';
import { buyerHasCertificate } from '../warranties/cover';
import { fiscalDocumentsOf, currentInvoice } from './find-invoices';
import { proformaContent } from './invoice-content';

/** Why an order has no invoice. Null when nothing is sold, so that it has no proforma either. */
function whyNoInvoice({ snapshot, invoicedElsewhere }: OrderCopy, settings: Settings): ProformaReason | null {
  if (sellsNothing(snapshot) || isFreeJob(snapshot)) return null;
  if (invoicedElsewhere) return 'invoiced_elsewhere';
  if (!isChargeable(snapshot))
    return settings.invoicing.invoicedElsewhere ? 'invoiced_elsewhere' : 'not_paid';
  // An invoice commits with the revision that owes it, so nothing else can be missing.
  return canBeBilled(snapshot) ? 'no_seller' : 'no_billing_address';
}

export function fiscalView({ id, kind, content }: FiscalRow): FiscalDocument {
  return {
    id,
    kind,
    isAdvance: !!content.isAdvance,
    number: content.number,
    issuedAt: content.issuedAt,
    total: toRon(content.total),
  };
}

export async function orderDocuments(sql: Sql, copy: OrderCopy, settings: Settings): Promise<OrderDocuments> {
  const documents = await fiscalDocumentsOf(sql, copy.id);
  const invoice = currentInvoice(documents);
  return {
    invoice: invoice ? fiscalView(invoice) : null,
    proformaReason: invoice ? null : whyNoInvoice(copy, settings),
    documents: documents.map(fiscalView),
    hasWarranty: buyerHasCertificate(copy),
  };
}

export async function invoiceOrProforma(
  sql: Sql,
  copy: OrderCopy,
  settings: Settings,
  now: Date,
): Promise<DocumentRow> {
  const invoice = currentInvoice(await fiscalDocumentsOf(sql, copy.id));
  if (invoice) return invoice;
  const reason = whyNoInvoice(copy, settings);
  if (isFreeJob(copy.snapshot))
    throw new ApiError(404, 'no_invoice', 'This job costs nothing, so it has no invoice');
  if (!reason)
    throw new ApiError(
      409,
      'order_cancelled',
      'This order was cancelled or withdrawn from before it was invoiced',
    );
  return keepVersion(sql, aboutOrder(copy.id), proformaContent(copy.snapshot, settings, reason), now);
}
