import type { ProductStatus } from '@rigshop/contracts/catalog';
import type { Localized } from '@rigshop/contracts/wire';
import type { ProductRow } from '../db/schema';
import { readDescription } from './markup';

type Described = Pick<ProductRow, 'description' | 'descriptionHtml'>;

export function statusOf({ published, archived }: ProductRow): ProductStatus {
  if (archived) return 'archived';
  return published ? 'published' : 'draft';
}

export function withStatus(status: ProductStatus): Pick<ProductRow, 'published' | 'archived'> {
  return { published: status === 'published', archived: status === 'archived' };
}

/** A language that is not given keeps its text, and one that is left empty takes the other's. */
export function withTexts(current: Localized, given: Partial<Localized> = {}): Localized {
  const { ro = current.ro, en = current.en } = given;
  return { ro: ro || en, en: en || ro };
}

/** The description as it is edited and exported: its markup, where it has any. */
export function writtenDescription({ description, descriptionHtml }: Described): Localized {
  return { ro: descriptionHtml.ro || description.ro, en: descriptionHtml.en || description.en };
}

export async function described(written: Localized): Promise<Described> {
  const ro = await readDescription(written.ro);
  const en = written.en === written.ro ? ro : await readDescription(written.en);
  return { description: { ro: ro.text, en: en.text }, descriptionHtml: { ro: ro.html, en: en.html } };
}

export function given<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Partial<Fields>;
}
