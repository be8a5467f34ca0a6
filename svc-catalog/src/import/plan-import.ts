import { MAX_IMAGES, newProduct, type ImportOptions } from '@rigshop/contracts/catalog';
import { formatLei, type Bani } from '@rigshop/money';
import type { KnownCost } from '../costs/known-costs';
import type { CategoryRow, NewProductRow, ProductRow } from '../db/schema';
import { eachYielding } from '../in-batches';
import { MAX_SLUG, toNewRow } from '../products/create-product';
import { changedFields, ownIfEdited, type Edit } from '../products/save-products';
import { freeSlug, slugOf } from '../slugs';
import { applyDraft, same, withSku } from './apply-draft';
import { CategoryPaths } from './category-paths';
import type { Entry } from './entry';
import { matchProducts, type Known, type Match } from './match';
import { RowFault, type Warn } from './notes';
import type { Draft } from './read-draft';
import type { ProductFile } from './read-file';

const MAX_ADDRESS = 2000;

/** What an import needs to know of the shop. */
export interface Catalogue {
  known: Known[];
  categories: CategoryRow[];
  read: (ids: number[]) => Promise<ProductRow[]>;
  readCosts: (ids: number[]) => Promise<Map<number, KnownCost>>;
  /** The URLs of the shop's own images. */
  storedImages: Set<string>;
  /** By product, the outside addresses that earlier imports named. */
  notedImages: Map<number, string[]>;
}

interface Step {
  line: number;
  /** Outside addresses that the shop has not been told of before. */
  images: Entry['images'];
  /** Of one unit, where the row changes it. */
  cost?: Bani;
}
export type Creation = Step & { product: NewProductRow };
/** `counted` is a stocktake's figure, where it differs from the shelf. */
export type Update = Step & Edit & { counted?: number };

export interface Plan {
  creations: Creation[];
  updates: Update[];
  unchanged: number;
  categories: CategoryRow[];
}

/** The shelf holds the units that wait for open orders too. */
export function freeUnits(counted: number, reserved: number): number {
  return Math.max(counted - reserved, 0);
}

/** The SKUs that an export takes from one product and gives to another. */
function skusPassedOn(drafts: Draft[], matches: Map<Draft, Match>): Set<string> {
  const wanted = new Set(drafts.map(({ sku }) => sku?.toLowerCase()));
  const givenUp = [...matches].flatMap(([draft, match]) => {
    const held = 'product' in match ? match.product.sku : null;
    return held !== null && withSku(held, draft.sku) !== held ? [held.toLowerCase()] : [];
  });
  return new Set(givenUp.filter((sku) => wanted.has(sku)));
}

/** A file adds images and never takes one away. */
function sortImages(
  draft: Draft,
  shown: string[],
  noted: string[],
  stored: Set<string>,
  warn: Warn,
): Pick<Step, 'images'> & { imageUrls: string[] } {
  const imageUrls = [...shown];
  const images: Step['images'] = [];
  const seen = new Set([...shown, ...noted]);
  for (const { address, alt } of draft.images) {
    if (seen.has(address)) continue;
    seen.add(address);
    const hasRoom =
      Math.max(shown.length, noted.length) + imageUrls.length - shown.length + images.length < MAX_IMAGES;
    const isOutside = /^https?:\/\//i.test(address) && address.length <= MAX_ADDRESS && URL.canParse(address);
    if (hasRoom && isOutside)
      images.push({ address, alt: alt.replace(/\s+/g, ' ').slice(0, 200).toWellFormed() });
    else if (hasRoom && stored.has(address)) imageUrls.push(address);
    else warn('image_left_out', address);
    if (!hasRoom) break;
  }
  return { images, imageUrls };
}

