import { NO_MEASURES } from '@rigshop/contracts/measures';
import { fold } from '@rigshop/romania/text';
import { MAX_CATEGORIES, nextCategory } from '../categories/tree';
import type { CategoryRow } from '../db/schema';
import type { Warn } from './notes';
import { withoutStrayMarks } from './values';

const MAX_NAME = 60;
const NONE = /^(uncategori[sz]ed|fara categorie|necategorizate?)$/;

/** Punctuation and spacing make no other category: `Plăci-video` is `Plăci video`, and `&` is `și`. */
function keyOf(name: string): string {
  const key = fold(name)
    .replace(/&|\b(si|and)\b/g, ' si ')
    .replace(/[^\p{L}\p{N}+#]/gu, '');
  return key || name;
}

/** Categories as files write them, `Componente > Procesoare`, among those that exist and those that a file adds. */
export class CategoryPaths {
  readonly added: CategoryRow[] = [];
  private readonly byName = new Map<string, CategoryRow[]>();
  private readonly bySlug = new Map<string, CategoryRow>();

  constructor(existing: CategoryRow[]) {
    for (const category of existing) this.know(category);
  }

  /** A product may name a category that is not in the list. That one is written as it is. */
  write(slug: string | null): string {
    const category = this.bySlug.get(slug ?? '');
    if (!category) return slug ?? '';
    return category.parent ? `${this.write(category.parent)} > ${category.name.ro}` : category.name.ro;
  }

  /** The slug for a path, in either language. The shop has two levels, so a longer path is cut to its first two. */
  resolve(path: string, warn: Warn): string | undefined {
    const [first, second] = path
      .split('>')
      .map((name) => withoutStrayMarks(name).slice(0, MAX_NAME).toWellFormed())
      .filter(Boolean);
    if (!first || NONE.test(fold(first))) return undefined;
    const named = this.called(first);
    const top = named.find(({ parent }) => parent === null) ?? named[0];
    if (top && (!second || top.parent !== null)) return top.slug;
    const inside = top && second && this.called(second).find(({ parent }) => parent === top.slug);
    if (inside) return inside.slug;

    if (this.bySlug.size + 2 > MAX_CATEGORIES) {
      warn('too_many_categories', path);
      return top?.slug;
    }
    const parent = top ?? this.add(first, null);
    return second ? this.add(second, parent.slug).slug : parent.slug;
  }

  private called(name: string): CategoryRow[] {
    return this.byName.get(keyOf(name)) ?? [];
  }

  private know(category: CategoryRow): void {
    this.bySlug.set(category.slug, category);
    for (const name of new Set([category.name.ro, category.name.en, category.slug].map(keyOf)))
      this.byName.set(name, [...this.called(name), category]);
  }

  private add(name: string, parent: string | null): CategoryRow {
    const category = nextCategory([...this.bySlug.values()], {
      name: { ro: name, en: name },
      parent,
      keywords: '',
      ...NO_MEASURES,
    });
    this.added.push(category);
    this.know(category);
    return category;
  }
}
