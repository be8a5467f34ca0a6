import { createContext, use, useEffect } from 'react';

export const ClaimEntry = createContext<(path: string | null) => void>(() => {});

/** For a page whose address lies under another entry of the menu than the one that it belongs to. */
export function useMenuEntry(path: string): void {
  const claim = use(ClaimEntry);
  useEffect(() => {
    claim(path);
    return () => claim(null);
  }, [claim, path]);
}
