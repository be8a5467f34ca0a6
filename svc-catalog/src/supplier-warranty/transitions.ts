import type {
  SupplierClaim,
  SupplierClaimState,
  SupplierClaimStep,
  UnitState,
} from '@rigshop/contracts/catalog';

export const NEXT_STEPS: Record<SupplierClaimState, SupplierClaimStep[]> = {
  to_send: ['sent', 'cancelled'],
  sent: ['replaced', 'repaired', 'credited', 'refused'],
  replaced: [],
  repaired: [],
  credited: [],
  refused: [],
  cancelled: [],
};

export type Ending = Exclude<SupplierClaimStep, 'sent'>;

export interface Outcome {
  /** Of the unit that was claimed, and of the one that came in its place. */
  unit: UnitState;
  replacement: UnitState | null;
}

/** Where the units go when a claim ends. The stock gains one exactly when one of them is `on_shelf`. */
export function outcomeOf(
  { isBuyers, cameFromStock }: Pick<SupplierClaim, 'isBuyers'> & { cameFromStock: boolean },
  ending: Ending,
  isSound: boolean,
): Outcome {
  if (ending === 'credited') return { unit: 'sent_back', replacement: null };
  if (ending === 'replaced') return { unit: 'sent_back', replacement: isBuyers ? 'in_workshop' : 'on_shelf' };
  if (isBuyers) return { unit: 'sold', replacement: null };
  const sells = { repaired: true, refused: isSound, cancelled: cameFromStock }[ending];
  return { unit: sells ? 'on_shelf' : 'faulty', replacement: null };
}
