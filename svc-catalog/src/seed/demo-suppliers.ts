import type { Sql } from '@rigshop/service-kit/database';
import { z } from 'zod';

/** Invented, whoever may really have their codes. They are the firms whose invoices the demo's SPV holds. */
const demoSuppliers = z.array(
  z.object({
    name: z.string(),
    cui: z.string(),
    address: z.string(),
    email: z.string(),
    leadDays: z.int(),
    /** Starts its codes. */
    prefix: z.string(),
    /** What it sells, at this share of the shop's price. */
    categories: z.array(z.string()),
    share: z.number(),
    /** The codes on its invoices, by the shop's SKU. */
    codes: z.record(z.string(), z.string()),
    /** What it offers that the shop does not sell: code, name, brand, category and cost. */
    others: z.array(z.tuple([z.string(), z.string(), z.string(), z.string(), z.number()])),
  }),
);

/** No list ever comes for them, so their offers stay fresh for as long as a supplier's can. */
const ADD_SUPPLIER = `
  WITH supplier AS (
    INSERT INTO suppliers (name, cui, address, email, lead_days, fresh_hours, demo)
    VALUES ($1, $2, $3, $4, $5, 2160, true) RETURNING id
  ), offer AS (
    SELECT coalesce($6::jsonb ->> sku, $7 || 50000 + id * 37) AS code, id AS product_id, name ->> 'ro' AS name, gtin, brand,
      NULL AS category, round(price * $9::float8 / 10) / 10 AS cost, id * (7 + $5) % 40 AS stock
    FROM products WHERE demo AND category = ANY ($8)
    UNION ALL
    SELECT row ->> 0, NULL, row ->> 1, NULL, row ->> 2, row ->> 3, (row ->> 4)::float8, 25
    FROM json_array_elements($10) AS row
  )
  INSERT INTO supplier_offers (supplier_id, code, product_id, name, gtin, brand, category, cost, stock, unit_cost, matched_by, demo)
  SELECT supplier.id, offer.*, round(cost * 100), CASE WHEN product_id IS NOT NULL THEN 'gtin' END, true
  FROM supplier, offer ORDER BY product_id`;

export async function addDemoSuppliers(sql: Sql, listed: unknown): Promise<void> {
  for (const supplier of demoSuppliers.parse(listed)) {
    const { name, cui, address, email, leadDays, codes, prefix, categories, share, others } = supplier;
    const offers = [JSON.stringify(codes), prefix, categories, share, JSON.stringify(others)];
    await sql.query(ADD_SUPPLIER, [name, cui, address, email, leadDays, ...offers]);
  }
}
