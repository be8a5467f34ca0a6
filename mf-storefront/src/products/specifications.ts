import type { Product } from '@rigshop/contracts/catalog';
import { useLanguage } from '@rigshop/shell-api';
import { TYPED, useSpecificationText, WRITTEN } from '@rigshop/ui/specification-labels';

/** These lead, in whatever order the owner wrote them. */
const MAIN = ['cpu', 'gpu', 'ram', 'storage'];
const rank = (name: string): number => (MAIN.includes(name) ? MAIN.indexOf(name) : MAIN.length);

type Rows = [label: string, value: string][];

/** A product's specifications in words. A PC's typed attributes only repeat its written ones, for the filters. */
export function useSpecificationRows(): (product: Product) => Rows {
  const t = useSpecificationText();
  const language = useLanguage();

  function written(value: unknown): string {
    if (Array.isArray(value)) return value.map(written).join(', ');
    if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
    if (typeof value === 'number') return language === 'ro' ? String(value).replace('.', ',') : String(value);
    return typeof value === 'string' ? value : '';
  }

  return ({ specifications, attributes }) => {
    const values: Record<string, unknown> = attributes?.kind === 'pc' ? {} : { ...attributes };
    const free = Object.entries(specifications)
      .toSorted(([a], [b]) => rank(a) - rank(b))
      .filter(([, text]) => text)
      .map(([name, text]): Rows[0] => [Object.hasOwn(WRITTEN, name) ? t(`written.${name}`) : name, text]);
    const typed = Object.entries(TYPED).flatMap(([name, [, , unit]]): Rows => {
      const text = written(values[name]);
      return text ? [[t(`typed.${name}`), unit ? `${text}\u00a0${unit}` : text]] : [];
    });
    return [...free, ...typed];
  };
}
