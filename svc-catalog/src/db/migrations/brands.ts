import { migration } from '@rigshop/service-kit/migration';

/** The search needs no new entries: it has always held the maker's name, and so it has the brand's words. */
export const brands = migration(
  'Brands1798770000110',
  `UPDATE products SET brand = maker ->> 'name' WHERE brand IS NULL AND maker IS NOT NULL;
   UPDATE catalogue SET version = version + 1`,
);
