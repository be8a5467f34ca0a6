import type { PurchaseSnapshot } from '@rigshop/contracts/catalog';
import { column, nullable, table } from '@rigshop/service-kit/table';
import type { About } from '../about';

export const PURCHASE_ORDER = 'purchase_order';

export function aboutPurchaseOrder(id: number): About {
  return { about: PURCHASE_ORDER, aboutId: String(id) };
}

/** The newest word of the catalog on each purchase order. */
export const PurchaseOrderCopies = table('purchase_order_copies', {
  id: column.int({ primary: true }),
  revision: column.int(),
  snapshot: column.jsonb<PurchaseSnapshot>(),
  /** As it was last printed. */
  documentId: nullable(column.uuid()),
});
