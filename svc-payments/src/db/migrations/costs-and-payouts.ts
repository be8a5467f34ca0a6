import { migration } from '@rigshop/service-kit/migration';

export const costsAndPayouts = migration(
  'CostsAndPayouts1798720000003',
  `CREATE TABLE costs (
     id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
     position bigint GENERATED ALWAYS AS IDENTITY,
     order_id text NOT NULL,
     kind text NOT NULL,
     amount bigint NOT NULL CHECK (amount <> 0),
     payee text NOT NULL,
     reference text NOT NULL,
     awb_id uuid,
     credit_id uuid REFERENCES bank_credits,
     recorded_by text,
     recorded_at timestamptz NOT NULL);
   CREATE INDEX ON costs (order_id);
   CREATE INDEX ON costs (credit_id) WHERE credit_id IS NOT NULL;
   CREATE INDEX ON costs (recorded_at);

   CREATE TABLE order_parcels (
     order_id text PRIMARY KEY,
     revision int NOT NULL,
     numbers text[] NOT NULL);
   CREATE INDEX ON order_parcels USING gin (numbers) WITH (fastupdate = off);

   CREATE TABLE payout_lines (
     id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     courier text NOT NULL,
     day text NOT NULL,
     number text NOT NULL,
     amount bigint NOT NULL,
     order_id text,
     credit_id uuid REFERENCES bank_credits,
     UNIQUE (number, courier, day, amount));
   CREATE INDEX ON payout_lines (day, courier) WHERE credit_id IS NULL;
   CREATE INDEX ON payout_lines (credit_id) WHERE credit_id IS NOT NULL`,
  // The fees that staff have ticked so far, each shared out over its credit's orders and dated as its last receipt.
  `INSERT INTO costs (order_id, kind, amount, payee, reference, credit_id, recorded_by, recorded_at)
   SELECT order_id, CASE WHEN is_payout THEN 'payout_fee' ELSE 'transfer_fee' END, share, '', reference, credit_id, decided_by, recorded_at
   FROM (
     SELECT *, round(fee * so_far / placed) - round(fee * (so_far - amount) / placed) AS share
     FROM (
       SELECT part.order_id, part.credit_id, part.amount, decided_by,
         'Extras ' || to_char(credit.day::date, 'DD.MM.YYYY') AS reference,
         sum(part.amount) OVER whole AS placed, sum(part.amount) OVER whole - credit.amount AS fee,
         sum(part.amount) OVER (whole ORDER BY part.order_id, payment_id) AS so_far,
         bool_or(method = 'cash') OVER whole AS is_payout, max(recorded_at) OVER whole AS recorded_at
       FROM credit_parts AS part JOIN bank_credits AS credit ON credit.id = credit_id JOIN ledger ON ledger.id = payment_id
       WHERE state = 'settled' WINDOW whole AS (PARTITION BY credit_id)) AS parts
     WHERE fee > 0) AS shares
   WHERE share <> 0`,
);
