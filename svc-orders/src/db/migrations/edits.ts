import { migration } from '@rigshop/service-kit/migration';

/**
 * Only an order that has not left can be edited, so only those need their coupon's terms. The owner may have changed
 * the coupon since it was used: the terms are then those that give what the order got.
 */
export const edits = migration(
  'Edits1798790000101',
  "ALTER TABLE orders ADD edits jsonb NOT NULL DEFAULT '[]', ADD coupon_terms jsonb",
  `UPDATE orders SET coupon_terms = jsonb_build_object('kind', kind, 'minimum', least(minimum, goods), 'hundredths', CASE
     WHEN given = least(goods, CASE kind WHEN 'percent' THEN round(goods * hundredths / 10000) ELSE hundredths END) THEN hundredths
     WHEN kind = 'percent' THEN round(given * 10000 / goods) ELSE given END)
   FROM coupons, (SELECT order_id, sum(unit_price * quantity) AS goods, sum(discount) AS given FROM order_lines GROUP BY 1) AS sold
   WHERE code = coupon_code AND order_id = orders.id AND fulfilment_state NOT IN ('delivered', 'picked_up', 'refused', 'lost')`,
);
