import type { PackingFacts } from '@rigshop/contracts/catalog';
import type { Measure } from '@rigshop/contracts/couriers';
import {
  isPc,
  measureOf,
  type Clues,
  type MeasuredCategory,
  type Measures,
} from '@rigshop/contracts/measures';
import { ASSEMBLY_SKU } from '@rigshop/contracts/reverse-charge';
import { rows, type Sql } from '@rigshop/service-kit/database';
import type { ProductRow } from '../db/schema';

export const WEIGHTLESS: Measure = { grams: 0, sides: [0, 0, 0] };

const MEASURES =
  'weight_kg AS "weightKg", length_cm AS "lengthCm", width_cm AS "widthCm", height_cm AS "heightCm"';

/** Ends a select list, and makes each product a `Measurable`. It brings the category and its parent along. */
export const MEASURABLE_PRODUCTS = `sku, name, category, attributes ->> 'kind' AS kind, ${MEASURES}, categories
  FROM products, LATERAL (SELECT coalesce(json_agg(path), '[]') AS categories FROM (
     SELECT slug, parent, name, ${MEASURES} FROM categories
     WHERE slug IN (category, (SELECT parent FROM categories WHERE slug = category))) AS path) AS above`;

export type Measurable = Clues & Measures & { sku: string | null; categories: MeasuredCategory[] };

/** Assembly is sold as a product, but is work. */
function isWork({ sku, weightKg }: Measurable): boolean {
  return sku === ASSEMBLY_SKU && weightKg === null;
}

export function measureProduct(product: Measurable): Measure {
  return isWork(product) ? WEIGHTLESS : measureOf(product, product.categories);
}

export async function readPackingFacts(sql: Sql, ids: number[]): Promise<PackingFacts[]> {
  const products = await rows<Measurable & Pick<ProductRow, 'id' | 'gtin' | 'needsSerial'>>(
    sql,
    `SELECT id, gtin, needs_serial AS "needsSerial", ${MEASURABLE_PRODUCTS} WHERE id = ANY ($1) ORDER BY id`,
    [ids],
  );
  return products.map((product) => ({
    id: product.id,
    sku: product.sku,
    gtin: product.gtin,
    ...(product.needsSerial && { needsSerial: true }),
    ...(isPc(product, product.categories) && { isPc: true }),
    measure: measureProduct(product),
    isGuessed: product.weightKg === null && !isWork(product),
  }));
}
