import { buildSlot, type BuildSelection, type BuildSlot } from '@rigshop/contracts/catalog';
import { rows, type Sql } from '@rigshop/service-kit/database';
import type { ProductRow } from '../db/schema';
import { readInOrder } from '../products/find-products';
import { conditionsOf, FROM_PRODUCTS, LISTED, NO_FILTERS } from '../search/conditions';
import type { Offer } from './suggest-build';

/** The chosen parts in slot order. An id that is off sale, or in a slot of another kind, is left out. */
export async function findChosen(sql: Sql, selection: BuildSelection): Promise<ProductRow[]> {
  const ids = buildSlot.options.flatMap((slot) => selection[slot] ?? []);
  const found = await readInOrder(sql, ids, LISTED);
  return buildSlot.options.flatMap(
    (slot) => found.find(({ id, attributes }) => id === selection[slot] && attributes?.kind === slot) ?? [],
  );
}

/** Only what the rules read, because every part of these kinds is judged before a page of them is shown. */
export function findOffers(
  sql: Sql,
  slots: readonly BuildSlot[],
  search?: string,
): Promise<(Offer & { inStock: boolean })[]> {
  const { always, bind, parameters } = conditionsOf({ ...NO_FILTERS, search });
  return rows(
    sql,
    `SELECT id, price, attributes, stock IS DISTINCT FROM 0 AS "inStock" ${FROM_PRODUCTS}
     WHERE ${always} AND attributes ->> 'kind' = ANY (${bind(slots)}) ORDER BY price, id`,
    parameters,
  );
}
