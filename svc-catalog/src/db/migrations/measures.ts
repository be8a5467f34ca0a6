import { migration } from '@rigshop/service-kit/migration';

const COLUMNS = ['weight_kg', 'length_cm', 'width_cm', 'height_cm']
  .map((name) => `ADD ${name} double precision CHECK (${name} > 0)`)
  .join(', ');

export const measures = migration(
  'Measures1798710000001',
  `ALTER TABLE products ADD gtin text, ${COLUMNS}`,
  `ALTER TABLE categories ${COLUMNS}`,
);
