import type { Attributes } from '@rigshop/contracts/catalog';
import { PARTS, type Input, type Kind } from './attribute-inputs';

/** As a form holds them. */
export type AttributeValues = Record<string, string | string[] | false | undefined>;

/** Stands for a list that is known to be empty, where an empty field means unknown. */
const NONE = '-';

/** With a decimal comma or point. NaN for anything else, a number with three decimals among it. */
export function readNumber(typed: string): number {
  return /^\d+([.,]\d\d?)?$/.test(typed.trim()) ? Number(typed.replace(',', '.')) : Number.NaN;
}

function listed(typed: string): string[] {
  return typed.trim() === NONE
    ? []
    : typed
        .split(/[,;]/)
        .map((item) => item.trim())
        .filter(Boolean);
}

export function isValid(input: Input, typed: AttributeValues[string]): boolean {
  if (typeof typed !== 'string' || typed.trim() === '') return true;
  if (input === 'size') return readNumber(typed) > 0;
  if (input === 'count') return /^\d+$/.test(typed.trim());
  return input !== 'counts' || listed(typed).every((item) => /^\d+$/.test(item));
}

export function toAttributeValues(attributes: Attributes | null): AttributeValues {
  const stored: Record<string, string | number | boolean | (string | number)[] | undefined> = {
    ...attributes,
  };
  const values = (attributes ? PARTS[attributes.kind] : []).map(([name, input]) => {
    const value = stored[name];
    if (typeof input === 'object' && 'many' in input) return [name, value ?? []];
    return [name, Array.isArray(value) ? value.join(', ') || NONE : String(value ?? '')];
  });
  return Object.fromEntries(values) as AttributeValues;
}

function read(input: Input, typed: string): unknown {
  if (input === 'flag') return typed === 'true';
  if (input === 'count' || input === 'size') return readNumber(typed);
  if (input === 'counts') return listed(typed).map(Number);
  return input === 'texts' ? listed(typed) : typed;
}

/** An empty field is left out, which means unknown. */
export function toAttributes(kind: Kind | '', values: AttributeValues): Attributes | null {
  if (kind === '') return null;
  const known = PARTS[kind].flatMap(([name, input]): [string, unknown][] => {
    const typed = values[name] || '';
    if (typeof typed === 'string') return typed.trim() === '' ? [] : [[name, read(input, typed.trim())]];
    const ticked =
      typeof input === 'object' && 'many' in input ? input.many.filter((each) => typed.includes(each)) : [];
    return ticked.length > 0 ? [[name, ticked]] : [];
  });
  return { kind, ...Object.fromEntries(known) };
}
