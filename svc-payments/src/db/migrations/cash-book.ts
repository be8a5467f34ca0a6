import { migration } from '@rigshop/service-kit/migration';

export const cashBook = migration(
  'CashBook1798790000400',
  `CREATE TABLE cash_book (
     only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
     started_on text NOT NULL,
     opening bigint NOT NULL CHECK (opening >= 0)
   );

   CREATE TABLE cash_entries (
     id uuid PRIMARY KEY,
     position bigint GENERATED ALWAYS AS IDENTITY,
     day text COLLATE "C" NOT NULL,
     kind text NOT NULL CHECK (kind IN ('receipt', 'refund', 'other', 'difference')),
     order_id text,
     document text NOT NULL,
     explanation text NOT NULL,
     cash_in bigint NOT NULL,
     cash_out bigint NOT NULL,
     card bigint NOT NULL,
     cancels_id uuid UNIQUE REFERENCES cash_entries,
     idempotency_key text UNIQUE,
     request_hash text,
     recorded_by text NOT NULL,
     recorded_at timestamptz NOT NULL,
     CHECK (num_nonnulls(nullif(cash_in, 0), nullif(cash_out, 0), nullif(card, 0)) = 1)
   );
   CREATE INDEX ON cash_entries (day, position);

   CREATE TABLE cash_sheets (
     number int PRIMARY KEY,
     day text COLLATE "C" NOT NULL UNIQUE,
     opening bigint NOT NULL,
     cash_in bigint NOT NULL,
     cash_out bigint NOT NULL,
     cash_takings bigint NOT NULL,
     card_takings bigint NOT NULL,
     revision int NOT NULL,
     z_number text NOT NULL,
     z_cash bigint NOT NULL,
     z_card bigint NOT NULL,
     counted bigint,
     difference bigint NOT NULL,
     note text NOT NULL,
     seller jsonb NOT NULL,
     idempotency_key text UNIQUE,
     request_hash text NOT NULL,
     closed_by text NOT NULL,
     closed_at timestamptz NOT NULL,
     CHECK (opening + cash_in - cash_out >= 0)
   );

   CREATE INDEX ledger_till_keys ON ledger (idempotency_key) WHERE idempotency_key LIKE 'till·%'`,
);
