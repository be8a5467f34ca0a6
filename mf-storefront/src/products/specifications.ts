import type { Product } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { TYPED, WRITTEN, type Label } from '@rigshop/ui/specification-labels';

const YES_NO = { ro: ['Nu', 'Da'], en: ['No', 'Yes'] };

/** These lead, in whatever order the owner wrote them. */
const MAIN = ['cpu', 'gpu', 'ram', 'storage'];
const rank = (name: string): number => (MAIN.includes(name) ? MAIN.indexOf(name) : MAIN.length);

function written(value: unknown, language: Language): string {
  if (Array.isArray(value)) return value.map((each) => written(each, language)).join(', ');
  if (typeof value === 'boolean') return YES_NO[language][Number(value)] ?? '';
  if (typeof value === 'number') return language === 'ro' ? String(value).replace('.', ',') : String(value);
  return typeof value === 'string' ? value : '';
}

/** A product's specifications in words. A PC's typed attributes only repeat its written ones, for the filters. */
export function specificationRows(
  { specifications, attributes }: Product,
  language: Language,
): [label: string, value: string][] {
  const values: Record<string, unknown> = attributes?.kind === 'pc' ? {} : { ...attributes };
  const labelled = [
    ...Object.entries(specifications)
      .toSorted(([a], [b]) => rank(a) - rank(b))
      .map(([name, value]): [Label, unknown] => [
        (Object.hasOwn(WRITTEN, name) && WRITTEN[name]) || [name, name],
        value,
      ]),
    ...Object.entries(TYPED).map(([name, label]): [Label, unknown] => [label, values[name]]),
  ];
  return labelled.flatMap(([[ro, en, unit], value]): [string, string][] => {
    const text = written(value, language);
    return text ? [[{ ro, en }[language], unit ? `${text}\u00a0${unit}` : text]] : [];
  });
}
