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
        counted_revision int NOT NULL DEFAULT 0,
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
        day date NOT NULL GENERATED ALWAYS AS ((recorded_at AT TIME ZONE 'Europe/Bucharest')::date) STORED,
        UNIQUE (order_id, position),
        UNIQUE (order_id, idempotency_key)
      );
      CREATE INDEX ON ledger (recorded_at);
      CREATE INDEX ON ledger (day) INCLUDE (amount, refund_id);
      CREATE INDEX ON ledger (amount, day) WHERE charge IS NULL;

      CREATE TABLE sale_lines (
        amount bigint NOT NULL,
        day date NOT NULL,
        item int NOT NULL,
        units int NOT NULL,
        order_id text NOT NULL
      );
      CREATE INDEX ON sale_lines (order_id);
      CREATE INDEX ON sale_lines (day) INCLUDE (units, amount) WHERE item = 0;
      CREATE INDEX ON sale_lines (day) INCLUDE (item, units, amount) WHERE item <> 0;

      CREATE TABLE sale_items (item int PRIMARY KEY, name jsonb NOT NULL, named_at timestamptz NOT NULL);

      CREATE TABLE statements (
        id uuid PRIMARY KEY,
        name text NOT NULL,
        bank text NOT NULL,
        columns jsonb,
        first_day text NOT NULL,
        last_day text NOT NULL,
        added int NOT NULL,
        known int NOT NULL,
        debits int NOT NULL,
        foreign_credits int NOT NULL,
        uploaded_by text NOT NULL,
        uploaded_at timestamptz NOT NULL
      );

      CREATE TABLE bank_credits (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        position bigint GENERATED ALWAYS AS IDENTITY,
        statement_id uuid NOT NULL REFERENCES statements,
        amount bigint NOT NULL CHECK (amount > 0),
        state text NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'settled', 'ignored')),
        search_text text COLLATE "C" NOT NULL,
        day text NOT NULL,
        payer text NOT NULL,
        details text NOT NULL,
        reference text NOT NULL,
        numbers text[] NOT NULL,
        caution text,
        decided_by text
      );
      CREATE INDEX ON bank_credits (day, position);
      CREATE INDEX ON bank_credits (state, day, position);

      CREATE TABLE credit_parts (
        payment_id uuid PRIMARY KEY REFERENCES ledger,
        credit_id uuid NOT NULL REFERENCES bank_credits,
        order_id text NOT NULL,
        amount bigint NOT NULL,
        linked boolean NOT NULL
      );
      CREATE INDEX ON credit_parts (credit_id);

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
