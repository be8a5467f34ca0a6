import type { z } from 'zod';
import { invalid } from './errors';

const MAX_DEPTH = 16;
const MAX_REPORTED = 10;

type Issue = z.core.$ZodIssue;

/** PostgreSQL stores neither a NUL nor half a surrogate pair, so they are refused once, at the door. */
function refuseUnstorable(value: unknown, path: string[]): void {
  const where = (): string => path.join('.').slice(0, 100).toWellFormed() || 'body';
  if (typeof value === 'string' && (value.includes('\0') || !value.isWellFormed())) {
    throw invalid({ [where()]: 'Text cannot hold a NUL or a broken character' });
  }
  if (typeof value !== 'object' || value === null) return;
  if (path.length >= MAX_DEPTH) throw invalid({ [where()]: `Nested deeper than ${MAX_DEPTH} levels` });
  for (const [key, child] of Object.entries(value)) {
    refuseUnstorable(key, path);
    refuseUnstorable(child, [...path, key]);
  }
}

/** Of a union's alternatives, reports the one that the caller evidently meant: the one with the fewest faults at its top. */
function explain(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const misfits = (issues: Issue[]): number =>
    issues.some(({ code, path }) => code === 'invalid_type' && path.length === 0)
      ? Number.MAX_SAFE_INTEGER
      : issues.filter(({ path }) => path.length <= 1).length;
  const [closest] = issue.errors.toSorted((a, b) => misfits(a) - misfits(b));
  if (!closest) return [issue];
  return closest.flatMap(explain).map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] }));
}

export function validate<T>(schema: z.ZodType<T>, value: unknown): T {
  refuseUnstorable(value, []);
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issues = result.error.issues.flatMap(explain).slice(0, MAX_REPORTED);
  throw invalid(Object.fromEntries(issues.map(({ path, message }) => [path.join('.') || 'body', message])));
}
