import { productFields } from '@rigshop/contracts/catalog';
import type { PlainName, PlainValues } from '@rigshop/contracts/plain-fields';
import type { Localized } from '@rigshop/contracts/wire';
import { fold } from '@rigshop/romania/text';
import { tidyCell } from '@rigshop/service-kit/tables/sheet';
import type { NewProductRow } from '../db/schema';
import { given, withStatus, writtenDescription } from '../products/edits';
import type { Description } from '../products/markup';
import { withoutFormulaGuard } from './columns';
import type { Warn } from './notes';
import { revealsCost } from './read-cost';
import type { Draft } from './read-draft';
import { isChangedForm } from './spreadsheet-codes';
import { readSpecifications, writeSpecifications } from './values';

/** A text that only a trip through a file has altered is the same text. */
export function same(cell: string, stored: string | null): boolean {
  return cell === stored || (stored !== null && tidyCell(cell) === withoutFormulaGuard(tidyCell(stored)));
}

function withText<Stored extends string | null>(stored: Stored, cell: string | undefined): Stored | string {
  return cell === undefined || same(cell, stored) ? stored : cell;
}

/** A file with one language updates a text that was never translated in both, and leaves a translation alone. */
function withTranslation(
  stored: Localized,
  main: string | undefined,
  english: string | undefined,
): Localized {
  const isTheEnglish = main !== undefined && english === undefined && same(main, stored.en);
  const ro = isTheEnglish ? stored.ro : withText(stored.ro, main);
  const en = withText(english === undefined && stored.en === stored.ro ? ro : stored.en, english);
  return { ro: ro || en, en };
}

function withDescriptions(
  product: NewProductRow,
  draft: Draft,
): Pick<NewProductRow, 'description' | 'descriptionHtml'> {
  const written = (description?: Description): string | undefined =>
    description && (description.html || description.text);
  const stored = (['ro', 'en'] as const).map((language) => ({
    text: product.description[language],
    html: product.descriptionHtml[language],
  }));
  const chosen = withTranslation(
    writtenDescription(product),
    written(draft.description),
    written(draft.descriptionEn),
  );
  const [ro, en] = [chosen.ro, chosen.en].map((text) =>
    [...stored, draft.description, draft.descriptionEn].find((each) => written(each) === text),
  );
  return {
    description: { ro: ro?.text ?? '', en: en?.text ?? '' },
    descriptionHtml: { ro: ro?.html ?? '', en: en?.html ?? '' },
  };
}

/** Another maker's name does not inherit the last one's address. */
function withMaker(stored: NewProductRow['maker'], draft: Draft, warn: Warn): NewProductRow['maker'] {
  const name = withText(stored?.name ?? null, draft.maker);
  if (name === null && (draft.makerAddress ?? draft.makerContact ?? draft.makerRepresentative))
    warn('no_maker');
  if (name === null) return null;
  const kept = name.toLowerCase() === stored?.name.toLowerCase() ? stored : null;
  return {
    name,
    address: withText(kept?.address ?? '', draft.makerAddress),
    contact: withText(kept?.contact ?? '', draft.makerContact),
    euRepresentative: withText(kept?.euRepresentative ?? '', draft.makerRepresentative),
  };
}

function withSpecifications(
  stored: Record<string, string>,
  draft: Draft,
  warn: Warn,
): Record<string, string> {
  const { specificationsCell: cell, specifications } = draft;
  const listed =
    cell === undefined || same(cell, writeSpecifications(stored)) ? [] : readSpecifications(cell);
  const merged = { ...stored };
  for (const [name, value] of [...listed.slice(0, 100), ...specifications]) {
    const [entry] = Object.entries(productFields.specifications.safeParse({ [name]: value }).data ?? {});
    const [typed = '', cellValue = ''] = entry ?? [];
    const names = Object.keys(merged);
    const known = names.includes(typed) ? typed : names.find((each) => fold(each) === fold(typed));
    if (revealsCost(name)) warn('cost_not_shown', name);
    else if (known) merged[known] = withText(merged[known] ?? '', cellValue);
    else if (typed && names.length < 50) merged[typed] = cellValue;
    else warn('specification_left_out', name || value);
  }
  return merged;
}

/** What a spreadsheet made of a code is no wish to change it. */
export function withSku(stored: string | null, cell: string | undefined): string | null {
  return cell?.toLowerCase() === stored?.toLowerCase() || (cell && stored && isChangedForm(cell, stored))
    ? stored
    : withText(stored, cell);
}

/** Nor is a barcode that lost its zeros in front. */
function withGtin(stored: string | null, cell: string | undefined): string | null {
  return cell === undefined || cell.padStart(stored?.length ?? 0, '0') === stored ? stored : cell;
}

function changedPlain(stored: PlainValues, { plain }: Draft): Partial<PlainValues> {
  const changed = Object.entries(given(plain)).filter(
    ([name, cell]) => !same(String(cell), stored[name as PlainName]?.toString() ?? null),
  );
  return Object.fromEntries(changed);
}

/** The product as the row wants it, but for its category, its images and its stock. */
export function applyDraft<Product extends NewProductRow>(
  product: Product,
  draft: Draft,
  warn: Warn,
): Product {
  const { price, featured, attributes, key: importKey, status } = draft;
  return {
    ...product,
    ...given({ price, featured, attributes, importKey }),
    ...changedPlain(product, draft),
    gtin: withGtin(product.gtin, draft.plain.gtin?.toString()),
    makerCode: withSku(product.makerCode, draft.plain.makerCode?.toString()),
    ...(status && withStatus(status)),
    ...withDescriptions(product, draft),
    name: withTranslation(product.name, draft.name, draft.nameEn),
    shortDescription: withTranslation(
      product.shortDescription,
      draft.shortDescription,
      draft.shortDescriptionEn,
    ),
    sku: withSku(product.sku, draft.sku),
    maker: withMaker(product.maker, draft, warn),
    specifications: withSpecifications(product.specifications, draft, warn),
  };
}
