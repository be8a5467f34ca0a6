import type { OrderRequest } from '@rigshop/contracts/orders';
import { randomKey } from '@rigshop/ui/random-key';
import { tabStore } from '@rigshop/ui/tab-store';
import type { CheckoutForm } from './checkout-form';

const KEPT_REQUESTS = 20;

export const savedCheckout = tabStore<{
  form: CheckoutForm;
  key: string;
  /** What was sent with that key, newest first. Any of it may have become an order whose reply was lost. */
  sent: OrderRequest[];
}>('checkout');

/** One key serves until an order comes of it, however the form changes: the server frees a key that it refuses. */
export function beginAttempt(request: OrderRequest): { key: string; earlier: OrderRequest[] } {
  const { key = randomKey(), sent = [] } = savedCheckout.read();
  const earlier = sent.filter((each) => JSON.stringify(each) !== JSON.stringify(request));
  savedCheckout.change({ key, sent: [request, ...earlier].slice(0, KEPT_REQUESTS) });
  return { key, earlier };
}
