import { LEFT_STATES, VOID_STATES } from '@rigshop/contracts/standing';
import type { Cluster } from '../launcher/cluster';

export interface Finding {
  text: string;
  /** Set when one service merely follows another, so that an event on its way would explain it. */
  awaits?: { orderId: string; consumer: 'catalog' | 'orders' | 'documents' };
}

export type Check = (cluster: Cluster) => Promise<Finding[]>;

export function lei(bani: number): string {
  return `${(bani / 100).toFixed(2)} lei`;
}

/** As SQL over `orders`. */
export const HAS_LEFT = `fulfilment_state = ANY ('{${LEFT_STATES.join()}}')`;
export const IS_VOID = `fulfilment_state = ANY ('{${VOID_STATES.join()}}')`;
