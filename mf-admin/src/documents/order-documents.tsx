import type { AdminOrder } from '@rigshop/contracts/orders';
import { InvoicePanel } from '@rigshop/ui/invoice-panel';
import type { ReactNode } from 'react';

export function OrderDocuments({ order }: { order: AdminOrder }): ReactNode {
  return <InvoicePanel order={order} />;
}
