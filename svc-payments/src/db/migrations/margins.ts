import { migration } from '@rigshop/service-kit/migration';

export const margins = migration(
  'Margins1798770000800',
  `-- The catalog's last word on what left for an order or a job.
   CREATE TABLE goods_costs (
     order_id text NOT NULL,
     product_id int NOT NULL,
     revision bigint NOT NULL,
     category text,
     units int NOT NULL,
     cost bigint,
     recovered int NOT NULL DEFAULT 0,
     PRIMARY KEY (order_id, product_id));

   -- Orders and jobs to count anew. It has no key of its own on them, so that adding one never waits for a lock.
   CREATE TABLE margins_due (
     id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     order_id text NOT NULL,
     due_at timestamptz NOT NULL DEFAULT now());
   CREATE INDEX ON margins_due (order_id);
   CREATE INDEX ON margins_due (due_at);

   -- Both are derived. A line bears its share of the delivery and the fees, and an order is the sum of its lines.
   CREATE TABLE margin_lines (
     net bigint NOT NULL,
     covered_net bigint NOT NULL,
     goods_cost bigint,
     fees bigint NOT NULL,
     margin bigint,
     unknown_lines int NOT NULL,
     day date NOT NULL,
     item int NOT NULL,
     units int NOT NULL,
     order_id text NOT NULL,
     category text COLLATE "C" NOT NULL,
     PRIMARY KEY (order_id, item));
   CREATE INDEX ON margin_lines (day);

   CREATE TABLE margin_orders (
     net bigint NOT NULL,
     covered_net bigint NOT NULL,
     goods_cost bigint,
     fees bigint NOT NULL,
     margin bigint,
     unknown_lines int NOT NULL,
     day date NOT NULL,
     -- These two let doctor compare it with what it was worked out from.
     fees_with_vat bigint NOT NULL,
     warranty_cost bigint NOT NULL,
     order_id text PRIMARY KEY);
   CREATE INDEX ON margin_orders (day);

   -- Earlier sales are counted too, at an unknown cost, so that a report says how much it leaves out.
   INSERT INTO margins_due (order_id) SELECT order_id FROM ledger UNION SELECT order_id FROM order_parcels`,
);
