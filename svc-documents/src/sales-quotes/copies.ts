import type { SalesQuoteSnapshot } from '@rigshop/contracts/orders';
import { column, nullable, table } from '@rigshop/service-kit/table';
import type { About } from '../about';

export const SALES_QUOTE = 'sales_quote';

export function aboutSalesQuote(id: number): About {
  return { about: SALES_QUOTE, aboutId: String(id) };
}

/** The newest word of svc-orders on each sales quote. */
export const SalesQuoteCopies = table('sales_quote_copies', {
  id: column.int({ primary: true }),
  revision: column.int(),
  snapshot: column.jsonb<SalesQuoteSnapshot>(),
  /** Of the version that `documentId` prints. */
  pdfKey: nullable(column.uuid()),
  documentId: nullable(column.uuid()),
});
