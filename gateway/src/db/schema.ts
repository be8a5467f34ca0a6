import type { AuditEntry, StaffMember } from '@rigshop/contracts/gateway';
import type { Schema } from '@rigshop/service-kit/database';
import { EntitySchema } from 'typeorm';
import { Initial1798156800000 } from './migrations/initial';
import { OnePasswordLink1798594290737 } from './migrations/one-password-link';
import { ThrottlePoints1798607400000 } from './migrations/throttle-points';

export interface StaffRow extends StaffMember {
  /** Null until an invitation is taken up. */
  passwordHash: string | null;
  twoStep: boolean;
  /** Encrypted. It is there before `twoStep`, while it waits for its first code. */
  totpSecret: string | null;
  /** The half-minute of the last code that was used. */
  totpStep: number;
  recoveryHashes: string[];
  lastSignIn: Date | null;
}

export const Staff = new EntitySchema<StaffRow>({
  name: 'staff',
  columns: {
    id: { type: 'uuid', primary: true },
    email: { type: 'text' },
    role: { type: 'text' },
    passwordHash: { type: 'text', name: 'password_hash', nullable: true },
    twoStep: { type: 'boolean', name: 'two_step' },
    totpSecret: { type: 'text', name: 'totp_secret', nullable: true },
    totpStep: { type: 'int', name: 'totp_step' },
    recoveryHashes: { type: 'text', array: true, name: 'recovery_hashes' },
    lastSignIn: { type: 'timestamptz', name: 'last_sign_in', nullable: true },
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

export const schema: Schema = {
  entities: [Staff, AuditLog],
  migrations: [Initial1798156800000, OnePasswordLink1798594290737, ThrottlePoints1798607400000],
};
