import { migration } from '@rigshop/service-kit/migration';

export const priceRules = migration(
  'PriceRules1798770000610',
  `ALTER TABLE catalogue ADD max_jump_percent int NOT NULL DEFAULT 15;

   -- With neither a category nor a brand, a rule is for everything.
   CREATE TABLE price_rules (
     id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     category text REFERENCES categories ON DELETE CASCADE,
     brand text,
     markup_percent double precision NOT NULL,
     rounding text NOT NULL,
     least_margin_percent double precision,
     least_margin int,
     demo boolean NOT NULL DEFAULT false
   );
   CREATE UNIQUE INDEX ON price_rules (coalesce(category, ''), lower(coalesce(brand, '')));

   CREATE TABLE product_pricing (
     product_id int PRIMARY KEY REFERENCES products ON DELETE CASCADE,
     kept_out boolean NOT NULL DEFAULT false,
     -- The last price that a rule gave it. A product that has another was priced by hand.
     ruled_price int,
     -- Since then.
     rejected_prices int[] NOT NULL DEFAULT '{}'
   );

   -- Never edited: a proposal that changes gets a new id, so an id stands for exactly what the owner saw.
   CREATE TABLE price_proposals (
     id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     product_id int NOT NULL UNIQUE REFERENCES products ON DELETE CASCADE,
     price_before int NOT NULL,
     price int NOT NULL,
     cost bigint NOT NULL,
     reason text NOT NULL,
     proposed_at timestamptz NOT NULL DEFAULT now()
   )`,
);
