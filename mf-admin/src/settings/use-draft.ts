import type { Settings } from '@rigshop/contracts/catalog';
import { settingAt } from '@rigshop/contracts/demo-values';
import { useEffect, useState } from 'react';
import { shown } from './fields';
import { storedDraft, type Edits } from './stored-draft';
import type { Path } from './tabs';

/** What has been typed over the saved settings. */
export interface Draft {
  edits: Edits;
  type: (path: Path, typed: string[]) => void;
  /** Forgets these edits. With `sent`, only those that have not been typed over since. */
  drop: (paths: Path[], sent?: Edits) => void;
  /** The owner has now been shown these newer values, so saving again replaces them knowingly. */
  rebase: (paths: Path[], current: Settings) => void;
}

/**
 * The form library forgets a form that leaves the page, and does not keep what a field was when it was first
 * changed. These edits outlive a change of page, a reload and a new sign-in in the same tab.
 */
export function useDraft(settings: Settings): Draft {
  const [edits, setEdits] = useState(storedDraft.read().edits ?? {});
  useEffect(() => storedDraft.change({ edits }), [edits]);

  function change(paths: Path[], to: (edit: Edits[Path], path: Path) => Edits[Path]): void {
    setEdits((all) => {
      const changed = { ...all, ...Object.fromEntries(paths.map((path) => [path, to(all[path], path)])) };
      return Object.fromEntries(Object.entries(changed).filter(([, edit]) => edit));
    });
  }
  return {
    edits,
    type: (path, typed) =>
      change([path], (edit) =>
        JSON.stringify(typed) === JSON.stringify(shown(settings, path))
          ? undefined
          : { from: settingAt(settings, path), ...edit, typed },
      ),
    drop: (paths, sent) =>
      change(paths, (edit, path) => (sent && edit?.typed !== sent[path]?.typed ? edit : undefined)),
    rebase: (paths, current) =>
      change(paths, (edit, path) => edit && { ...edit, from: settingAt(current, path) }),
  };
}
