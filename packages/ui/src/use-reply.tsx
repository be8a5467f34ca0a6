import { useEffect, useEffectEvent, useState } from 'react';

export interface Reply<Data> {
  /** The last answer, which stays in view while the next is on its way. */
  data?: Data;
  error?: unknown;
  retry: () => void;
}

/** For the shell and the storefront, which ship no query library. It asks again when `key` has changed and rested. */
export function useReply<Data>(key: string, ask: () => Promise<Data>, pauseMs = 0): Reply<Data> {
  const [state, setState] = useState<Omit<Reply<Data>, 'retry'>>({});
  const [attempt, setAttempt] = useState(0);
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    let isLatest = true;
    const settle = (next: typeof state): unknown => isLatest && setState(next);
    const start = (): unknown =>
      askNow().then(
        (data) => settle({ data }),
        (error: unknown) => settle({ error }),
      );
    const timer = setTimeout(start, pauseMs);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [key, attempt, pauseMs]);
  return { ...state, retry: () => setAttempt(attempt + 1) };
}
