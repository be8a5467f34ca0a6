import type { Settings } from '@rigshop/contracts/catalog';
import { settingAt } from '@rigshop/contracts/demo-values';
import { createContext, use, useEffect, useState } from 'react';
import { isSame } from './changes';
import { shown, type Path } from './fields';
import { storedDraft, type Edits } from './stored-draft';

/** The saved settings, and what has been typed over them. */
export interface Draft {
  settings: Settings;
  edits: Edits;
  typed(path: Path): string[];
  type(path: Path, typed: string[]): void;
  /** Forgets these edits. With `sent`, only those that have not been typed over since. */
  drop(paths: Path[], sent?: Edits): void;
  /** The owner has now been shown these newer values, so saving again replaces them knowingly. */
  rebase(paths: Path[], current: Settings): void;
}

/** Edits outlive a change of page, a reload and a new sign-in in the same tab. */
export function useNewDraft(settings: Settings): Draft {
  const [edits, setEdits] = useState(storedDraft.read().edits ?? {});
  useEffect(() => storedDraft.change({ edits }), [edits]);
  const without = (all: Edits, paths: string[]): Edits =>
    Object.fromEntries(Object.entries(all).filter(([path]) => !paths.includes(path)));

  return {
    settings,
    edits,
    typed: (path) => edits[path]?.typed ?? shown(settings, path),
    type: (path, typed) =>
      setEdits((all) =>
        isSame(typed, shown(settings, path))
          ? without(all, [path])
          : { ...all, [path]: { from: settingAt(settings, path), ...all[path], typed } },
      ),
    drop: (paths, sent) =>
      setEdits((all) =>
        without(
          all,
          paths.filter((path) => !sent || all[path]?.typed === sent[path]?.typed),
        ),
      ),
    rebase: (paths, current) =>
      setEdits((all) => {
        const rebased = { ...all };
        for (const path of paths) rebased[path] &&= { ...rebased[path], from: settingAt(current, path) };
        return rebased;
      }),
  };
}

export const DraftContext = createContext<Draft | null>(null);

export function useDraft(): Draft {
  const draft = use(DraftContext);
  if (!draft) throw new Error('A setting can only be edited inside the settings area');
  return draft;
}