/** Works out what each row would do. It writes nothing, so a preview and the import itself cannot disagree. */
export async function planImport(
  { drafts, notes, layout }: ProductFile,
  catalogue: Catalogue,
  { stocktake, overwriteCosts }: Pick<ImportOptions, 'stocktake' | 'overwriteCosts'>,
): Promise<Plan> {
  const matches = matchProducts(drafts, catalogue.known);
  const matchedIds = [...matches.values()].flatMap((match) => ('product' in match ? [match.product.id] : []));
  const products = new Map((await catalogue.read(matchedIds)).map((product) => [product.id, product]));
  const costs = await catalogue.readCosts(drafts.some(({ cost }) => cost) ? matchedIds : []);
  const passedOn = layout.format === 'sheet' ? new Set<string>() : skusPassedOn(drafts, matches);
  const skus = new Set(
    catalogue.known.map(({ sku }) => sku?.toLowerCase()).filter((sku) => !passedOn.has(sku ?? '')),
  );
  const slugs = new Set(catalogue.known.map(({ slug }) => slug));
  const paths = new CategoryPaths(catalogue.categories);
  const blank = {
    ...(await toNewRow(newProduct.parse({ name: '-', price: 1 }), '')),
    name: { ro: '', en: '' },
  };
  const saysWhatIsKept = layout.columns.some(({ field }) => field === 'keepInStock');
  const plan: Plan = { creations: [], updates: [], unchanged: 0, categories: paths.added };

  /** Whatever can refuse the row comes before it takes an SKU or adds a category. */
  function applied<Product extends NewProductRow>(
    before: Product,
    noted: string[],
    draft: Draft,
    warn: Warn,
  ): [Product, Step] {
    const after = applyDraft(before, draft, warn);
    // A file that has no column for it keeps a product in stock by giving it a minimum.
    const isNewLevel = !('id' in before) || after.lowStockLevel !== before.lowStockLevel;
    if (!saysWhatIsKept && draft.plain.lowStockLevel && isNewLevel) after.keepInStock ??= true;
    if (after.sku !== null && after.sku !== before.sku && skus.has(after.sku.toLowerCase())) {
      if (layout.format === 'sheet') throw new RowFault('sku_taken', after.sku);
      warn('sku_left_out', after.sku);
      after.sku = passedOn.has(before.sku?.toLowerCase() ?? '') ? null : before.sku;
    }
    if (draft.category && !same(draft.category, paths.write(before.category)))
      after.category = paths.resolve(draft.category, warn) ?? before.category;
    skus.add(after.sku?.toLowerCase());
    const { images, imageUrls } = sortImages(draft, before.imageUrls, noted, catalogue.storedImages, warn);
    return [
      { ...after, imageUrls },
      { line: draft.line, images },
    ];
  }

  function newCost({ cost }: Draft, price: Bani, known: KnownCost | undefined, warn: Warn): Bani | undefined {
    if (cost === undefined || cost === known?.unitCost) return undefined;
    if (known?.isFromReceipts && !overwriteCosts) {
      warn('cost_kept', formatLei(known.unitCost), formatLei(cost));
      return undefined;
    }
    if (cost > price) warn('cost_above_price', formatLei(cost), formatLei(price));
    return cost;
  }

  function create(draft: Draft, warn: Warn): void {
    const { name = draft.nameEn, price, previousPrice = 0, stock = draft.stockIsUnknown ? 0 : null } = draft;
    if (name === undefined) throw new RowFault('no_name');
    if (price === undefined) throw new RowFault('no_price', name);
    const [product, step] = applied(blank, [], draft, warn);
    if (draft.stockIsUnknown) warn('stock_unknown', name);
    const wanted = draft.slug ?? slugOf(name, MAX_SLUG);
    const slug = freeSlug(wanted, slugs.has(wanted));
    slugs.add(slug);
    plan.creations.push({
      ...step,
      cost: newCost(draft, price, undefined, warn),
      product: { ...product, slug, stock, previousPrice: previousPrice > price ? previousPrice : null },
    });
  }

  function update(before: ProductRow, draft: Draft, warn: Warn): void {
    const [after, step] = applied(before, catalogue.notedImages.get(before.id) ?? [], draft, warn);
    const count = stocktake ? draft.stock : undefined;
    if (count !== undefined && count < before.reserved)
      warn('short_of_orders', String(count), String(before.reserved));
    const counted =
      count !== undefined && freeUnits(count, before.reserved) !== before.stock ? count : undefined;
    const cost = newCost(draft, after.price, costs.get(before.id), warn);
    if (
      (counted ?? cost) === undefined &&
      step.images.length === 0 &&
      changedFields({ before, after }).length === 0
    ) {
      plan.unchanged++;
      return;
    }
    const saved = ownIfEdited({ before, after });
    if (before.demo && !saved.demo) warn('changes_demo', before.name.ro);
    plan.updates.push({ ...step, before, after: saved, counted, cost });
  }

  await eachYielding(drafts, (draft) =>
    notes.attempt(draft.line, (warn) => {
      const match = matches.get(draft);
      if (match && 'fault' in match) throw new RowFault(...match.fault);
      const before = match && products.get(match.product.id);
      return before ? update(before, draft, warn) : create(draft, warn);
    }),
  );
  return plan;
}
