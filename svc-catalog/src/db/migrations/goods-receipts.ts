import { migration } from '@rigshop/service-kit/migration';

export const goodsReceipts = migration(
  'GoodsReceipts1798770000500',
  `-- One row for all the copies of an invoice that svc-documents has.
   CREATE TABLE incoming_invoices (
     id uuid PRIMARY KEY,
     identity text NOT NULL UNIQUE,
     -- The last is the one in the books.
     document_ids uuid[] NOT NULL,
     supplier_key text NOT NULL,
     supplier_name text NOT NULL,
     number text NOT NULL,
     number_key text NOT NULL,
     issued_on text NOT NULL,
     search text NOT NULL,
     paper jsonb NOT NULL,
     exchange_rate double precision,
     -- By line. What staff said, and every match once goods or credits rest on it.
     matches jsonb NOT NULL DEFAULT '{}',
     -- Null until then.
     includes_vat boolean,
     put_away text CHECK (put_away IN ('set_aside', 'earlier')),
     is_closed boolean NOT NULL DEFAULT false,
     awaits_goods boolean NOT NULL DEFAULT true,
     awaits_credits boolean NOT NULL DEFAULT false,
     was_resent boolean NOT NULL DEFAULT false,
     state text GENERATED ALWAYS AS (
       coalesce(put_away, CASE WHEN awaits_goods OR awaits_credits THEN 'open' ELSE 'done' END)) STORED
   );
   CREATE INDEX ON incoming_invoices USING gin (document_ids);
   CREATE INDEX ON incoming_invoices (state, issued_on);
   CREATE INDEX ON incoming_invoices (supplier_key, number_key);

   CREATE TABLE remembered_lines (
     supplier_key text NOT NULL,
     line_key text NOT NULL,
     match jsonb NOT NULL,
     PRIMARY KEY (supplier_key, line_key)
   );

   CREATE TABLE set_aside_suppliers (supplier_key text PRIMARY KEY);

   CREATE TABLE goods_receipt_counters (series text PRIMARY KEY, last_number int NOT NULL);

   CREATE TABLE goods_receipts (
     id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     number text NOT NULL UNIQUE,
     supplier_id int NOT NULL REFERENCES suppliers,
     purchase_order_id int REFERENCES purchase_orders,
     -- The supplier's invoice or delivery note. The heading keeps the one that the goods came with.
     document_number text,
     heading jsonb,
     search text NOT NULL DEFAULT '',
     note text NOT NULL DEFAULT '',
     is_partial boolean NOT NULL DEFAULT false,
     includes_vat boolean NOT NULL DEFAULT false,
     received_at timestamptz NOT NULL DEFAULT now(),
     staff_email text,
     reversed_at timestamptz,
     reversal_number text UNIQUE,
     reversal_reason text,
     reversed_by text,
     request_key text UNIQUE,
     request_fingerprint text
   );
   CREATE INDEX ON goods_receipts (supplier_id, id);

   -- Costs are in bani, of the whole line, and null while unknown.
   CREATE TABLE goods_receipt_lines (
     id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     receipt_id int NOT NULL REFERENCES goods_receipts,
     product_id int NOT NULL REFERENCES products,
     name text NOT NULL DEFAULT '',
     sku text,
     on_paper int NOT NULL DEFAULT 0,
     quantity int NOT NULL CHECK (quantity >= 0),
     serials jsonb NOT NULL DEFAULT '[]',
     invoice_id uuid REFERENCES incoming_invoices,
     first_cost bigint,
     cost_before_credits bigint,
     cost bigint CHECK (cost >= 0),
     -- Null where nothing came.
     movement_id bigint REFERENCES stock_movements,
     reversal_movement_id bigint REFERENCES stock_movements
   );
   CREATE INDEX ON goods_receipt_lines (receipt_id);
   CREATE INDEX ON goods_receipt_lines (invoice_id);
   CREATE INDEX ON goods_receipt_lines (product_id, id);
   CREATE INDEX ON goods_receipt_lines (receipt_id) WHERE cost IS NULL;

   CREATE TABLE goods_receipt_orders (
     receipt_id int NOT NULL REFERENCES goods_receipts,
     purchase_order_id int NOT NULL REFERENCES purchase_orders,
     product_id int NOT NULL,
     quantity int NOT NULL
   );
   CREATE INDEX ON goods_receipt_orders (receipt_id);
   CREATE INDEX ON goods_receipt_orders (purchase_order_id);

   CREATE TABLE goods_cost_changes (
     id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     line_id int NOT NULL REFERENCES goods_receipt_lines,
     at timestamptz NOT NULL DEFAULT now(),
     cause text NOT NULL,
     reference text,
     staff_email text,
     cost bigint
   );
   CREATE INDEX ON goods_cost_changes (line_id);

   -- How a negative line of an invoice was settled: a row for each receipt's line that it touched.
   CREATE TABLE supplier_credits (
     invoice_id uuid NOT NULL REFERENCES incoming_invoices,
     line int NOT NULL,
     outcome text NOT NULL,
     receipt_line_id int REFERENCES goods_receipt_lines,
     units_returned int NOT NULL DEFAULT 0,
     lowers_cost_by bigint NOT NULL DEFAULT 0
   );
   CREATE INDEX ON supplier_credits (invoice_id);
   CREATE INDEX ON supplier_credits (receipt_line_id)`,
);
