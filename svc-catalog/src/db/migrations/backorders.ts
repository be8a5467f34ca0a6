import { migration } from '@rigshop/service-kit/migration';

export const backorders = migration(
  'Backorders1798770000300',
  `-- Units of a hold that were not on the shelf. Those still awaited are not counted as reserved.
   CREATE TABLE backorders (
     id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     -- The hold's family, where it has one. Either begins with the order's number.
     hold_id text NOT NULL,
     product_id int NOT NULL REFERENCES products,
     kind text NOT NULL DEFAULT 'order' CHECK (kind IN ('order', 'repair')),
     -- Whose stock it was sold from, and the working days that were promised.
     supplier_id int,
     days int,
     awaited int NOT NULL CHECK (awaited >= 0),
     arrived int NOT NULL DEFAULT 0,
     -- Paid for, ramburs or approved, so worth buying for.
     is_firm boolean NOT NULL DEFAULT false,
     due_on date,
     created_at timestamptz NOT NULL DEFAULT now(),
     UNIQUE (hold_id, product_id)
   );
   CREATE INDEX ON backorders (product_id, id) WHERE awaited > 0;
   CREATE INDEX ON backorders (product_id, created_at);
   CREATE INDEX ON backorders (split_part(hold_id, '-', 1));
   CREATE SEQUENCE backorder_revisions;

   ALTER TABLE products ADD supplier_days int`,
);
