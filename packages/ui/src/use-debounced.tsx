import { useEffect, useState } from 'react';

const PAUSE_MS = 250;

/** A text once its typing has paused, so that a search is not sent for every key. */
export function useDebounced(typed: string, pauseMs = PAUSE_MS): string {
  const [debounced, setDebounced] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(typed), pauseMs);
    return () => clearTimeout(timer);
  }, [typed, pauseMs]);
  return debounced;
}
