import type { Paging } from '@rigshop/contracts/wire';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { preparedRows } from '@rigshop/service-kit/prepared-rows';
import type { Page } from '@rigshop/service-kit/serve';
import { FROM_PRODUCTS, type Conditions, type SortKey, type Spelling } from './conditions';

/** PostgreSQL's mark of the transaction that last wrote the row. */
export const REVISION = 'products.xmin AS revision';

export interface Found {
  id: number;
  revision: string;
}

type Query = Paging & { search?: string };

export type Describe = (spelling: Spelling) => { conditions: Conditions; order: SortKey[] };

/** `OFFSET 0` has the keys worked out first, so that counting and sorting carry no texts. */
async function selectPage(
  sql: Sql,
  paging: Query,
  describe: () => ReturnType<Describe>,
): Promise<Page<Found>> {
  const { conditions, order } = describe();
  const { always, filters, bind, parameters } = conditions;
  const page = await (paging.search ? preparedRows : rows)<Found & { total: number }>(
    sql,
    `SELECT id, revision, count(*) OVER () AS total FROM (
       SELECT id, ${REVISION}, ${order.map(([key], at) => `${key} AS key${at}`).join(', ')}
       ${FROM_PRODUCTS} WHERE ${[always, ...Object.values(filters)].join(' AND ')} OFFSET 0) AS found
     ORDER BY ${order.map(([, direction], at) => `key${at} ${direction}`).join(', ')}, id
     LIMIT ${bind(paging.limit)} OFFSET ${bind(paging.offset)}`,
    parameters,
  );
  if (page.length > 0 || paging.offset === 0) return { rows: page, total: page[0]?.total ?? 0 };
  // A page past the end has no row to carry the total.
  return { rows: [], total: (await selectPage(sql, { offset: 0, limit: 1 }, describe)).total };
}

/** Most searches match as they were typed, and that statement reads the index once where the other does thrice. */
export async function findPage(sql: Sql, query: Query, describe: Describe): Promise<Page<Found>> {
  const page = await selectPage(sql, query, () => describe('as typed'));
  return page.total > 0 || !query.search ? page : selectPage(sql, query, () => describe('forgiving'));
}
