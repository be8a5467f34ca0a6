export const ROLES = ['owner', 'clerk', 'technician', 'accountant'] as const;
export type Role = (typeof ROLES)[number];

const EVERYONE = ['account.manage'] as const;

const TECHNICIAN_AND_CLERK = [
  'catalog.list',
  'jobs.manage',
  // One order, by its number. Searching them all is part of managing them.
  'orders.read',
  'orders.note',
] as const;

const CLERK = [
  'catalog.read',
  'coupons.read',
  'documents.manage',
  'messages.answer',
  'orders.manage',
  'payments.manage',
  'stock.move',
] as const;

const TECHNICIAN = ['licenseKeys.read'] as const;

const CLERK_AND_ACCOUNTANT = [
  // Writing in it, and closing a day, is `payments.manage`.
  'cashBook.read',
  // The lists and PDFs of issued documents. Making or mailing one is `documents.manage`.
  'documents.read',
] as const;

const ACCOUNTANT = [
  // XMLs, sealed ZIPs, received invoices, the ledger and the month's exports.
  'accounting.read',
  // What goods cost: the value of the stock, and receipts with their amounts.
  'costs.read',
] as const;

const OWNER = [
  'accounting.manage',
  'audit.read',
  'bank.manage',
  // Suppliers, their prices, purchase orders and the cost of a receipt.
  'buying.manage',
  'catalog.edit',
  'coupons.edit',
  // Any price or reduction, beyond a clerk's limit.
  'prices.override',
  'privacy.manage',
  'problems.manage',
  'sales.read',
  'settings.edit',
  'staff.manage',
  // A company's days to pay and its credit limit.
  'terms.manage',
] as const;

const ALL = [
  ...EVERYONE,
  ...TECHNICIAN_AND_CLERK,
  ...CLERK,
  ...TECHNICIAN,
  ...CLERK_AND_ACCOUNTANT,
  ...ACCOUNTANT,
  ...OWNER,
];
export type Permission = (typeof ALL)[number];

const PERMISSIONS: Record<Role, Permission[]> = {
  owner: ALL,
  clerk: [...EVERYONE, ...TECHNICIAN_AND_CLERK, ...CLERK, ...CLERK_AND_ACCOUNTANT],
  technician: [...EVERYONE, ...TECHNICIAN_AND_CLERK, ...TECHNICIAN],
  accountant: [...EVERYONE, ...CLERK_AND_ACCOUNTANT, ...ACCOUNTANT],
};

/** What names no permission is the owner's alone. */
export function hasPermission(role: Role, permission: Permission | undefined): boolean {
  return permission ? PERMISSIONS[role].includes(permission) : role === 'owner';
}
