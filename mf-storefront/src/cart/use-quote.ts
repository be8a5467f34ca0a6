import type { Quote } from '@rigshop/contracts/orders';
import { toCartLines, useLanguage, type CartItem } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { useEffect, useState } from 'react';

interface QuoteState {
  /** The last answer, which stays in view while the next is on its way. */
  quote?: Quote;
  error?: unknown;
}

/** Current prices and stock for the cart. A plain effect, because the storefront ships no query library. */
export function useQuote(items: CartItem[]): QuoteState & { retry: () => void } {
  const [state, setState] = useState<QuoteState>({});
  const [attempt, setAttempt] = useState(0);
  const language = useLanguage();

  useEffect(() => {
    let isLatest = true;
    send(api('POST /quotes', { body: { cartItems: toCartLines(items) } })).then(
      (quote) => isLatest && setState({ quote }),
      (error: unknown) => isLatest && setState({ error }),
    );
    return () => {
      isLatest = false;
    };
  }, [items, language, attempt]);

  return { ...state, retry: () => setAttempt(attempt + 1) };
}
