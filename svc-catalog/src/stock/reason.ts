import type { MovementCause } from '@rigshop/contracts/catalog';

/** Why stock moved, as its log tells it. */
export interface Reason {
  cause: MovementCause;
  staffEmail?: string;
  note?: string;
}
