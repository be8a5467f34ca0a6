import type { ImportReport } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { toRon } from '@rigshop/money';
import { changedFields } from '../products/save-products';
import { toRowNotes } from './notes';
import { freeUnits, type Creation, type Plan, type Update } from './plan-import';
import type { ProductFile } from './read-file';

const SHOWN_CHANGES = 50;
const MAX_WARNINGS = 25_000;
const SHOWN_AS: Record<string, string> = {
  descriptionHtml: 'description',
  published: 'status',
  archived: 'status',
  imageUrls: 'images',
};

function changeOf(step: Creation | Update, language: Language): ImportReport['changes'][number] {
  const cost = step.cost === undefined ? null : toRon(step.cost);
  if ('product' in step) {
    const { name, price, stock } = step.product;
    const created = { name: name[language], price: toRon(price), cost, stock };
    return { row: step.line, ...created, priceBefore: null, changed: null };
  }
  const { before, after, counted, images } = step;
  const changed = [
    ...changedFields(step).filter((field) => field !== 'importKey' && field !== 'previousPrice'),
    ...(counted === undefined ? [] : ['stock']),
    ...(cost === null ? [] : ['cost']),
    ...(images.length > 0 ? ['images'] : []),
  ];
  return {
    row: step.line,
    name: after.name[language],
    price: toRon(after.price),
    priceBefore: before.price === after.price ? null : toRon(before.price),
    cost,
    stock: counted === undefined ? before.stock : freeUnits(counted, before.reserved),
    changed: [...new Set(changed.map((field) => SHOWN_AS[field] ?? field))],
  };
}

export function reportOf({ layout, notes }: ProductFile, plan: Plan, language: Language): ImportReport {
  const steps = [...plan.creations, ...plan.updates].toSorted((a, b) => a.line - b.line);
  const failed = new Set(notes.errors.map(({ line }) => line));
  return {
    ...layout,
    created: plan.creations.length,
    updated: plan.updates.length,
    unchanged: plan.unchanged,
    errors: toRowNotes(notes.errors, language),
    warnings: toRowNotes(
      notes.warnings.filter(({ line }) => !failed.has(line)).slice(0, MAX_WARNINGS),
      language,
    ),
    newCategories: plan.categories.map(({ name }) => name[language]),
    imagesToFetch: steps.reduce((total, { images }) => total + images.length, 0),
    changes: steps.slice(0, SHOWN_CHANGES).map((step) => changeOf(step, language)),
  };
}
