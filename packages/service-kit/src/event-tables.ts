/**
 * Part of each service's first migration. Databases have run this text, so it never changes:
 * a new column is a new migration in each service.
 */
export const EVENT_TABLES_V1 = `
  CREATE TABLE outbox (
    position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    envelope jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    published_to text
  );
  CREATE INDEX outbox_unpublished ON outbox (position) WHERE published_to IS NULL;
  CREATE INDEX outbox_withdrawn ON outbox (position) WHERE published_to = 'withdrawn';

  CREATE TABLE handled_events (
    id uuid PRIMARY KEY,
    handled_at timestamptz NOT NULL DEFAULT now()
  );

  CREATE TABLE parked_events (
    id uuid PRIMARY KEY,
    envelope jsonb NOT NULL,
    error text NOT NULL,
    parked_at timestamptz NOT NULL DEFAULT now()
  );

  CREATE TABLE pause (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    since timestamptz NOT NULL,
    reconciled_at timestamptz
  );
`;
