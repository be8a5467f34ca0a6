import type { AuditEntry, StaffMember } from '@rigshop/contracts/gateway';
import type { Schema } from '@rigshop/service-kit/database';
import { EntitySchema } from 'typeorm';
import { Initial1798156800000 } from './migrations/initial';

export const Staff = new EntitySchema<StaffMember & { passwordHash: string }>({
  name: 'staff',
  columns: {
    id: { type: 'uuid', primary: true },
    email: { type: 'text' },
    role: { type: 'text' },
    passwordHash: { type: 'text', name: 'password_hash' },
  },
});

export interface AuditRow extends Omit<AuditEntry, 'details'> {
  id: string;
  details: object;
  occurredAt: Date;
}

export const AuditLog = new EntitySchema<AuditRow>({
  name: 'audit_log',
  columns: {
    id: { type: 'uuid', primary: true },
    staffId: { type: 'uuid', name: 'staff_id' },
    staffEmail: { type: 'text', name: 'staff_email' },
    action: { type: 'text' },
    subject: { type: 'text' },
    details: { type: 'jsonb' },
    occurredAt: { type: 'timestamptz', name: 'occurred_at' },
  },
});

export const schema: Schema = { entities: [Staff, AuditLog], migrations: [Initial1798156800000] };
