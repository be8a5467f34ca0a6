import { migration } from '@rigshop/service-kit/migration';

export const supplierClaims = migration(
  'SupplierClaims1798770000710',
  `-- Each order's last word on a serial, since its events come in any order.
   CREATE TABLE unit_orders (
     serial_key text COLLATE "C" NOT NULL,
     order_id text NOT NULL,
     revision int NOT NULL,
     place text NOT NULL,
     heard_at timestamptz NOT NULL DEFAULT now(),
     -- Staff have since put the unit on the shelf by another way, so this order has no more say.
     is_settled boolean NOT NULL DEFAULT false,
     PRIMARY KEY (serial_key, order_id)
   );

   CREATE TABLE supplier_claims (
     id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     number text GENERATED ALWAYS AS ('RF-' || lpad(id::text, greatest(length(id::text), 4), '0')) STORED,
     state text NOT NULL DEFAULT 'to_send',
     product_id int NOT NULL REFERENCES products,
     serial text,
     new_serial text,
     source text NOT NULL CHECK (source IN ('shelf', 'return', 'job')),
     order_id text,
     line int,
     job_id text,
     is_buyers boolean NOT NULL DEFAULT false,
     -- Its order counts it as a unit that could be restocked.
     is_restockable boolean NOT NULL DEFAULT false,
     -- That took it off the stock, when it came from the shelf.
     movement_id bigint REFERENCES stock_movements,
     -- A unit came back from it to the stock.
     is_back_on_sale boolean NOT NULL DEFAULT false,
     -- In bani: what that unit is worth, which its order no longer bears.
     recovered_cost bigint,
     supplier_id int REFERENCES suppliers,
     receipt_id int REFERENCES goods_receipts,
     invoice_number text NOT NULL DEFAULT '',
     fault text NOT NULL,
     rma_number text NOT NULL DEFAULT '',
     awb text NOT NULL DEFAULT '',
     opened_at timestamptz NOT NULL DEFAULT now(),
     sent_on date,
     due_on date,
     closed_on date,
     note text NOT NULL DEFAULT '',
     -- In bani, net of VAT.
     credited bigint,
     search_text text NOT NULL DEFAULT '',
     idempotency_key text UNIQUE,
     fingerprint text
   );
   CREATE INDEX ON supplier_claims (order_id);
   CREATE INDEX ON supplier_claims (job_id);
   CREATE INDEX ON supplier_claims (due_on) WHERE closed_on IS NULL`,
);
