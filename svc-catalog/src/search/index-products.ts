import { plainNames } from '@rigshop/contracts/plain-fields';
import type { Sql } from '@rigshop/service-kit/database';
import { Categories, type CategoryRow, type ProductRow } from '../db/schema';
import { attributeTexts } from './synonyms';
import { termsOf } from './terms';
import { codeTerm, gtinTerm, tokens } from './tokens';

const SEARCHED = plainNames((field) => field.kind === 'text' && field.isSearched);

export const INDEXED: (keyof ProductRow)[] = [
  'name',
  'sku',
  'gtin',
  'maker',
  'category',
  'specifications',
  'attributes',
  ...SEARCHED,
];

/** What names this very product: its codes, its name, and its model with or without the leading words. */
function exactKeys({ sku, makerCode, name, model }: ProductRow): string[] {
  const modelEndings = (model ?? '').split(' ').map((_word, start, all) => all.slice(start).join(' '));
  return [sku ?? '', makerCode ?? '', name.ro, name.en, ...modelEndings]
    .map((text) => tokens(text).join('').slice(0, 200).toWellFormed())
    .filter(Boolean);
}

function namesOf(category: CategoryRow | undefined): string[] {
  return category ? [category.name.ro, category.name.en, category.keywords] : [];
}

/** Descriptions are left out: a case that 'takes long graphics cards' is not a graphics card. */
function entryOf(product: ProductRow, categories: Map<string | null, CategoryRow>): object {
  const { name, sku, gtin, makerCode, maker, specifications, attributes } = product;
  const category = categories.get(product.category);
  const own = [
    name.ro,
    name.en,
    sku,
    ...SEARCHED.map((field) => product[field]),
    maker?.name,
    category ? null : product.category,
  ];
  const named = termsOf([...own.filter((text) => typeof text === 'string'), ...namesOf(category)]);
  const title = [named, gtin && gtinTerm(gtin), makerCode && codeTerm(makerCode)].filter(Boolean).join(' ');
  const details = termsOf([
    ...namesOf(categories.get(category?.parent ?? null)),
    ...Object.values(specifications),
    ...attributeTexts(attributes),
  ]);
  const { cpuFamily: cpu, gpuChip: gpu, memoryGb: memory } = (attributes ?? {}) as Record<string, unknown>;
  return { id: product.id, keys: exactKeys(product), title, details, cpu, gpu, memory };
}

/** Writes what search and filters read of these products. A change to an `INDEXED` field calls it again. */
export async function indexProducts(sql: Sql, products: ProductRow[]): Promise<void> {
  if (products.length === 0) return;
  const categories = new Map((await sql.find(Categories)).map((category) => [category.slug, category]));
  await sql.query(
    `INSERT INTO product_index (product_id, exact_keys, title_terms, terms, cpu, gpu, memory)
     SELECT id, keys, array_to_tsvector(string_to_array(title, ' ')),
       array_to_tsvector(string_to_array(title, ' ') || string_to_array(details, ' ')), cpu, gpu, memory
     FROM json_to_recordset($1) AS entry (id int, keys text[], title text, details text, cpu text, gpu text, memory text)
     ON CONFLICT (product_id) DO UPDATE SET (exact_keys, title_terms, terms, cpu, gpu, memory) =
       (excluded.exact_keys, excluded.title_terms, excluded.terms, excluded.cpu, excluded.gpu, excluded.memory)`,
    [JSON.stringify(products.map((product) => entryOf(product, categories)))],
  );
}
