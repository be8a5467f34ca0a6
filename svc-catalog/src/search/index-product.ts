import type { Sql } from '@rigshop/service-kit/database';
import { Categories, type CategoryRow, type ProductRow } from '../db/schema';
import { joinedPairs, tokens, typoKeys } from './tokens';

/** What names this very product: its SKU, its name, and its model with or without the leading words. */
function exactKeys({ sku, name, model }: ProductRow): string[] {
  const modelEndings = (model ?? '').split(' ').map((_word, start, all) => all.slice(start).join(' '));
  return [sku ?? '', name.ro, name.en, ...modelEndings]
    .map((text) => tokens(text).join('').slice(0, 200))
    .filter(Boolean);
}

function termsOf(texts: (string | null | undefined)[]): string[] {
  return texts.map((text) => tokens(text ?? '')).flatMap((run) => [...run, ...joinedPairs(run)]);
}

function withTypos(terms: string[], texts: (string | null | undefined)[]): string[] {
  return [...terms, ...tokens(texts.join(' ')).flatMap(typoKeys)];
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

/** Descriptions are left out: a case that 'takes long graphics cards' is not a graphics card. */
function textsOf(
  product: ProductRow,
  category: CategoryRow | null,
): { title: (string | null | undefined)[]; details: string[] } {
  const { name, model, sku, series, maker, specifications, attributes } = product;
  const values = Object.values(attributes ?? {})
    .flat()
    .filter((value) => typeof value === 'string' && value !== attributes?.kind);
  return {
    title: [
      name.ro,
      name.en,
      model,
      sku,
      series,
      maker?.name,
      category?.name.ro ?? product.category,
      category?.name.en,
      category?.keywords,
    ],
    details: [...Object.values(specifications), ...values.map(String)],
  };
}

/** Writes what search and filters read of a product. Whatever changes its texts or attributes calls this again. */
export async function indexProduct(sql: Sql, product: ProductRow): Promise<void> {
  const category =
    product.category === null ? null : await sql.findOneBy(Categories, { slug: product.category });
  const { title, details } = textsOf(product, category);
  const all = [...title, ...details];
  await sql.query(
    `INSERT INTO product_index (product_id, exact_keys, title_terms, terms, cpu, gpu, memory)
     VALUES ($1, $2, array_to_tsvector($3), array_to_tsvector($4), $5, $6, $7)
     ON CONFLICT (product_id) DO UPDATE SET (exact_keys, title_terms, terms, cpu, gpu, memory) =
       (excluded.exact_keys, excluded.title_terms, excluded.terms, excluded.cpu, excluded.gpu, excluded.memory)`,
    [
      product.id,
      exactKeys(product),
      withTypos(termsOf(title), title),
      withTypos(termsOf(all), all),
      ...facetsOf(product),
    ],
  );
}
