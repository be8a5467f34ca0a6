import type { ReactNode } from 'react';

/** Labels by their values. A list keeps its order where the values may be numbers. */
export type Labels = Record<string, string> | [value: string, label: string][];

export function Options({ of }: { of: Labels }): ReactNode {
  return (Array.isArray(of) ? of : Object.entries(of)).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
