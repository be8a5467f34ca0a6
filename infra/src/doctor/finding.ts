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

/** As SQL over `orders`: the goods have left the shop. */
export const HAS_LEFT = "fulfilment_state IN ('shipped', 'delivered', 'picked_up', 'refused', 'lost')";
