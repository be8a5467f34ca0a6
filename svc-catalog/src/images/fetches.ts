import type { ImageFetches } from '@rigshop/contracts/catalog';
import type { Language, Paging } from '@rigshop/contracts/wire';
import { rows, type Sql } from '@rigshop/service-kit/database';

export interface WantedImage {
  productId: number;
  address: string;
  alt: string;
}

/** Notes the images that an import names. Nothing is fetched until someone asks. */
export async function noteImages(sql: Sql, images: WantedImage[]): Promise<void> {
  await sql.query(
    `INSERT INTO image_fetches (product_id, address, alt)
     SELECT * FROM json_to_recordset($1) AS image ("productId" int, address text, alt text)`,
    [JSON.stringify(images)],
  );
}

/** By product, the addresses that imports have named: all of them, or those that it does not have yet. */
export async function notedAddresses(sql: Sql, which: 'all' | 'missing'): Promise<Map<number, string[]>> {
  const noted = await rows<{ id: number; addresses: string[] }>(
    sql,
    `SELECT product_id AS id, json_agg(address ORDER BY id) AS addresses FROM image_fetches
     WHERE $1 OR state <> 'fetched' GROUP BY product_id`,
    [which === 'all'],
  );
  return new Map(noted.map(({ id, addresses }) => [id, addresses]));
}

export async function queueFetches(sql: Sql, addresses?: string[]): Promise<void> {
  await sql.query(
    `UPDATE image_fetches SET state = 'queued', due_at = now(), fault = NULL
     WHERE state IN ('waiting', 'failed') AND ($1::text[] IS NULL OR address = ANY ($1))`,
    [addresses],
  );
}

export async function forgetFetches(sql: Sql): Promise<void> {
  await sql.query("DELETE FROM image_fetches WHERE state <> 'fetched'");
}

export async function readFetches(
  sql: Sql,
  { limit, offset }: Paging,
  language: Language,
): Promise<ImageFetches> {
  const counts = await rows<{ state: string; count: number }>(
    sql,
    'SELECT state, count(*) FROM image_fetches GROUP BY state',
  );
  const countOf = (wanted: string): number => counts.find(({ state }) => state === wanted)?.count ?? 0;
  return {
    waiting: countOf('waiting'),
    queued: countOf('queued'),
    failed: countOf('failed'),
    failures: await rows(
      sql,
      `SELECT product_id AS "productId", name ->> $1 AS name, address, fault
       FROM image_fetches JOIN products ON products.id = product_id
       WHERE state = 'failed' ORDER BY image_fetches.id LIMIT $2 OFFSET $3`,
      [language, limit, offset],
    ),
  };
}
