import type { Sql } from '@rigshop/service-kit/database';
import { Categories, type CategoryRow } from '../db/schema';
import { freeSlug, slugOf } from '../slugs';

export const MAX_CATEGORIES = 1000;

/** Each category at the top, followed by those inside it. There are two levels. */
export async function readCategories(sql: Sql): Promise<CategoryRow[]> {
  const all = await sql.find(Categories, { order: { position: 'ASC' } });
  return all
    .filter(({ parent }) => parent === null)
    .flatMap((top) => [top, ...all.filter(({ parent }) => parent === top.slug)]);
}

/** A row for a new category, which comes after all the others. */
export function nextCategory(
  all: CategoryRow[],
  fields: Omit<CategoryRow, 'slug' | 'position'>,
): CategoryRow {
  const wanted = slugOf(fields.name.ro, 50);
  const isTaken = all.some(({ slug }) => slug === wanted);
  const last = Math.max(-1, ...all.map(({ position }) => position));
  return { ...fields, slug: freeSlug(wanted, isTaken), position: last + 1 };
}

/** The condition that a product's `category` is `slug` or inside it. A null `slug` takes every product. */
export function inCategory(slug: string): string {
  return `(${slug}::text IS NULL OR category = ${slug} OR category IN (SELECT slug FROM categories WHERE parent = ${slug}))`;
}
