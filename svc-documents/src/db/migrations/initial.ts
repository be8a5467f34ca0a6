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
        policies jsonb NOT NULL,
        chargeable_at timestamptz,
        waits boolean NOT NULL DEFAULT false,
        invoiced_elsewhere boolean NOT NULL DEFAULT false,
        -- The corrected address that an invoice needs for e-Factura, once its customer is erased.
        filing_address jsonb,
        warranty_months int
      );
      CREATE INDEX ON order_copies (chargeable_at) WHERE waits;

      CREATE TABLE invoice_counters (
        series text PRIMARY KEY,
        last_number int NOT NULL,
        last_issued_at timestamptz NOT NULL
      );

      -- Numbers that were issued after the backup from which this database was restored.
      CREATE TABLE lost_numbers (series text NOT NULL, first int NOT NULL, last int NOT NULL CHECK (last >= first));

      CREATE TABLE documents (
        id uuid PRIMARY KEY,
        position bigint GENERATED ALWAYS AS IDENTITY,
        order_id text NOT NULL REFERENCES order_copies,
        kind text NOT NULL CHECK (kind IN ('invoice', 'storno', 'proforma', 'warranty', 'packing_slip', 'intake_sheet')),
        cause text NOT NULL,
        series text,
        number int,
        issued_at timestamptz NOT NULL,
        content jsonb NOT NULL,
        pdf bytea,
        due_at timestamptz,
        traceparent text DEFAULT nullif(current_setting('rigshop.traceparent', true), ''),
        file_by text,
        filed_at timestamptz,
        filing_reference text NOT NULL DEFAULT '',
        UNIQUE (order_id, kind, cause),
        UNIQUE (series, number),
        CHECK (num_nonnulls(series, number, file_by) = CASE WHEN kind IN ('invoice', 'storno') THEN 3 ELSE 0 END)
      );
      CREATE INDEX ON documents (due_at) WHERE due_at IS NOT NULL;
      CREATE INDEX ON documents (issued_at, position) INCLUDE (filed_at) WHERE number IS NOT NULL;
      CREATE INDEX ON documents (file_by, position) WHERE number IS NOT NULL AND filed_at IS NULL;

      CREATE TABLE mails (
        id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
        position bigint GENERATED ALWAYS AS IDENTITY,
        order_id text REFERENCES order_copies,
        message jsonb CHECK ((message IS NULL) <> (order_id IS NULL)),
        kind text NOT NULL,
        cause text NOT NULL,
        copy int NOT NULL DEFAULT 0,
        document_id uuid REFERENCES documents,
        state text NOT NULL DEFAULT 'pending' CHECK (state IN ('pending', 'sent', 'refused', 'outdated')),
        attempts int NOT NULL DEFAULT 0,
        last_error text,
        dismissed boolean NOT NULL DEFAULT false,
        created_at timestamptz NOT NULL DEFAULT now(),
        due_at timestamptz,
        traceparent text DEFAULT nullif(current_setting('rigshop.traceparent', true), ''),
        sent_at timestamptz,
        UNIQUE (order_id, kind, cause, copy)
      );
      CREATE INDEX ON mails (due_at) WHERE due_at IS NOT NULL;
      CREATE INDEX failed_mails ON mails (position)
        WHERE last_error IS NOT NULL AND state IN ('pending', 'refused') AND NOT dismissed;
    `);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('The first migration cannot be undone'));
  }
}
