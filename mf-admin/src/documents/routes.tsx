import type { RouteObject } from '@rigshop/shell-api';
import { AccountingPage } from './accounting-page';
import { InvoicesPage } from './invoices-page';
import { WarrantiesPage } from './warranties-page';

export const documentRoutes: RouteObject[] = [
  { path: 'invoices', Component: InvoicesPage },
  { path: 'warranties', Component: WarrantiesPage },
  { path: 'accounting', Component: AccountingPage },
];
