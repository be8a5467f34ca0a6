import { migration } from '@rigshop/service-kit/migration';

export const units = migration(
  'Units1798770000700',
  `CREATE TABLE units (
     id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     serial text NOT NULL,
     -- As serials are compared. Orders know a serial without its product, so no two products share one.
     serial_key text COLLATE "C" NOT NULL UNIQUE,
     product_id int NOT NULL REFERENCES products,
     -- Null for what was on the shelf before its serial was scanned.
     receipt_id int REFERENCES goods_receipts,
     state text NOT NULL,
     -- The order or job that has it, or that it came back from.
     order_id text,
     -- False while it is known only from what was typed on an order.
     was_shelved boolean NOT NULL,
     since timestamptz NOT NULL DEFAULT now()
   );
   CREATE INDEX ON units (product_id, state);
   CREATE INDEX ON units (receipt_id);

   CREATE TABLE unit_history (
     id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     unit_id int NOT NULL REFERENCES units,
     at timestamptz NOT NULL DEFAULT now(),
     state text NOT NULL,
     cause text NOT NULL,
     order_id text,
     receipt_id int,
     claim_id int,
     staff_email text,
     note text NOT NULL DEFAULT ''
   );
   CREATE INDEX ON unit_history (unit_id, id);
   CREATE INDEX ON unit_history (receipt_id) WHERE cause = 'credit_note'`,
);
