import { EVENT_TABLES_V1 } from '@rigshop/service-kit/event-tables';
import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Initial1798156800000 implements MigrationInterface {
  name = 'Initial1798156800000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(EVENT_TABLES_V1);
    await runner.query(`
      CREATE TABLE staff (
        id uuid PRIMARY KEY,
        email text NOT NULL UNIQUE,
        role text NOT NULL,
        password_hash text,
        two_step boolean NOT NULL DEFAULT false,
        totp_secret text,
        totp_step int NOT NULL DEFAULT 0,
        recovery_hashes text[] NOT NULL DEFAULT '{}',
        last_sign_in timestamptz
      );

      CREATE TABLE password_links (
        id uuid PRIMARY KEY,
        staff_id uuid NOT NULL REFERENCES staff ON DELETE CASCADE,
        expires_at timestamptz NOT NULL
      );

      CREATE TABLE sessions (
        token_hash text PRIMARY KEY,
        id uuid NOT NULL DEFAULT gen_random_uuid(),
        device text NOT NULL,
        staff_id uuid NOT NULL REFERENCES staff ON DELETE CASCADE,
        created_at timestamptz NOT NULL DEFAULT now(),
        expires_at timestamptz NOT NULL
      );

      CREATE TABLE throttles (key text PRIMARY KEY, attempts int NOT NULL, expires_at timestamptz NOT NULL);

      CREATE TABLE audit_log (
        id uuid PRIMARY KEY,
        staff_id uuid NOT NULL,
        staff_email text NOT NULL,
        action text NOT NULL,
        subject text NOT NULL,
        details jsonb NOT NULL,
        occurred_at timestamptz NOT NULL
      );
      CREATE INDEX ON audit_log (occurred_at DESC, id);
    `);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('The first migration cannot be undone'));
  }
}
