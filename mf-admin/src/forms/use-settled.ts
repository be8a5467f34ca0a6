import { useEffect, useState } from 'react';

const PAUSE_MS = 250;

/** A text once its typing has paused, so that a search is not sent for every key. */
export function useSettled(typed: string): string {
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled;
}
