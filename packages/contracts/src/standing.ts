import type { FulfilmentState, OrderFlag, ReturnState } from './orders/states';

// Apart from the schemas, so that a front end can ask these without loading zod.

/** The sale is off: nothing is owed for the order, and whatever was paid goes back. */
export const VOID_STATES: FulfilmentState[] = ['cancelled', 'refused', 'lost'];
/** The goods have left the shop. */
export const LEFT_STATES: FulfilmentState[] = ['shipped', 'delivered', 'picked_up', 'refused', 'lost'];
export const OPEN_RETURN_STATES: ReturnState[] = ['requested', 'received'];

/** The flags that leave staff something to decide about money. */
export const MONEY_FLAGS = [
  'partly_paid',
  'overpaid',
  'paid_but_cancelled',
  'refund_failed',
  'provider_mismatch',
  'provider_dispute',
  'provider_problem',
  'paid_after_dispatch',
] as const satisfies OrderFlag[];

export function isVoid({ fulfilmentState }: { fulfilmentState: FulfilmentState }): boolean {
  return VOID_STATES.includes(fulfilmentState);
}

export function hasLeft({ fulfilmentState }: { fulfilmentState: FulfilmentState }): boolean {
  return LEFT_STATES.includes(fulfilmentState);
}

export function isOpenReturn({ state }: { state: ReturnState }): boolean {
  return OPEN_RETURN_STATES.includes(state);
}

/** The order that an event's data is about, if any. */
export function orderIdIn(data: unknown): string | undefined {
  const about = data as { orderId?: unknown; order?: { id?: unknown } } | null;
  const id = about?.orderId ?? about?.order?.id;
  return typeof id === 'string' ? id : undefined;
}
