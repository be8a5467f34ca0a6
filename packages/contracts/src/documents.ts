import { filingRoutes } from './documents/filing';
import { invoiceRoutes } from './documents/invoices';
import { mailRoutes } from './documents/mails';
import { warrantyRoutes } from './documents/warranties';
import { jobDocumentRoutes } from './documents/workshop';

export * from './documents/accounting';
export * from './documents/anaf';
export * from './documents/cash-book';
export * from './documents/filing';
export * from './documents/goods-receipts';
export * from './documents/invoices';
export * from './documents/mails';
export * from './documents/purchase-orders';
export * from './documents/received';
export * from './documents/sales-quotes';
export * from './documents/stocktakes';
export * from './documents/supplier-claims';
export * from './documents/supplier-invoice';
export * from './documents/warranties';

export const documentRoutes = {
  ...invoiceRoutes,
  ...filingRoutes,
  ...warrantyRoutes,
  ...mailRoutes,
  ...jobDocumentRoutes,
};
