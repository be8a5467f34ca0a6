import type { RouteObject } from '@rigshop/shell-api';
import { InvoicePortal } from './invoice-portal';
import { RepairLookup } from './repair-lookup';
import { WarrantyLookup } from './warranty-lookup';

export const lookupRoutes: RouteObject[] = [
  { path: '/invoices', Component: InvoicePortal },
  { path: '/warranty', Component: WarrantyLookup },
  { path: '/repair', Component: RepairLookup },
];
