import { EVENT_TABLES_V1 } from '@rigshop/service-kit/event-tables';
import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Initial1798156800000 implements MigrationInterface {
  name = 'Initial1798156800000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(EVENT_TABLES_V1);
    await runner.query(`
      CREATE TABLE accounts (order_id text PRIMARY KEY, order_total bigint NOT NULL);

      CREATE TABLE ledger (
        id uuid PRIMARY KEY,
        order_id text NOT NULL REFERENCES accounts,
        sequence int NOT NULL,
        method text NOT NULL,
        amount bigint NOT NULL CHECK (amount <> 0),
        total_received bigint NOT NULL CHECK (total_received >= 0),
        reference text NOT NULL,
        idempotency_key text,
        request_hash text NOT NULL,
        recorded_by text NOT NULL,
        recorded_at timestamptz NOT NULL,
        UNIQUE (order_id, sequence),
        UNIQUE (order_id, idempotency_key)
      );
    `);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('The first migration cannot be undone'));
  }
}
