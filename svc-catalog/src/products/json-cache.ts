import { product } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { LRUCache } from 'lru-cache';
import { PRODUCT_COLUMNS, type ProductRow } from '../db/schema';
import { REVISION, type Found } from '../search/find-page';
import { toProduct } from './views';

const MAX_CHARACTERS = 6_000_000;

/**
 * Gives the JSON of a list of products. Reading and writing them costs more than finding them, so each is kept
 * under its row's revision. Any change to the row makes a new one, so nothing that is kept can be stale.
 */
export function createJsonCache(sql: Sql): (found: Found[], language: Language) => Promise<string> {
  const written = new LRUCache<string, string>({
    maxSize: MAX_CHARACTERS,
    sizeCalculation: ({ length }) => length,
  });

  return async (found, language) => {
    const keyOf = ({ id, revision }: Found): string => `${id} ${revision} ${language}`;
    const texts = new Map(found.map((each) => [each.id, written.get(keyOf(each))]));
    const missing = found.map(({ id }) => id).filter((id) => !texts.get(id));
    if (missing.length > 0) {
      const statement = `SELECT ${PRODUCT_COLUMNS}, ${REVISION} FROM products WHERE id = ANY ($1) AND published`;
      for (const row of await rows<ProductRow & Found>(sql, statement, [missing])) {
        const text = JSON.stringify(product.parse(toProduct(row, language)));
        texts.set(row.id, text);
        written.set(keyOf(row), text);
      }
    }
    return `[${[...texts.values()].filter(Boolean).join()}]`;
  };
}
