import { orderRoutes } from '@rigshop/contracts/orders';
import { createClient } from '@rigshop/service-kit/client';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Visitor } from '@rigshop/service-kit/identity';
import type { FastifyRequest } from 'fastify';
import type { Config } from '../config';
import type { Cookies } from './cookies';

/** The busy calls that are about no order which exists. A returning buyer's checkout asks nothing more. */
const NEEDS_NO_ORDER = /^\/api\/(admin\/.*|orders|quotes|service-slots|payment-methods)\/?$/;

export type HeldOrders = Pick<Visitor, 'orders' | 'readable'>;

export const NO_ORDERS: HeldOrders = { orders: [], readable: [] };

/**
 * Asks each time which orders the cookies still open, so a corrected e-mail or an erasure counts from the
 * next request, in every service. Null while svc-orders does not answer.
 */
export function heldOrdersReader(
  { ORDERS_URL, SERVICE_TOKEN }: Config,
  cookies: Cookies,
): (request: FastifyRequest, path: string) => Promise<HeldOrders | null> {
  const orders = createClient('svc-orders', ORDERS_URL, SERVICE_TOKEN);

  return async (request, path) => {
    const body = NEEDS_NO_ORDER.test(path) ? NO_ORDERS : cookies.grants(request);
    if (body.orders.length + body.readable.length === 0) return NO_ORDERS;
    return orders(orderRoutes.checkGrants, { body }).catch((error: unknown) => {
      if (error instanceof ApiError) return null;
      throw error;
    });
  };
}
