import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

export const MAX_COMPARED = 4;

function storedIds(stored: unknown): number[] {
  const { ids } = (stored ?? {}) as { ids?: unknown };
  return Array.isArray(ids)
    ? ids.filter((id): id is number => Number.isInteger(id)).slice(0, MAX_COMPARED)
    : [];
}

/** The products ticked for comparison, kept for as long as the tab is open. */
export const useSelection = create<{ ids: number[] }>()(
  persist(() => ({ ids: storedIds(null) }), {
    name: 'compare',
    storage: createJSONStorage(() => window.sessionStorage),
    merge: (stored) => ({ ids: storedIds(stored) }),
  }),
);

export function select(ids: number[]): void {
  useSelection.setState({ ids });
}

export function comparisonPath(ids: number[]): string {
  return `/compare?${ids.map((id) => `id=${id}`).join('&')}`;
}
