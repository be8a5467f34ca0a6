import { EVENT_TABLES_V1 } from '@rigshop/service-kit/event-tables';
import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Initial1798156800000 implements MigrationInterface {
  name = 'Initial1798156800000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(EVENT_TABLES_V1);
    await runner.query(`
      CREATE TABLE checkouts (
        id text PRIMARY KEY,
        stage text NOT NULL CHECK (stage IN ('draft', 'placing', 'placed', 'abandoned')),
        idempotency_key text UNIQUE,
        request_hash text NOT NULL,
        items_hash text,
        hold_sequence int NOT NULL,
        draft jsonb,
        due_at timestamptz,
        created_at timestamptz NOT NULL,
        CHECK ((due_at IS NOT NULL) = (stage IN ('draft', 'placing')))
      );
      CREATE INDEX ON checkouts (due_at) WHERE due_at IS NOT NULL;

      CREATE TABLE orders (
        id text PRIMARY KEY REFERENCES checkouts,
        revision int NOT NULL,
        hold_id text NOT NULL,
        details jsonb NOT NULL,
        pricing jsonb NOT NULL,
        payment_state text NOT NULL,
        fulfilment_state text NOT NULL,
        amount_paid bigint NOT NULL,
        was_paid boolean NOT NULL,
        payment_sequence int NOT NULL,
        courier text,
        tracking_number text,
        created_at timestamptz NOT NULL,
        status text NOT NULL,
        search_text text NOT NULL
      );
      CREATE INDEX ON orders (created_at DESC, id);

      CREATE TABLE contact_messages (
        id uuid PRIMARY KEY,
        name text NOT NULL,
        email text NOT NULL,
        subject text NOT NULL,
        message text NOT NULL,
        idempotency_key text NOT NULL UNIQUE,
        request_hash text NOT NULL,
        received_at timestamptz NOT NULL
      );
      CREATE INDEX ON contact_messages (received_at DESC, id);
    `);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('The first migration cannot be undone'));
  }
}
