import { migration } from '@rigshop/service-kit/migration';

export const purchaseOrders = migration(
  'PurchaseOrders1798770000400',
  `CREATE TABLE purchase_orders (
     id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     number text NOT NULL UNIQUE,
     supplier_id int NOT NULL REFERENCES suppliers,
     state text NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'received', 'closed', 'cancelled')),
     currency text NOT NULL DEFAULT 'RON',
     created_at timestamptz NOT NULL DEFAULT now(),
     expected_on date NOT NULL DEFAULT current_date,
     note text NOT NULL DEFAULT '',
     times_sent int NOT NULL DEFAULT 0,
     -- Its supplier is told that it was cancelled or closed.
     tells_end boolean NOT NULL DEFAULT false,
     revision int NOT NULL DEFAULT 0,
     -- The Idempotency-Key of the request that made it, and that request's fingerprint.
     request_key text,
     request_fingerprint text
   );
   CREATE INDEX ON purchase_orders (expected_on) WHERE state = 'open';
   CREATE INDEX ON purchase_orders (request_key) WHERE request_key IS NOT NULL;

   CREATE TABLE purchase_order_lines (
     id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     purchase_order_id int NOT NULL REFERENCES purchase_orders,
     product_id int NOT NULL REFERENCES products,
     supplier_code text,
     quantity int NOT NULL CHECK (quantity > 0),
     received int NOT NULL DEFAULT 0 CHECK (received >= 0),
     -- Of one unit, net of VAT: in the order's currency, and in bani. Null when no offer said it.
     cost double precision,
     unit_cost int,
     UNIQUE (purchase_order_id, product_id)
   )`,
);
