import { PROVIDER_NAMES, type ProviderName } from '@rigshop/contracts/payment-providers';
import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { faults } from '../stand-ins/providers/faults';
import type { Desks } from '../stand-ins/providers/server';
import {
  refundedSoFar,
  type Choice,
  type Dispute,
  type ProviderOrder,
} from '../stand-ins/providers/stand-in';

export { signingSecretOf } from '../stand-ins/providers/revolut-webhooks';
export { posOf } from '../stand-ins/providers/netopia';
export { tokenFor } from '../stand-ins/providers/netopia-token';
export { demoProviders } from '../stand-ins/providers/server';

/** The providers' side of a test: their faults, their buyers' choices, and the money that they really moved. */
export interface TestProviders extends Desks {
  /** Replaces a provider's faults. */
  fault(name: ProviderName, chosen: z.input<typeof faults>): void;
  heal(): void;
  /** Presses a button on the approval page, and answers with the path in the shop that the browser goes to. */
  choose(providerId: string, choice: Choice): string;
  /** Ends a review, or lets a page expire. */
  settle(providerId: string, state: 'charged' | 'failed' | 'expired'): void;
  /** Opens a dispute, or moves it on. */
  dispute(providerId: string, state: Dispute['state']): void;
  /** The payments that took money for one of the shop's orders, in bani or cents. */
  charges(orderId: string): { minor: number; currency: string; refunded: number }[];
  order(providerId: string): ProviderOrder;
}

export function testProviders(desks: Desks): TestProviders {
  const all = Object.values(desks);
  const find = (id: string): [Desks['paypal'], ProviderOrder] => {
    for (const desk of all) for (const order of desk.orders) if (order.id === id) return [desk, order];
    throw new Error(`No provider has an order ${id}`);
  };
  return {
    ...desks,
    fault: (name, chosen) => void (desks[name].faults = faults.parse(chosen)),
    heal() {
      for (const name of PROVIDER_NAMES) desks[name].faults = faults.parse({});
    },
    order: (id) => find(id)[1],
    choose(id, choice) {
      const [desk, order] = find(id);
      const { pathname, search } = new URL(desk.choose(order, choice) ?? order.returnUrl);
      return pathname + search;
    },
    settle(id, state) {
      const [desk, order] = find(id);
      desk.notify(Object.assign(order, { state }));
    },
    dispute(id, state) {
      const [desk, order] = find(id);
      order.dispute = { id: order.dispute?.id ?? randomUUID(), state };
      desk.notifyDispute(order, order.dispute);
    },
    charges: (orderId) =>
      all
        .flatMap(({ orders }) => orders)
        .filter(({ reference, state }) => state === 'charged' && reference.includes(`-${orderId}`))
        .map((order) => ({ minor: order.minor, currency: order.currency, refunded: refundedSoFar(order) })),
  };
}
