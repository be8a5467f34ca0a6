import type { StaffFilters } from '@rigshop/contracts/catalog';
import { byField, plainNames } from '@rigshop/contracts/plain-fields';
import type { Language, Localized } from '@rigshop/contracts/wire';
import { toRon, type Bani } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { toRomanianCsv, type Cell } from '@rigshop/service-kit/spreadsheet';
import { readCategories } from '../categories/tree';
import { readKnownCosts } from '../costs/known-costs';
import type { ProductRow } from '../db/schema';
import { notedAddresses } from '../images/fetches';
import { statusOf, writtenDescription } from '../products/edits';
import { idsMatching, readProducts } from '../products/find-for-staff';
import { CategoryPaths } from './category-paths';
import { OWN_HEADINGS } from './headings';
import { importTexts } from './texts';
import { writeSpecifications } from './values';

const BATCH = 500;

type Field = keyof typeof OWN_HEADINGS;

/** Blank where it only repeats the Romanian, so that the two stay alike when the file is edited. */
function translation({ ro, en }: Localized): string {
  return en === ro ? '' : en;
}

/** Only prices are padded to two decimals. */
function plainCell(value: string | number | boolean | null, language: Language): Cell {
  if (typeof value === 'boolean') return importTexts(language)(`exported.${value}`);
  return typeof value === 'number' ? String(value).replace('.', ',') : value;
}

function cellsOf(
  product: ProductRow & { cost?: Bani },
  category: string,
  missingImages: string[],
  language: Language,
): Record<Field, Cell> {
  const { name, shortDescription, maker, stock, previousPrice, attributes } = product;
  const t = importTexts(language);
  const description = writtenDescription(product);
  return {
    name: name.ro,
    nameEn: translation(name),
    sku: product.sku,
    price: toRon(product.price),
    previousPrice: previousPrice && toRon(previousPrice),
    // What is on the shelf, which is what a stocktake counts.
    stock: stock === null ? null : String(stock + product.reserved),
    ...byField(plainNames(), (_field, plain) => plainCell(product[plain], language)),
    category,
    status: t(`exported.${statusOf(product)}`),
    featured: t(`exported.${product.featured}`),
    maker: maker?.name ?? null,
    makerAddress: maker?.address ?? null,
    makerContact: maker?.contact ?? null,
    makerRepresentative: maker?.euRepresentative ?? null,
    shortDescription: shortDescription.ro,
    shortDescriptionEn: translation(shortDescription),
    description: description.ro,
    descriptionEn: translation(description),
    images: [...product.imageUrls, ...missingImages].join('\n'),
    specifications: writeSpecifications(product.specifications),
    attributes: attributes && JSON.stringify(attributes),
    slug: product.slug,
    cost: product.cost === undefined ? null : toRon(product.cost),
  };
}

/** The file, piece by piece. Only the first piece has the byte-order mark. */
export async function* exportProducts(
  sql: Sql,
  { costs: withCosts, ...filters }: StaffFilters & { costs: boolean },
  language: Language,
): AsyncGenerator<string> {
  const ids = await idsMatching(sql, filters);
  const paths = new CategoryPaths(await readCategories(sql));
  const missing = await notedAddresses(sql, 'missing');
  const fields = (Object.keys(OWN_HEADINGS) as Field[]).filter((field) => field !== 'cost' || withCosts);
  yield toRomanianCsv([fields.map((field) => OWN_HEADINGS[field][language === 'ro' ? 0 : 1])]);
  for (let at = 0; at < ids.length; at += BATCH) {
    const batch = ids.slice(at, at + BATCH);
    const costs = await readKnownCosts(sql, batch);
    const products = await readProducts(sql, batch);
    const records = products.map((product) =>
      cellsOf(
        { ...product, cost: costs.get(product.id)?.unitCost },
        paths.write(product.category),
        missing.get(product.id) ?? [],
        language,
      ),
    );
    yield toRomanianCsv(records.map((cells) => fields.map((field) => cells[field]))).replace(/^\ufeff/, '');
  }
}
