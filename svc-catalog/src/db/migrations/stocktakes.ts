import { migration } from '@rigshop/service-kit/migration';

export const stocktakes = migration(
  'Stocktakes1798770000801',
  `CREATE TABLE stocktakes (
     id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     number int UNIQUE,
     category text,
     category_name jsonb,
     request_key text UNIQUE,
     started_at timestamptz NOT NULL DEFAULT now(),
     started_by text NOT NULL,
     -- The last movement of stock before it started.
     seen_movement bigint NOT NULL,
     finished_at timestamptz,
     finished_by text,
     seller jsonb,
     CHECK ((number IS NULL) = (finished_at IS NULL))
   );
   CREATE UNIQUE INDEX ON stocktakes (coalesce(category, '')) WHERE number IS NULL;

   CREATE TABLE stocktake_lines (
     stocktake_id int NOT NULL REFERENCES stocktakes ON DELETE CASCADE,
     product_id int NOT NULL REFERENCES products,
     counted int NOT NULL CHECK (counted >= 0),
     -- The shelf by the books when it was counted, and the product's last movement by then.
     expected int NOT NULL,
     seen_movement bigint NOT NULL,
     recount text,
     scanned_serials text[] NOT NULL DEFAULT '{}',
     missing_serials text[] NOT NULL DEFAULT '{}',
     counted_by text NOT NULL,
     counted_at timestamptz NOT NULL DEFAULT now(),
     -- The rest is set when the stocktake is finished, so that no later change of the product or its cost shows.
     name jsonb,
     sku text,
     unit_cost double precision,
     difference_value bigint,
     orders text[] NOT NULL DEFAULT '{}',
     PRIMARY KEY (stocktake_id, product_id)
   )`,
);
