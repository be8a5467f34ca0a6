import type { RouteObject } from '@rigshop/shell-api';
import { AccountPage } from './account-page';
import { AuditPage } from '../audit/audit-page';
import { PrivacyPage } from './privacy-page';
import { StaffPage } from './staff-page';

export const staffRoutes: RouteObject[] = [
  { path: 'staff', Component: StaffPage },
  { path: 'staff/audit', Component: AuditPage },
  { path: 'account', Component: AccountPage },
  { path: 'privacy', Component: PrivacyPage },
];
