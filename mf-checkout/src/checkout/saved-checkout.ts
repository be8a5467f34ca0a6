import { randomKey } from '@rigshop/ui/random-key';
import { EMPTY_FORM, type CheckoutForm } from './checkout-form';

const STORAGE_KEY = 'checkout';

interface Saved {
  form?: CheckoutForm;
  /** The last request that was sent and has not become an order, as far as this tab knows. */
  attempt?: { request: string; key: string };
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

/** The same request gets the same key, so a double click or a lost reply makes one order. */
export function idempotencyKeyFor(body: object): string {
  const request = JSON.stringify(body);
  const attempt = saved.attempt?.request === request ? saved.attempt : { request, key: randomKey() };
  save({ ...saved, attempt });
  return attempt.key;
}

export function forgetCheckout(): void {
  save({});
}
