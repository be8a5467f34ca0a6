export const ROLES = ['owner', 'clerk', 'technician'] as const;
export type Role = (typeof ROLES)[number];

const TECHNICIAN_AND_CLERK = [
  'account.manage',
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

const OWNER = [
  'accounting.manage',
  'audit.read',
  'bank.manage',
  'catalog.edit',
  'coupons.edit',
  'privacy.manage',
  'problems.manage',
  'sales.read',
  'settings.edit',
  'staff.manage',
] as const;

const ALL = [...TECHNICIAN_AND_CLERK, ...CLERK, ...TECHNICIAN, ...OWNER];
export type Permission = (typeof ALL)[number];

const PERMISSIONS: Record<Role, Permission[]> = {
  owner: ALL,
  clerk: [...TECHNICIAN_AND_CLERK, ...CLERK],
  technician: [...TECHNICIAN_AND_CLERK, ...TECHNICIAN],
};

/** What names no permission is the owner's alone. */
export function hasPermission(role: Role, permission: Permission | undefined): boolean {
  return permission ? PERMISSIONS[role].includes(permission) : role === 'owner';
}
