import type { ReceiptMethod } from '@rigshop/contracts/payments';
import type { Bani } from '@rigshop/money';
import type { Schema } from '@rigshop/service-kit/database';
import { EntitySchema } from 'typeorm';
import { Initial1798156800000 } from './migrations/initial';

/** Rows are only ever added. */
export interface LedgerRow {
  id: string;
  orderId: string;
  sequence: number;
  method: ReceiptMethod;
  amount: Bani;
  totalReceived: Bani;
  reference: string;
  idempotencyKey: string | null;
  requestHash: string;
  recordedBy: string;
  recordedAt: Date;
}

export const Ledger = new EntitySchema<LedgerRow>({
  name: 'ledger',
  columns: {
    id: { type: 'uuid', primary: true },
    orderId: { type: 'text', name: 'order_id' },
    sequence: { type: 'int' },
    method: { type: 'text' },
    amount: { type: 'bigint' },
    totalReceived: { type: 'bigint', name: 'total_received' },
    reference: { type: 'text' },
    idempotencyKey: { type: 'text', name: 'idempotency_key', nullable: true },
    requestHash: { type: 'text', name: 'request_hash' },
    recordedBy: { type: 'text', name: 'recorded_by' },
    recordedAt: { type: 'timestamptz', name: 'recorded_at' },
  },
});

export const schema: Schema = { entities: [Ledger], migrations: [Initial1798156800000] };
