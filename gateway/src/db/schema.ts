import type { Role } from '@rigshop/contracts/roles';
import type { Schema } from '@rigshop/service-kit/database';
import { column, nullable, table, type RowOf } from '@rigshop/service-kit/table';
import { Initial1798156800000 } from './migrations/initial';
import { onePasswordLink } from './migrations/one-password-link';
import { throttlePoints } from './migrations/throttle-points';

export const Staff = table('staff', {
  id: column.uuid({ primary: true }),
  email: column.text(),
  role: column.text<Role>(),
  /** Null until an invitation is taken up. */
  passwordHash: nullable(column.text()),
  twoStep: column.boolean(),
  /** Encrypted. It is there before `twoStep`, while it waits for its first code. */
  totpSecret: nullable(column.text()),
  /** The half-minute of the last code that was used. */
  totpStep: column.int(),
  recoveryHashes: column.texts(),
  lastSignIn: nullable(column.time()),
});
export type StaffRow = RowOf<typeof Staff>;

export const AuditLog = table('audit_log', {
  id: column.uuid({ primary: true }),
  staffId: column.uuid(),
  staffEmail: column.text(),
  action: column.text(),
  subject: column.text(),
  details: column.jsonb(),
  occurredAt: column.time(),
});
export type AuditRow = RowOf<typeof AuditLog>;

export const schema: Schema = {
  entities: [Staff, AuditLog],
  migrations: [Initial1798156800000, onePasswordLink, throttlePoints],
};
