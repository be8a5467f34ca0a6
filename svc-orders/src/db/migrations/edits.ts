import { migration } from '@rigshop/service-kit/migration';

/** Only an order that has not left can be edited, so only those need their coupon's terms. */
export const edits = migration(
  'Edits1798790000101',
  "ALTER TABLE orders ADD edits jsonb NOT NULL DEFAULT '[]', ADD coupon_terms jsonb",
  `UPDATE orders SET coupon_terms = jsonb_build_object('kind', kind, 'hundredths', hundredths, 'minimum', minimum)
   FROM coupons WHERE code = coupon_code AND fulfilment_state NOT IN ('delivered', 'picked_up', 'refused', 'lost')`,
);
