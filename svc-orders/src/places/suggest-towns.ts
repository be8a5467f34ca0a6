import type { TownQuery } from '@rigshop/contracts/orders';
import { readCounty } from '@rigshop/romania/counties';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { invalid } from '@rigshop/service-kit/errors';
import { pageOf, type Page } from '@rigshop/service-kit/serve';
import { placeWords, readTown } from './town-key';

/**
 * A town comes once, from the courier that tells most of its namesakes apart. Namesakes that are listed
 * alike come with their postcodes, by which an order's town is then found again.
 */
export async function suggestTowns(sql: Sql, query: TownQuery): Promise<Page<{ name: string }>> {
  const countyCode = readCounty(query.county);
  if (!countyCode) throw invalid({ county: 'Expected a county such as Cluj or CJ' });
  const beginning = readTown(query.search).name || placeWords(query.search).join('');
  const towns = await rows<{ name: string }>(
    sql,
    `WITH found AS (
       SELECT key, courier,
         CASE WHEN count(*) OVER (PARTITION BY courier, key, name) > 1 THEN concat_ws(', ', name, postcode) ELSE name END AS name
       FROM towns WHERE key LIKE $1
     ), fullest AS (
       SELECT DISTINCT ON (key) key, array_agg(DISTINCT name) AS names FROM found
       GROUP BY key, courier ORDER BY key, count(DISTINCT name) DESC, courier DESC
     )
     SELECT name FROM fullest, unnest(names) AS name ORDER BY key COLLATE "C", name`,
    [`${countyCode}:${beginning}%`],
  );
  return pageOf(towns, query);
}
