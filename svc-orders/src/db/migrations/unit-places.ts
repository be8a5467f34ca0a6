import { migration } from '@rigshop/service-kit/migration';

export const unitPlaces = migration(
  'UnitPlaces1798770000720',
  `ALTER TABLE order_units ADD shipment int, ADD back text CHECK (back IN ('exchanged', 'restocked'))`,
);
