import { migration } from '@rigshop/service-kit/migration';

export const goodsReceipts = migration(
  'GoodsReceipts1798770000500',
  `CREATE TABLE goods_receipts (
     id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     number text NOT NULL UNIQUE,
     supplier_id int NOT NULL REFERENCES suppliers,
     purchase_order_id int REFERENCES purchase_orders,
     -- The supplier's invoice or delivery note.
     document_number text,
     received_at timestamptz NOT NULL DEFAULT now(),
     staff_email text,
     reversed_at timestamptz
   );

   CREATE TABLE goods_receipt_lines (
     id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     receipt_id int NOT NULL REFERENCES goods_receipts,
     product_id int NOT NULL REFERENCES products,
     quantity int NOT NULL,
     movement_id bigint REFERENCES stock_movements
   );
   CREATE INDEX ON goods_receipt_lines (receipt_id)`,
);
