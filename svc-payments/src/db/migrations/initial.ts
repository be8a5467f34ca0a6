import { EVENT_TABLES_V1 } from '@rigshop/service-kit/event-tables';
import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Initial1798156800000 implements MigrationInterface {
  name = 'Initial1798156800000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(EVENT_TABLES_V1);
    await runner.query(`
      CREATE TABLE installation (prefix text NOT NULL);
      INSERT INTO installation VALUES (upper(left(gen_random_uuid()::text, 6)));

      CREATE TABLE accounts (
        order_id text PRIMARY KEY,
        sequence int NOT NULL DEFAULT 0,
        closed_revision int NOT NULL DEFAULT 0,
        overdue_revision int,
        since timestamptz,
        due_at timestamptz
      );
      CREATE INDEX ON accounts (due_at) WHERE due_at IS NOT NULL;

      CREATE TABLE attempts (
        id uuid PRIMARY KEY,
        order_id text NOT NULL REFERENCES accounts,
        position int NOT NULL,
        order_revision int NOT NULL,
        provider text NOT NULL,
        method text NOT NULL,
        state text NOT NULL,
        revision int NOT NULL,
        closing boolean NOT NULL,
        amount bigint NOT NULL CHECK (amount > 0),
        charge jsonb NOT NULL,
        eur_per_ron double precision,
        reference text NOT NULL,
        provider_id text,
        url text,
        charge_id text,
        failure text,
        since timestamptz NOT NULL,
        due_at timestamptz,
        created_at timestamptz NOT NULL,
        UNIQUE (order_id, position),
        UNIQUE (provider_id, provider)
      );
      CREATE UNIQUE INDEX one_live_attempt ON attempts (order_id)
        WHERE state IN ('creating', 'open', 'capturing', 'pending');
      CREATE INDEX ON attempts (charge_id);
      CREATE INDEX ON attempts (due_at) WHERE due_at IS NOT NULL;

      CREATE TABLE refunds (
        id uuid PRIMARY KEY,
        order_id text NOT NULL REFERENCES accounts,
        position int NOT NULL,
        attempt_id uuid REFERENCES attempts,
        provider text,
        method text NOT NULL,
        amount bigint NOT NULL CHECK (amount >= 0),
        charge jsonb,
        lines jsonb NOT NULL,
        return_id uuid,
        state text NOT NULL,
        tries int NOT NULL,
        provider_id text,
        failure text,
        reference text NOT NULL,
        idempotency_key text,
        request_hash text NOT NULL,
        recorded_by text NOT NULL,
        since timestamptz NOT NULL,
        due_at timestamptz,
        created_at timestamptz NOT NULL,
        UNIQUE (order_id, position)
      );
      CREATE INDEX ON refunds (provider_id);
      CREATE INDEX ON refunds (due_at) WHERE due_at IS NOT NULL;

      CREATE TABLE ledger (
        id uuid PRIMARY KEY,
        order_id text NOT NULL REFERENCES accounts,
        position int NOT NULL,
        kind text NOT NULL CHECK (kind IN ('receipt', 'refund', 'correction')),
        method text NOT NULL,
        amount bigint NOT NULL CHECK (amount <> 0),
        charge jsonb,
        total_received bigint NOT NULL,
        total_refunded bigint NOT NULL CHECK (total_refunded BETWEEN 0 AND total_received),
        attempt_id uuid UNIQUE REFERENCES attempts,
        refund_id uuid REFERENCES refunds,
        corrects_id uuid UNIQUE REFERENCES ledger,
        reference text NOT NULL,
        fiscal_receipt text NOT NULL,
        idempotency_key text,
        request_hash text,
        recorded_by text NOT NULL,
        recorded_at timestamptz NOT NULL,
        UNIQUE (order_id, position),
        UNIQUE (order_id, idempotency_key)
      );
      CREATE INDEX ON ledger (recorded_at);

      CREATE TABLE alerts (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        order_id text NOT NULL REFERENCES accounts,
        cause text NOT NULL,
        kind text NOT NULL,
        detail text NOT NULL,
        raised_at timestamptz NOT NULL,
        dismissed boolean NOT NULL DEFAULT false,
        UNIQUE (order_id, cause)
      );
    `);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('The first migration cannot be undone'));
  }
}
