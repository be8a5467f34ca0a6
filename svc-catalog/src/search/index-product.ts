import type { Sql } from '@rigshop/service-kit/database';
import { Categories, type CategoryRow, type ProductRow } from '../db/schema';
import { attributeTexts, synonymsOf } from './other-names';
import { joinedPairs, tokens, typoKeys } from './tokens';

/** What names this very product: its SKU, its name, and its model with or without the leading words. */
function exactKeys({ sku, name, model }: ProductRow): string[] {
  const modelEndings = (model ?? '').split(' ').map((_word, start, all) => all.slice(start).join(' '));
  return [sku ?? '', name.ro, name.en, ...modelEndings]
    .map((text) => tokens(text).join('').slice(0, 200))
    .filter(Boolean);
}

function termsOf(texts: string[]): string[] {
  const runs = [...texts, ...synonymsOf(texts)].map(tokens);
  return runs.flatMap((run) => [...run, ...joinedPairs(run), ...run.flatMap(typoKeys)]);
}

function facetsOf({ attributes }: ProductRow): (string | null)[] {
  const { cpuFamily, gpuChip, memoryGb } = {
    cpuFamily: undefined,
    gpuChip: undefined,
    memoryGb: undefined,
    ...attributes,
  };
  return [cpuFamily ?? null, gpuChip ?? null, memoryGb?.toString() ?? null];
}

async function findCategory(sql: Sql, slug: string | null | undefined): Promise<CategoryRow | null> {
  return slug ? sql.findOneBy(Categories, { slug }) : null;
}

function namesOf(category: CategoryRow | null): string[] {
  return category ? [category.name.ro, category.name.en, category.keywords] : [];
}

/**
 * Writes what search and filters read of a product. Whatever changes its texts or attributes calls this again.
 * Descriptions are left out: a case that 'takes long graphics cards' is not a graphics card.
 */
export async function indexProduct(sql: Sql, product: ProductRow): Promise<void> {
  const { name, model, sku, series, maker, specifications, attributes } = product;
  const category = await findCategory(sql, product.category);
  const own = [name.ro, name.en, model, sku, series, maker?.name, category ? null : product.category];
  const title = [...own.filter((text) => typeof text === 'string'), ...namesOf(category)];
  const details = [
    ...namesOf(await findCategory(sql, category?.parent)),
    ...Object.values(specifications),
    ...attributeTexts(attributes),
  ];
  await sql.query(
    `INSERT INTO product_index (product_id, exact_keys, title_terms, terms, cpu, gpu, memory)
     VALUES ($1, $2, array_to_tsvector($3), array_to_tsvector($4), $5, $6, $7)
     ON CONFLICT (product_id) DO UPDATE SET (exact_keys, title_terms, terms, cpu, gpu, memory) =
       (excluded.exact_keys, excluded.title_terms, excluded.terms, excluded.cpu, excluded.gpu, excluded.memory)`,
    [product.id, exactKeys(product), termsOf(title), termsOf([...title, ...details]), ...facetsOf(product)],
  );
}
