import type { OrderRequest } from '@rigshop/contracts/orders';
import { randomKey } from '@rigshop/ui/random-key';
import { EMPTY_FORM, type CheckoutForm } from './checkout-form';

const STORAGE_KEY = 'checkout';
const KEPT_REQUESTS = 20;

interface Saved {
  form?: CheckoutForm;
  key?: string;
  /** What was sent with that key, newest first. Any of it may have become an order whose reply was lost. */
  sent?: OrderRequest[];
}

function readStored(): Saved {
  try {
    return { ...(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}') as Saved) };
  } catch {
    return {};
  }
}

let saved = readStored();

function save(next: Saved): void {
  saved = next;
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(next));
  } catch {
    // Where storage is forbidden, it is kept for as long as this page is open.
  }
}

/** What was typed survives a reload. */
export function savedForm(): CheckoutForm {
  return { ...EMPTY_FORM, ...saved.form };
}

export function saveForm(form: CheckoutForm): void {
  save({ ...saved, form });
}

/** One key serves until an order comes of it, however the form changes: the server frees a key that it refuses. */
export function beginAttempt(request: OrderRequest): { key: string; earlier: OrderRequest[] } {
  const { key = randomKey(), sent = [] } = saved;
  const earlier = sent.filter((each) => JSON.stringify(each) !== JSON.stringify(request));
  save({ ...saved, key, sent: [request, ...earlier].slice(0, KEPT_REQUESTS) });
  return { key, earlier };
}

export function forgetCheckout(): void {
  save({});
}
