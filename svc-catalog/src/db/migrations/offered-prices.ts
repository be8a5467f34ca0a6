import { migration } from '@rigshop/service-kit/migration';

/** Nothing tells which earlier prices were drafts. All count as offered, which can only understate a reduction. */
export const offeredPrices = migration(
  'OfferedPrices1798595900000',
  `ALTER TABLE prices ADD offered_until timestamptz;
   UPDATE prices SET offered_until = coalesce(ended.at, now())
   FROM (SELECT id, lead(since) OVER (PARTITION BY product_id ORDER BY id) AS at FROM prices) AS ended
   WHERE ended.id = prices.id`,
);
