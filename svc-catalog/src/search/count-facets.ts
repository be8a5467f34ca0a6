import type { Facets, ProductFilters } from '@rigshop/contracts/catalog';
import { byField, FIELD_FILTERS, filterNames } from '@rigshop/contracts/plain-fields';
import type { Language } from '@rigshop/contracts/wire';
import { toRon, type Bani } from '@rigshop/money';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { MAX_CATEGORIES, readCategories } from '../categories/tree';
import { columnOf } from '../db/schema';
import { conditionsOf, FROM_PRODUCTS, inLowerCase, type Conditions } from './conditions';

const MAX_OPTIONS = 100;
const inOrder = new Intl.Collator('ro', { numeric: true });

type Facet = keyof Conditions['filters'];

interface Count {
  facet: Facet;
  value: string | null;
  count: number;
  min: Bani;
  max: Bani;
}

const VALUE_OF: Record<Facet, string> = {
  category: 'category',
  ...byField(filterNames(), (_field, name) => columnOf(name)),
  cpu: 'cpu',
  gpu: 'gpu',
  memory: 'memory',
  price: `'any'`,
  inStock: '(stock IS DISTINCT FROM 0)::text',
};

/** One statement. A facet is counted with every filter but its own, so a count is what ticking that box would add. */
function count(sql: Sql, query: ProductFilters): Promise<Count[]> {
  const { always, filters, parameters } = conditionsOf(query);
  const perFacet = Object.entries(VALUE_OF).map(([facet, value]) => {
    const others = Object.entries(filters).flatMap(([name, condition]) =>
      name === facet ? [] : [condition],
    );
    const [shown, group] = facet in FIELD_FILTERS ? [`min(${value})`, inLowerCase(value)] : [value, '2'];
    return `(SELECT '${facet}' AS facet, ${shown} AS value, count(*), min(price), max(price)
             FROM found WHERE ${others.join(' AND ')} GROUP BY ${group} ORDER BY 3 DESC LIMIT ${facet === 'category' ? MAX_CATEGORIES : MAX_OPTIONS})`;
  });
  const found = `SELECT category, ${filterNames().map(columnOf).join()}, cpu, gpu, memory, price, stock ${FROM_PRODUCTS} WHERE ${always}`;
  return rows(sql, `WITH found AS MATERIALIZED (${found}) ${perFacet.join(' UNION ALL ')}`, parameters);
}

/** A value that is chosen stays on offer even with nothing behind it, so that it can be unticked. */
function optionsOf(counts: Count[], facet: Facet, chosen: string[]): Facets['cpu'] {
  const asChosen = (value: string): string =>
    (facet in FIELD_FILTERS && chosen.find((each) => each.toLowerCase() === value.toLowerCase())) || value;
  const counted = counts.flatMap(({ facet: of, value, count }) =>
    of === facet && value !== null ? [[asChosen(value), count] as const] : [],
  );
  return [...new Map([...chosen.map((value) => [value, 0] as const), ...counted])]
    .map(([value, count]) => ({ value, count }))
    .toSorted((a, b) => inOrder.compare(a.value, b.value));
}

async function categoryOptions(
  sql: Sql,
  counts: Count[],
  chosen: string[],
  language: Language,
): Promise<Facets['category']> {
  const known = await readCategories(sql);
  const parents = new Map(known.map(({ slug, parent }) => [slug, parent]));
  const own = optionsOf(counts, 'category', chosen);
  const within = (slug: string): number =>
    own
      .filter(({ value }) => value === slug || parents.get(value) === slug)
      .reduce((total, option) => total + option.count, 0);
  const named = known.map(({ slug, name, parent }) => ({
    value: slug,
    name: name[language],
    parent,
    count: within(slug),
  }));
  const unnamed = own
    .filter(({ value }) => !parents.has(value))
    .map((option) => ({ ...option, name: option.value, parent: null }));
  return [...named, ...unnamed].filter((option) => option.count > 0 || chosen.includes(option.value));
}

export async function countFacets(sql: Sql, query: ProductFilters, language: Language): Promise<Facets> {
  const counts = await count(sql, query);
  const prices = counts.find(({ facet }) => facet === 'price');
  return {
    category: await categoryOptions(sql, counts, query.category, language),
    ...byField(filterNames(), (_field, name) => optionsOf(counts, name, query[name])),
    cpu: optionsOf(counts, 'cpu', query.cpu),
    gpu: optionsOf(counts, 'gpu', query.gpu),
    memory: optionsOf(counts, 'memory', query.memory),
    inStock: counts.find(({ facet, value }) => facet === 'inStock' && value === 'true')?.count ?? 0,
    price: prices ? { min: toRon(prices.min), max: toRon(prices.max) } : null,
  };
}
