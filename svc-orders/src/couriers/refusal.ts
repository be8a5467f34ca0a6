import { CourierError, type RefusedField } from './courier';

const MAX_WORDS = 300;

/** Where in the request the courier found a fault, as `recipient.address.locality`, and what it said. */
export type Complaint = [path: string, words: string];

/** The first pattern that a path matches names its field. */
export type FieldPatterns = [RegExp, RefusedField][];

/** Every text in an error, however it nests. */
export function complaintsIn(errors: unknown, path: string[] = []): Complaint[] {
  if (typeof errors === 'string') return errors.trim() ? [[path.join('.'), errors.trim()]] : [];
  if (typeof errors !== 'object' || path.length > 12) return [];
  return Object.entries(errors ?? {}).flatMap(([key, part]) => complaintsIn(part, [...path, key]));
}

export function refusalOf(complaints: Complaint[], patterns: FieldPatterns = []): CourierError {
  const fields: CourierError['fields'] = {};
  for (const [path, words] of complaints) {
    const field = patterns.find(([pattern]) => pattern.test(path))?.[1] ?? 'other';
    fields[field] ??= words.slice(0, MAX_WORDS).replaceAll('\0', '').toWellFormed();
  }
  const named = Object.keys(fields).join(', ') || 'no reason given';
  return new CourierError('refused', `The courier refused (${named})`, fields);
}

/** For what the adapter can tell would be refused, or would be sent wrong. */
export function refuse(field: RefusedField, words: string): CourierError {
  return new CourierError('refused', `The courier cannot take this (${field})`, { [field]: words });
}
