import { orderLookup, type OrderLookup } from '@rigshop/contracts/wire';
import type { FastifyRequest } from 'fastify';
import { networkOf } from './clients';
import type { HeldOrders } from './held-orders';
import type { Limit } from './throttle';

/** Bodies that cannot be read here are counted as one, in case the service can read them. */
function readLookup(body: Buffer): OrderLookup {
  try {
    return orderLookup.parse(JSON.parse(body.toString()));
  } catch {
    return { orderNumber: '', email: '' };
  }
}

/**
 * A guesser knows one half and tries the other, so each half has its own count. Many people share an address,
 * and one's typos then cost the others nothing. Whoever holds the order already has nothing to guess.
 */
export function lookupLimits(request: FastifyRequest, body: Buffer, held: HeldOrders): Limit[] {
  const { orderNumber, email } = readLookup(body);
  if (held.orders.includes(orderNumber)) return [];
  const from = `lookup from ${networkOf(request)}`;
  return [
    { key: `${from} of ${orderNumber}`, maxAttempts: 10 },
    { key: `${from} as ${email}`, maxAttempts: 10 },
    { key: from, maxAttempts: 200 },
  ];
}
