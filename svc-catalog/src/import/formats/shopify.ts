import type { Cells } from '../columns';
import { imagesIn, withOptions, stockAtLeastZero, type Entry, type SourceRow } from '../entry';
import type { Warn, Notes } from '../notes';
import { readFlag } from '../values';

/** The options' names stand in the product's first row. A product with no options has one called `Default Title`. */
function optionsOf(variant: Cells, product: Cells): Entry['specifications'] {
  return [1, 2, 3].flatMap((number): Entry['specifications'] => {
    const value = variant[`option${number}Value`];
    return value && value.toLowerCase() !== 'default title'
      ? [[product[`option${number}Name`] ?? '', value]]
      : [];
  });
}

/** Shopify writes 0 for a variant that it does not count. A quantity above that is taken at its word, so as never to oversell. */
function stockOf({ tracker, stock }: Cells, hasTrackers: boolean, warn: Warn): string | undefined {
  return hasTrackers && !tracker && /^(-|0+$)/.test(stock ?? '') ? undefined : stockAtLeastZero(stock, warn);
}

function statusOf({ status, published = '' }: Cells): string | undefined {
  if (status?.toLowerCase() === 'archived') return status;
  return readFlag(published) === false || status?.toLowerCase() === 'unlisted'
    ? 'draft'
    : (status ?? (published || undefined));
}

function variantsOf(rows: SourceRow[], hasTrackers: boolean, notes: Notes): Entry[] {
  const first = rows.find(({ cells }) => cells.name) ?? rows[0];
  if (!first) return [];
  const product = first.cells;
  if (readFlag(product.giftCard ?? '')) {
    notes.warn(first.line, 'not_a_product', product.name);
    return [];
  }
  const images = rows.flatMap(({ cells }) => imagesIn(cells.images, cells.imageAlt));
  const variants = rows.filter(({ cells }) => cells.price ?? cells.option1Value ?? cells.sku);
  return (variants.length > 0 ? variants : [first]).map(({ line, cells, specifications }) => {
    const options = optionsOf(cells, product);
    const values = options.map(([, value]) => value);
    const name = withOptions(product.name, values);
    return {
      line,
      key: product.handle && `shopify\n${product.handle.toLowerCase()}\n${values.join('/').toLowerCase()}`,
      cells: {
        ...product,
        ...cells,
        name,
        sku: cells.sku,
        gtin: cells.gtin,
        makerCode: cells.makerCode,
        cost: cells.cost,
        // Grams that were ounces have decimals. With a fourth, they cannot be taken for thousands.
        weightKg: cells.weightKg?.replace(/\.\d\d[1-9]$/, '$&0'),
        price: cells.price,
        previousPrice: cells.previousPrice,
        stock: stockOf(cells, hasTrackers, (...note) => notes.warn(line, ...note)),
        status: statusOf(product),
        category: product.category ?? product.taxonomy?.split('>').slice(-2).join('>'),
      },
      stockIsUnknown: cells.tracker !== undefined && cells.stock === undefined,
      specifications: [...options, ...first.specifications, ...specifications],
      images: [...imagesIn(cells.variantImage), ...images.slice(0, 50)],
    };
  });
}

/** Rows with one handle are one product: its first row has the texts, and each other adds a variant, an image or both. */
export function shopifyEntries(rows: SourceRow[], notes: Notes, hasTrackers: boolean): Entry[] {
  const products = new Map<string | number, SourceRow[]>();
  for (const row of rows) {
    const handle = row.cells.handle?.toLowerCase() ?? row.line;
    const product = products.get(handle) ?? [];
    products.set(handle, product);
    product.push(row);
  }
  return [...products.values()].flatMap((product) => variantsOf(product, hasTrackers, notes));
}
