import type { AnyPath } from './fields';

export interface Change {
  path: AnyPath;
  /** What the setting was when the owner began to change it. */
  from: unknown;
  to: unknown;
}

function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => a.localeCompare(b)));
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one, inKeyOrder) === JSON.stringify(other, inKeyOrder);
}

/** With `from`, this is the patch's `was`. */
export function toPatch(changes: Change[], side: 'from' | 'to' = 'to'): Record<string, object> {
  const patch: Record<string, object> = {};
  for (const change of changes) {
    const [section = '', key = ''] = change.path.split('.');
    patch[section] = { ...patch[section], [key]: change[side] };
  }
  return patch;
}
