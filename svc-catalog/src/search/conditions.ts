import { productFilters, type ProductFilters } from '@rigshop/contracts/catalog';
import { byField, filterNames, type FilterName } from '@rigshop/contracts/plain-fields';
import { ASSEMBLY_SKU } from '@rigshop/contracts/reverse-charge';
import { toBani } from '@rigshop/money';
import { columnOf } from '../db/schema';
import { readSearch } from './read-search';

/** Every product has its entry. LEFT lets PostgreSQL skip the join when a statement reads nothing of it. */
export const FROM_PRODUCTS = 'FROM products LEFT JOIN product_index ON product_id = id';

export type SortKey = [expression: string, direction: 'ASC' | 'DESC'];

/** Even when forgiving, typos count only if nothing in scope matches the words as they were typed. */
export type Spelling = 'as typed' | 'forgiving';

export interface Conditions {
  /** The values of `$1`, `$2` and so on. No visitor's text is ever part of a statement. */
  parameters: unknown[];
  bind: (value: unknown) => string;
  /** What every counted or listed product must meet. */
  always: string;
  /** Each filter apart, because a facet's counts leave its own filter out. */
  filters: Record<'category' | FilterName | 'cpu' | 'gpu' | 'memory' | 'price' | 'inStock', string>;
  /** Orders by how well a product fits the search: its exact model or SKU, then its title, then anything else. */
  relevance: () => SortKey[];
}

export const NO_FILTERS: ProductFilters = productFilters.parse({});

/** Assembly is on sale, but only the builder offers it. */
export const LISTED = `published AND sku IS DISTINCT FROM '${ASSEMBLY_SKU}'`;

/** The database's own collation knows the cases of ASCII letters alone. */
export const inLowerCase = (expression: string): string => `lower(${expression} COLLATE "und-x-icu")`;

/** `scope` is the condition that sets apart the products which the caller may see. */
export function conditionsOf(
  query: ProductFilters,
  scope = LISTED,
  spelling: Spelling = 'forgiving',
): Conditions {
  const parameters: unknown[] = [];
  const bind = (value: unknown): string => `$${parameters.push(value)}`;
  const among = (column: string, values: unknown[]): string =>
    values.length > 0 ? `${column} = ANY (${bind(values)})` : 'true';
  const compare = (test: string, value: unknown): string =>
    value === undefined ? 'true' : `${test} ${bind(value)}`;

  const search = query.search ? readSearch(query.search) : undefined;
  // Hidden from the planner, which would read every product for a common word and take twice as long.
  const asTyped = search && `(SELECT ${bind(search.asTyped)}::tsquery)`;
  const wanted =
    search && spelling === 'forgiving'
      ? `(SELECT CASE WHEN EXISTS (SELECT ${FROM_PRODUCTS} WHERE ${scope} AND terms @@ ${asTyped})
           THEN ${asTyped} ELSE ${bind(search.forgiving)}::tsquery END)`
      : asTyped;
  const matches = wanted ? `terms @@ ${wanted}` : String(search === undefined);

  const categories = query.category.length > 0 && bind(query.category);
  const [least, most] = [query.minPrice, query.maxPrice].map((ron) =>
    ron === undefined ? undefined : toBani(ron),
  );
  return {
    parameters,
    bind,
    always: [scope, matches, among('id', query.id), compare('featured =', query.featured)].join(' AND '),
    filters: {
      category: categories
        ? `(category = ANY (${categories}) OR category IN (SELECT slug FROM categories WHERE parent = ANY (${categories})))`
        : 'true',
      ...byField(filterNames(), (_field, name) =>
        among(
          inLowerCase(columnOf(name)),
          query[name].map((value) => value.toLowerCase()),
        ),
      ),
      cpu: among('cpu', query.cpu),
      gpu: among('gpu', query.gpu),
      memory: among('memory', query.memory),
      price: `(${compare('price >=', least)} AND ${compare('price <=', most)})`,
      inStock: compare('(stock IS DISTINCT FROM 0) =', query.inStock),
    },
    relevance: () =>
      search
        ? [
            [`${bind(search.exactKey)} = ANY (exact_keys)`, 'DESC'],
            [`title_terms @@ ${wanted}`, 'DESC'],
          ]
        : [],
  };
}
