import { EVENT_TABLES_V1 } from '@rigshop/service-kit/event-tables';
import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Initial1798156800000 implements MigrationInterface {
  name = 'Initial1798156800000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(EVENT_TABLES_V1);
    await runner.query(`
      CREATE TABLE checkouts (
        id text PRIMARY KEY,
        stage text NOT NULL CHECK (stage IN ('draft', 'placing', 'placed', 'reholding', 'abandoned')),
        idempotency_key text UNIQUE,
        request_hash text NOT NULL,
        items_hash text,
        hold_sequence int NOT NULL,
        draft jsonb,
        due_at timestamptz,
        created_at timestamptz NOT NULL,
        CHECK ((due_at IS NOT NULL) = (stage IN ('draft', 'placing', 'reholding')))
      );
      CREATE INDEX ON checkouts (due_at) WHERE due_at IS NOT NULL;

      CREATE TABLE orders (
        id text PRIMARY KEY REFERENCES checkouts,
        kind text NOT NULL,
        revision int NOT NULL,
        hold_id text NOT NULL,
        details jsonb NOT NULL,
        billing_revision int NOT NULL,
        pricing jsonb NOT NULL,
        fulfilment_state text NOT NULL,
        cancel_reason text,
        account jsonb NOT NULL,
        was_paid boolean NOT NULL,
        payment_revision int NOT NULL,
        term jsonb NOT NULL,
        dispatch jsonb NOT NULL,
        returns jsonb NOT NULL,
        bookings jsonb NOT NULL,
        job jsonb,
        repairs jsonb NOT NULL,
        client text,
        created_at timestamptz NOT NULL,
        serial_keys text[] NOT NULL,
        slot_start timestamptz,
        slot_end timestamptz,
        unpaid_units int NOT NULL,
        due_at timestamptz
      );
      CREATE INDEX ON orders (due_at) WHERE due_at IS NOT NULL;
      CREATE INDEX ON orders (client) WHERE client IS NOT NULL;
      CREATE INDEX ON orders (id) WHERE returns <> '[]';
      CREATE INDEX ON orders (slot_start) WHERE slot_start IS NOT NULL;
      CREATE INDEX ON orders USING gin (serial_keys);

      CREATE TABLE order_listings (
        created_at timestamptz NOT NULL,
        outstanding bigint NOT NULL,
        id text PRIMARY KEY REFERENCES orders,
        kind text NOT NULL,
        search_text text COLLATE "C" NOT NULL,
        status text NOT NULL,
        payment_method text NOT NULL,
        delivery_method text NOT NULL,
        flags text[] NOT NULL,
        tasks text[] NOT NULL,
        deadline text,
        slot_start timestamptz,
        email text,
        phone_key text
      );
      CREATE INDEX ON order_listings (created_at DESC, id) INCLUDE (kind);
      CREATE INDEX ON order_listings (status, kind);
      CREATE INDEX ON order_listings (created_at DESC, id) WHERE kind = 'service';
      CREATE INDEX ON order_listings (created_at DESC, id) WHERE flags <> '{}';
      CREATE INDEX ON order_listings (created_at DESC, id) WHERE tasks <> '{}';
      CREATE INDEX ON order_listings (created_at) WHERE outstanding > 0;
      CREATE INDEX ON order_listings (slot_start) WHERE slot_start IS NOT NULL;
      CREATE INDEX ON order_listings (email);
      CREATE INDEX ON order_listings (phone_key);
      -- Where the extension cannot be had, a search finds the same by reading the whole table.
      DO $$ BEGIN
        CREATE EXTENSION IF NOT EXISTS pg_trgm;
        CREATE INDEX ON order_listings USING gin (search_text gin_trgm_ops) WITH (gin_pending_list_limit = 256);
      EXCEPTION WHEN undefined_file OR feature_not_supported OR insufficient_privilege THEN NULL;
      END $$;

      CREATE TABLE order_history (
        order_id text NOT NULL REFERENCES orders,
        position bigint GENERATED ALWAYS AS IDENTITY,
        at timestamptz NOT NULL DEFAULT now(),
        what text NOT NULL,
        detail text NOT NULL,
        author text,
        PRIMARY KEY (order_id, position)
      );

      CREATE TABLE order_notes (
        id uuid PRIMARY KEY,
        order_id text NOT NULL REFERENCES orders,
        text text NOT NULL,
        author text NOT NULL,
        at timestamptz NOT NULL
      );
      CREATE INDEX ON order_notes (order_id);

      CREATE TABLE job_photos (
        id uuid PRIMARY KEY,
        order_id text NOT NULL REFERENCES orders,
        content bytea NOT NULL,
        width int NOT NULL,
        height int NOT NULL,
        at timestamptz NOT NULL
      );
      CREATE INDEX ON job_photos (order_id);

      CREATE TABLE coupons (
        code text PRIMARY KEY,
        kind text NOT NULL CHECK (kind IN ('percent', 'amount')),
        hundredths bigint NOT NULL CHECK (hundredths > 0),
        minimum bigint NOT NULL,
        starts_on text,
        ends_on text,
        usage_limit int,
        used int NOT NULL CHECK (used >= 0),
        active boolean NOT NULL,
        created_at timestamptz NOT NULL
      );

      CREATE TABLE contact_messages (
        id uuid PRIMARY KEY,
        name text NOT NULL,
        email text NOT NULL,
        subject text NOT NULL,
        message text NOT NULL,
        language text NOT NULL,
        done boolean NOT NULL,
        replies jsonb NOT NULL,
        search_text text COLLATE "C" NOT NULL,
        idempotency_key text NOT NULL UNIQUE,
        request_hash text NOT NULL,
        received_at timestamptz NOT NULL
      );
      CREATE INDEX ON contact_messages (received_at DESC, id);
      CREATE INDEX ON contact_messages (received_at DESC, id) WHERE NOT done;
    `);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('The first migration cannot be undone'));
  }
}
