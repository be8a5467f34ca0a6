import { fold } from '@rigshop/romania/text';
import type { ProductRow } from '../db/schema';
import type { Note } from './notes';
import type { Draft } from './read-draft';
import { isChangedForm, spreadsheetKeys } from './spreadsheet-codes';
import { withoutStrayMarks } from './values';

export type Known = Pick<ProductRow, 'id' | 'slug' | 'sku' | 'name' | 'importKey' | 'demo' | 'archived'>;

/** The product that a row is about, or why that cannot be told. A row with neither is a new product. */
export type Match = { product: Known } | { fault: Note };

function indexBy(
  products: Known[],
  keysOf: (product: Known) => (string | null | undefined)[],
): (key?: string) => Known[] {
  const index = new Map<string, Known[]>();
  for (const product of products) {
    for (const key of new Set(keysOf(product))) {
      if (key) index.set(key, [...(index.get(key) ?? []).slice(-100), product]);
    }
  }
  return (key = '') => index.get(key) ?? [];
}

function keyOf(name: string): string {
  return fold(withoutStrayMarks(name) || name);
}

function nameOf({ name, nameEn }: Draft): string {
  return keyOf(name ?? nameEn ?? '');
}

function hasName({ name }: Known, draft: Draft): boolean {
  return [name.ro, name.en].some((text) => keyOf(text) === nameOf(draft));
}

/** Two WooCommerce shops use the same numbers for other products, so the number is not trusted where SKU and name both differ. */
function confirmsKey(product: Known, draft: Draft): boolean {
  const sameSku = product.sku?.toLowerCase() === (draft.sku?.toLowerCase() ?? null);
  return !draft.key?.startsWith('woocommerce') || !draft.name || sameSku || hasName(product, draft);
}

/** Shopify lets unrelated products share an SKU, so there it does not make two handles one product. */
function confirmsSku(product: Known, draft: Draft): boolean {
  const [ours, theirs] = [product.importKey, draft.key].map((key) => /^shopify\n(.*)/.exec(key ?? '')?.[1]);
  return !ours || !theirs || ours === theirs || hasName(product, draft);
}

/** In an export an SKU may repeat. In a sheet it is what tells two products apart. */
function repeatsOf(drafts: Draft[]): Map<Draft, Match> {
  const firstLines = new Map<string, number>();
  const repeats = new Map<Draft, Match>();
  for (const draft of drafts) {
    const { slug, key, sku, name, line } = draft;
    const identity = [
      slug && `slug ${slug}`,
      key,
      sku && `sku ${sku.toLowerCase()}`,
      nameOf(draft) && `name ${nameOf(draft)}`,
    ].find(Boolean);
    const first = identity && firstLines.get(identity);
    if (first) repeats.set(draft, { fault: ['repeated', (key ? name : sku) ?? name ?? slug, String(first)] });
    else if (identity) firstLines.set(identity, line);
  }
  return repeats;
}

/**
 * Finds each row's product: by its slug or its old shop's key, then by SKU, then by name. Every row has its turn
 * at a surer way before any row tries the next, and a product goes to one row, so a second import matches as the first.
 */
export function matchProducts(drafts: Draft[], products: Known[]): Map<Draft, Match> {
  const bySlug = indexBy(products, ({ slug }) => [slug]);
  const byKey = indexBy(products, ({ importKey }) => [importKey]);
  const bySku = indexBy(products, ({ sku }) => [sku?.toLowerCase()]);
  // The owner's own `Ryzen 7` must not take on the invented details of the demo product of that name.
  const byName = indexBy(products, ({ name, demo }) => (demo ? [] : [keyOf(name.ro), keyOf(name.en)]));
  const namesakes = (draft: Draft): Known[] =>
    byName(nameOf(draft)).filter(({ sku, importKey }) => !(sku && draft.sku) && !(importKey && draft.key));
  const byLookalike = indexBy(products, ({ sku }) => spreadsheetKeys(sku ?? ''));
  const lookalikes = ({ sku: ours = '' }: Draft): Known[] =>
    [...new Set(spreadsheetKeys(ours).flatMap((key) => byLookalike(key)))].filter(
      ({ sku }) => sku !== null && (isChangedForm(ours, sku) || isChangedForm(sku, ours)),
    );
  const hasSkus = drafts.some(({ sku }) => sku);
  const ways: ((draft: Draft) => Known[])[] = [
    (draft) =>
      [...bySlug(draft.slug), ...byKey(draft.key).filter((product) => confirmsKey(product, draft))].slice(
        0,
        1,
      ),
    (draft) => bySku(draft.sku?.toLowerCase()).filter((product) => confirmsSku(product, draft)),
    (draft) => lookalikes(draft).filter((product) => nameOf(draft) === '' || hasName(product, draft)),
    // Beside rows that have an SKU, a row with none has the first claim on a namesake with none.
    (draft) => (hasSkus && !draft.sku ? namesakes(draft).filter(({ sku }) => !sku) : []),
    namesakes,
  ];

  const matches = repeatsOf(drafts);
  const taken = new Set<Known>();
  for (const candidatesOf of ways) {
    for (const draft of drafts.filter((each) => !matches.has(each))) {
      const free = candidatesOf(draft).filter((product) => !taken.has(product));
      const current = free.filter(({ archived }) => !archived);
      const [product, another] = current.length > 0 ? current : free;
      if (!product) continue;
      matches.set(
        draft,
        another ? { fault: ['ambiguous_name', draft.name ?? draft.nameEn ?? draft.sku] } : { product },
      );
      if (!another) taken.add(product);
    }
  }
  for (const draft of drafts.filter((each) => !matches.has(each))) {
    const suspect = lookalikes(draft).find((product) => !taken.has(product));
    if (suspect?.sku) matches.set(draft, { fault: ['sku_changed', draft.sku, suspect.sku] });
  }
  return matches;
}
