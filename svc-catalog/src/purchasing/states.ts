import type { PurchaseOrderState } from '@rigshop/contracts/catalog';

export interface Count {
  quantity: number;
  received: number;
}

/** After a receipt or its reversal. A remainder that was given up is not awaited again. */
export function stateAfterCount(state: PurchaseOrderState, lines: Count[]): PurchaseOrderState {
  if (state === 'cancelled' || state === 'closed') return state;
  return lines.every(({ quantity, received }) => received >= quantity) ? 'received' : 'open';
}
