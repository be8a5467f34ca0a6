import { EVENT_TABLES_V1 } from '@rigshop/service-kit/event-tables';
import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Initial1798156800000 implements MigrationInterface {
  name = 'Initial1798156800000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(EVENT_TABLES_V1);
    await runner.query(`
      CREATE TABLE order_copies (
        id text PRIMARY KEY,
        revision int NOT NULL,
        snapshot jsonb NOT NULL,
        awaits_seller boolean NOT NULL DEFAULT false
      );
      CREATE INDEX ON order_copies (id) WHERE awaits_seller;

      CREATE TABLE invoice_counters (series text PRIMARY KEY, last_number int NOT NULL);

      CREATE TABLE documents (
        id uuid PRIMARY KEY,
        order_id text NOT NULL REFERENCES order_copies,
        kind text NOT NULL,
        cause text NOT NULL,
        series text,
        number int,
        content jsonb NOT NULL,
        pdf bytea,
        due_at timestamptz,
        UNIQUE (order_id, kind, cause),
        UNIQUE (series, number),
        CHECK (kind <> 'invoice' OR (series IS NOT NULL AND number IS NOT NULL))
      );
      CREATE INDEX ON documents (due_at) WHERE due_at IS NOT NULL;

      CREATE TABLE mails (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        order_id text REFERENCES order_copies,
        message jsonb CHECK ((message IS NULL) <> (order_id IS NULL)),
        kind text NOT NULL,
        cause text NOT NULL DEFAULT 'order',
        document_id uuid REFERENCES documents,
        state text NOT NULL DEFAULT 'pending' CHECK (state IN ('pending', 'sent', 'refused')),
        attempts int NOT NULL DEFAULT 0,
        last_error text,
        due_at timestamptz,
        sent_at timestamptz,
        UNIQUE (order_id, kind, cause)
      );
      CREATE INDEX ON mails (due_at) WHERE due_at IS NOT NULL;
    `);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('The first migration cannot be undone'));
  }
}
