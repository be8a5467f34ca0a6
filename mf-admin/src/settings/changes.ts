import type { Settings } from '@rigshop/contracts/catalog';
import { valueAt, type AnyPath } from './fields';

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

/** The settings that someone else has meanwhile changed to something else. */
export function clashes(changes: Change[], current: Settings): AnyPath[] {
  return changes
    .filter(({ path, from, to }) => ![from, to].some((value) => isSame(value, valueAt(current, path))))
    .map(({ path }) => path);
}

export function toPatch(changes: Change[]): Record<string, object> {
  const patch: Record<string, object> = {};
  for (const { path, to } of changes) {
    const [section = '', key = ''] = path.split('.');
    patch[section] = { ...patch[section], [key]: to };
  }
  return patch;
}
