import { migration } from '@rigshop/service-kit/migration';

export const stockValues = migration(
  'StockValues1798770000000',
  `-- One row for each movement that changes the shelf, a sale or a cost. Apart from the movements, which clerks read.
   -- Amounts are in bani, net of VAT. While the cost is unknown, unit_cost is null and the value is 0.
   CREATE TABLE stock_values (
     movement_id bigint PRIMARY KEY REFERENCES stock_movements,
     product_id int NOT NULL,
     at timestamptz NOT NULL,
     cause text NOT NULL,
     hold_id text,
     sold int NOT NULL DEFAULT 0,
     units int NOT NULL,
     stated_units int CHECK (stated_units > 0),
     stated_cost bigint CHECK (stated_cost >= 0),
     undoes bigint,
     cost bigint,
     value_change bigint NOT NULL DEFAULT 0,
     on_hand int NOT NULL,
     value bigint NOT NULL DEFAULT 0 CHECK (value >= 0),
     unit_cost double precision
   );
   INSERT INTO stock_values (movement_id, product_id, at, cause, hold_id, sold, on_hand, units)
   SELECT id, product_id, at, cause, hold_id, sold_change, on_hand,
     on_hand - coalesce(lag(on_hand) OVER (PARTITION BY product_id ORDER BY id), 0)
   FROM (
     SELECT *, coalesce(stock_after + sum(reserved_change) OVER (PARTITION BY product_id ORDER BY id), 0) AS on_hand
     FROM stock_movements) AS moved
   WHERE cause NOT IN ('held', 'released');
   CREATE INDEX ON stock_values (product_id, movement_id);
   CREATE INDEX ON stock_values (hold_id) WHERE sold <> 0;
   CREATE INDEX ON stock_values (split_part(hold_id, '-', 1), product_id) WHERE sold <> 0;

   -- Where each product's last row of stock_values left it.
   CREATE TABLE product_costs (
     product_id int PRIMARY KEY REFERENCES products ON DELETE CASCADE,
     on_hand int NOT NULL,
     value bigint NOT NULL DEFAULT 0,
     unit_cost double precision
   );
   INSERT INTO product_costs (product_id, on_hand) SELECT product_id, sum(units) FROM stock_values GROUP BY 1;

   CREATE SEQUENCE cost_revisions`,
);
