import './no-eval';
import type { Settings } from '@rigshop/contracts/catalog';
import { settings as schema } from '@rigshop/contracts/catalog/settings';
import { settingAt } from '@rigshop/contracts/demo-values';
import { compact } from '@rigshop/romania/identifiers';
import {
  ZodBoolean,
  ZodEnum,
  ZodNullable,
  ZodNumber,
  ZodObject,
  ZodString,
  type core,
  type ZodType,
} from 'zod';

import { rowsOf, TYPED_AS, type FaultName, type Kind, type Part } from './kinds';
import type { Path } from './tabs';

const IBAN_LENGTH = 24;
/** A wording that may be this long gets several lines. */
const LONG_TEXT = 200;
const LEAST_POSITIVE = 0.1;
const OUT_OF_ORDER: Partial<Record<Part, FaultName>> = {
  opens: 'closesFirst',
  from: 'backwards',
  remindAfterHours: 'remindsLate',
};

const line: Kind = {
  control: 'line',
  show: (value: string | number | null) => [String(value ?? '')],
  read: ([typed = '']) => typed,
};

function number({ format, minValue, maxValue }: ZodNumber): Kind {
  const isWhole = format === 'safeint';
  const range = { min: minValue || (isWhole ? 0 : LEAST_POSITIVE), max: maxValue ?? Infinity };
  // `1.000` could be a thousand, so it is no number here.
  const plain = isWhole ? /^\d+$/ : /^(?![1-9]\d*[.,]\d{3}(?!\d))\d+([.,]\d+)?( ?%)?$/;
  function read([typed = '']: string[]): number {
    const value = Number.parseFloat(typed.replace(',', '.'));
    return plain.test(typed) && value >= range.min ? value : Number.NaN;
  }
  return { ...line, inputMode: isWhole ? 'numeric' : 'decimal', range, read };
}

function pair(shape: Record<string, ZodType>): Kind {
  const parts = Object.keys(shape) as Part[];
  const [first] = Object.values(shape);
  const each = kindOfSchema(first);
  return {
    ...each,
    parts,
    control: first instanceof ZodString && (first.maxLength ?? 0) >= LONG_TEXT ? 'text' : 'line',
    show: (value: Record<Part, never> | null) =>
      parts.flatMap((part) => (value ? each.show(value[part]) : '')),
    read: (typed) => Object.fromEntries(parts.map((part, at) => [part, each.read(typed.slice(at))])),
  };
}

function kindOfSchema(of: unknown): Kind {
  if (of instanceof ZodNullable) return kindOfSchema(of.unwrap());
  if (of instanceof ZodNumber) return number(of);
  if (of instanceof ZodObject) return pair(of.shape);
  if (of instanceof ZodEnum) return { ...line, control: 'choice', choices: of.options.map(String) };
  return of instanceof ZodBoolean
    ? { ...line, control: 'switch', read: ([typed]) => typed === 'true' }
    : line;
}

function schemaOf(path: Path): ZodType {
  return path
    .split('.')
    .reduce<ZodType>((object, key) => (object as ZodObject).shape[key] as ZodType, schema);
}

export function kindOf(path: Path): Kind {
  return { ...kindOfSchema(schemaOf(path)), ...TYPED_AS[path] };
}

export function shown(settings: Settings, path: Path): string[] {
  return kindOf(path).show(settingAt(settings, path) as never);
}

/** The key of a text, and the numbers that go into it. */
export type Fault = [
  key: 'required' | 'wholeBetween' | `settings.faults.${FaultName | 'tooLong'}`,
  numbers?: Record<string, number>,
];

function faultOf(
  { fault, parts, range, inputMode }: Kind,
  issue: core.$ZodIssue | undefined,
  typed: string[],
): Fault {
  const order = issue?.code === 'custom' && parts?.[0] && OUT_OF_ORDER[parts[0]];
  const { length } = compact(typed[0] ?? '');
  if (order) return [`settings.faults.${order}`];
  if (fault === 'iban' && length !== IBAN_LENGTH) return ['settings.faults.ibanLength', { length }];
  if (fault === 'courier') {
    // The contract counts only the rows that were filled in.
    const filled = rowsOf(typed).flatMap((row, at) => (row.some(Boolean) ? at + 1 : []));
    return ['settings.faults.courier', { row: filled[Number(issue?.path[0])] ?? 1 }];
  }
  if (issue?.code === 'too_big' && issue.origin === 'string')
    return ['settings.faults.tooLong', { count: Number(issue.maximum) }];
  if (fault) return [`settings.faults.${fault}`];
  return range ? [inputMode === 'numeric' ? 'wholeBetween' : 'settings.faults.between', range] : ['required'];
}

/** What was typed, as the contract takes it, or why it does not. */
export function readSetting(path: Path, inputs: string[]): { value?: unknown; fault?: Fault } {
  const [kind, contract] = [kindOf(path), schemaOf(path)];
  const typed = inputs.map((text) => text.trim());
  if (contract instanceof ZodNullable && typed.join('') === '') return { value: null };
  const { data, error } = contract.safeParse(kind.read(typed));
  return error ? { fault: faultOf(kind, error.issues[0], typed) } : { value: data };
}
