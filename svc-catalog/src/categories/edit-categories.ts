import type { Category, CategoryChange, NewCategory } from '@rigshop/contracts/catalog';
import { fold } from '@rigshop/romania/text';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid, notFound } from '@rigshop/service-kit/errors';
import { refuseStale } from '@rigshop/service-kit/stale';
import { raiseVersion } from '../catalogue-version';
import { Categories, type CategoryRow } from '../db/schema';
import { inBatches } from '../in-batches';
import { given, withTexts } from '../products/edits';
import { idsMatching, readProducts } from '../products/find-for-staff';
import { updateProducts } from '../products/save-products';
import { indexProducts } from '../search/index-products';
import { MAX_CATEGORIES, nextCategory, readCategories } from './tree';

export async function listCategories(sql: Sql): Promise<Category[]> {
  const counted = await rows<{ category: string; count: number }>(
    sql,
    'SELECT category, count(*) FROM products WHERE NOT archived GROUP BY category',
  );
  const counts = new Map(counted.map(({ category, count }) => [category, count]));
  return (await readCategories(sql)).map((category) => ({
    ...category,
    products: counts.get(category.slug) ?? 0,
  }));
}

function refuseMisplaced({ slug, parent, name }: CategoryRow, all: CategoryRow[]): void {
  const others = all.filter((other) => other.slug !== slug);
  if (parent !== null && !others.some((other) => other.slug === parent && other.parent === null))
    throw invalid({ parent: 'Choose another category, one that has no parent itself' });
  if (parent !== null && others.some((other) => other.parent === slug))
    throw invalid({ parent: 'A category with others inside it stays at the top' });
  if (others.some((other) => other.parent === parent && fold(other.name.ro) === fold(name.ro)))
    throw new ApiError(409, 'category_taken');
}

/** Products are found by their category's names too. */
async function reindex(sql: Sql, category: string): Promise<void> {
  const ids = await idsMatching(sql, { category, status: 'any' });
  await inBatches(ids, async (batch) => indexProducts(sql, await readProducts(sql, batch)));
  await raiseVersion(sql);
}

export async function createCategory(sql: Sql, fields: NewCategory): Promise<CategoryRow> {
  const all = await readCategories(sql);
  if (all.length >= MAX_CATEGORIES)
    throw new ApiError(409, 'too_many_categories', `A shop has at most ${MAX_CATEGORIES} categories`);
  const category = nextCategory(all, fields);
  refuseMisplaced(category, all);
  await sql.insert(Categories, category);
  await reindex(sql, category.slug);
  return category;
}

export async function changeCategory(
  sql: Sql,
  slug: string,
  { move, was, name, ...plain }: CategoryChange,
): Promise<CategoryRow> {
  const all = await readCategories(sql);
  const before = all.find((category) => category.slug === slug);
  if (!before) throw notFound('Category');
  refuseStale(before, { change: { name, ...plain }, was }, { byPart: ['name'] });
  const after = { ...before, ...given(plain), name: withTexts(before.name, name) };
  refuseMisplaced(after, all);

  const siblings = all.filter(({ parent }) => parent === before.parent);
  const neighbour = move && siblings[siblings.indexOf(before) + (move === 'up' ? -1 : 1)];
  if (neighbour) {
    after.position = neighbour.position;
    await sql.update(Categories, { slug: neighbour.slug }, { position: before.position });
  }
  await sql.update(Categories, { slug }, after);
  await (name || 'parent' in plain || 'keywords' in plain ? reindex(sql, slug) : raiseVersion(sql));
  return after;
}

export async function removeCategory(sql: Sql, slug: string, now: Date): Promise<void> {
  if (!(await sql.existsBy(Categories, { slug }))) throw notFound('Category');
  const products = await readProducts(sql, await idsMatching(sql, { category: slug, status: 'any' }));
  if (products.some(({ archived }) => !archived) || (await sql.existsBy(Categories, { parent: slug })))
    throw new ApiError(409, 'category_in_use');
  const edits = products.map((before) => ({ before, after: { ...before, category: null } }));
  await updateProducts(sql, edits, now);
  await sql.delete(Categories, { slug });
  await raiseVersion(sql);
}
