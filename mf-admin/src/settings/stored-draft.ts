import { tabStore } from '@rigshop/ui/tab-store';
import type { Path } from './tabs';

export type Edits = Partial<Record<Path, { typed: string[]; from: unknown }>>;

export const storedDraft = tabStore<{ edits: Edits }>('rigshop.settings-draft');

export function hasSettingsDraft(): boolean {
  return Object.keys(storedDraft.read().edits ?? {}).length > 0;
}
