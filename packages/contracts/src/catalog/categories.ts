import { z } from 'zod';
import { refusingMisspelt } from '../misspelt-fields';
import { measureNames } from '../plain-fields';
import { route, routesOf } from '../route';
import { was } from '../was';
import { line, localized, paging } from '../wire';
import { inBothLanguages, inEitherLanguage, plainDefaults, plainInputs, plainReplies } from './products';

const category = z.object({
  slug: z.string(),
  parent: z.string().nullable(),
  name: localized,
  keywords: z.string(),
  ...plainReplies(measureNames()),
  products: z.int().describe('Directly in it, and not archived'),
});
export type Category = z.infer<typeof category>;

const parent = line(60).min(1).nullable().describe('The slug of a category that has no parent itself');
const keywords = line(300).describe('Other words by which shoppers search for it');

const newCategory = z.object({
  name: inBothLanguages(line(60)).refine((name) => name.ro !== '', 'A category needs a name'),
  parent: parent.default(null),
  keywords: keywords.default(''),
  ...plainDefaults(measureNames()),
});
export type NewCategory = z.infer<typeof newCategory>;

const categoryChange = z
  .strictObject({
    name: inEitherLanguage(line(60).min(1)),
    parent,
    keywords,
    ...plainInputs(measureNames()),
    move: z.enum(['up', 'down']).describe('One place, among those with the same parent'),
    was,
  })
  .partial();
export type CategoryChange = z.infer<typeof categoryChange>;

const bySlug = z.object({ slug: z.string().max(100) });

export const categoryRoutes = routesOf('catalog', ['products'], {
  list: route('GET /api/admin/categories', {
    permission: 'catalog.read',
    summary: 'List the categories, each followed by those inside it',
    query: paging,
    reply: z.array(category),
  }),
  names: route('GET /internal/category-names', {
    access: 'service',
    summary: "Every category's name, for reports",
    reply: z.array(category.pick({ slug: true, name: true })),
  }),
  create: route('POST /api/admin/categories', {
    permission: 'catalog.edit',
    summary: 'Create a category',
    body: refusingMisspelt(newCategory),
    status: 201,
    reply: category.omit({ products: true }),
  }),
  change: route('PATCH /api/admin/categories/:slug', {
    permission: 'catalog.edit',
    summary: 'Rename or move a category, or set the weight and size of its products that have none',
    params: bySlug,
    body: categoryChange,
    reply: category.omit({ products: true }),
  }),
  remove: route('DELETE /api/admin/categories/:slug', {
    permission: 'catalog.edit',
    summary: 'Remove a category that has only archived products',
    params: bySlug,
  }),
});
