import type { TillSale } from '@rigshop/contracts/payments';
import { ApiFailure } from '@rigshop/shell-api';
import { api, send, type BodyOf } from '@rigshop/shell-api/client';
import { hasCode } from '@rigshop/ui/failure';
import { write } from '@rigshop/ui/queries';
import { randomKey } from '@rigshop/ui/random-key';
import { tabStore } from '@rigshop/ui/tab-store';
import { useEffect, useSyncExternalStore } from 'react';
import type { Payer } from '../orders/company-fields';
import { buzz } from '../shipping/scan-field';
import { EMPTY_BASKET, withEdit, withProblem, withScan, type Basket, type Edit, type Found } from './basket';

const CHOICES = 8;
/** The shop looked at the sale and said no. After any other failure it may have gone through. */
const REFUSALS = [400, 403, 409, 422];

export type Sale = BodyOf<'POST /admin/till-sales'>;
export type TypedInvoice = Payer & Record<'fullName' | 'email' | 'phone', string>;
type Step = Edit | { kind: 'scan'; code: string };

export interface Till {
  /** It lasts as long as the basket, so that no basket is sold twice. */
  key: string;
  basket: Basket;
  /** A scanner waits for no reply, so scans, and the keys pressed after them, take turns. */
  waiting: Step[];
  priceReason: string;
  invoice: TypedInvoice | null;
  /** A sale whose outcome is not known. Until it is, the basket stays as it was sent. */
  sent: Sale | null;
  sold: (TillSale & { isInvoiced: boolean }) | null;
}

function newTill(): Till {
  return {
    key: randomKey(),
    basket: EMPTY_BASKET,
    waiting: [],
    priceReason: '',
    invoice: null,
    sent: null,
    sold: null,
  };
}

const stored = tabStore<Till>('rigshop.till');
const listeners = new Set<() => void>();
let till: Till = { ...newTill(), ...stored.read() };
// A duplicated tab starts with a copy of the store, and its next sale must not pass for a repeat of the other's.
if (till.basket.lines.length === 0) till = { ...till, key: randomKey() };
let isLookingUp = false;

export function changeTill(parts: Partial<Till>): void {
  if ((parts.basket?.problems.length ?? 0) > till.basket.problems.length) buzz();
  till = { ...till, ...parts };
  // The last buyer's change must not show again if the next one's basket is emptied.
  if (till.basket.lines.length > 0) till = { ...till, sold: null };
  stored.change(till);
  for (const listener of listeners) listener();
}

async function lookUp(code: string): Promise<Found> {
  const found = await send(api('GET /admin/till-scans', { query: { code } }));
  if (found.products.length > 0) return { ...found, named: [] };
  const named = await send(
    api('GET /admin/products', { query: { search: code, status: 'published', limit: CHOICES } }),
  );
  return {
    ...found,
    named: named.map(({ id, name, sku, price, stock, needsSerial, published }) => ({
      id,
      name,
      sku,
      price,
      stock,
      needsSerial: !!needsSerial,
      published,
    })),
  };
}

async function takeTurns(): Promise<void> {
  const [step] = till.waiting;
  if (!step || isLookingUp) return;
  if (step.kind === 'scan') {
    isLookingUp = true;
    const found = await lookUp(step.code).catch(() => null);
    isLookingUp = false;
    // The basket may have been emptied meanwhile.
    if (till.waiting[0] === step)
      changeTill({ basket: withScan(till.basket, step.code, found), waiting: till.waiting.slice(1) });
  } else {
    changeTill({ basket: withEdit(till.basket, step), waiting: till.waiting.slice(1) });
  }
  return takeTurns();
}

export function act(step: Step): void {
  if (till.sent && step.kind === 'scan') changeTill({ basket: withProblem(till.basket, 'held', step.code) });
  if (till.sent) return;
  changeTill({ waiting: [...till.waiting, step] });
  void takeTurns();
}

export function startOver(): void {
  changeTill(newTill());
}

export async function sell(sale: Sale): Promise<void> {
  changeTill({ sent: sale });
  try {
    const sold = await write(api('POST /admin/till-sales', { body: sale, idempotencyKey: till.key }));
    const basket = { ...EMPTY_BASKET, problems: till.basket.problems };
    changeTill({ ...newTill(), basket, sold: { ...sold, isInvoiced: !!sale.invoice } });
  } catch (error) {
    if (error instanceof ApiFailure && REFUSALS.includes(error.status)) changeTill({ sent: null });
    if (hasCode(error, 'order_cancelled')) changeTill({ key: randomKey() });
    throw error;
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The sale in hand. It outlasts a reload and a visit to another page, and so do the scans that were waiting. */
export function useTill(): Till {
  useEffect(() => void takeTurns(), []);
  return useSyncExternalStore(subscribe, () => till);
}
