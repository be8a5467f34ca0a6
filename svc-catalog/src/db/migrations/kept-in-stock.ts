import { migration } from '@rigshop/service-kit/migration';

/** Marks what a shop has shown that it stocks. That leaves out what was imported and never touched. */
export const keptInStock = migration(
  'KeptInStock1798770000410',
  `UPDATE products SET keep_in_stock = true
   WHERE stock IS NOT NULL AND (demo OR sold > 0 OR reserved > 0 OR low_stock_level NOT IN (0, 3) OR id IN (
     SELECT product_id FROM stock_movements WHERE cause = 'delivery' OR (cause = 'opening' AND staff_email IS NOT NULL)))`,
);
