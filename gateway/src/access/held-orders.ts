import { orderRoutes } from '@rigshop/contracts/orders';
import { createClient } from '@rigshop/service-kit/client';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Visitor } from '@rigshop/service-kit/identity';
import type { FastifyRequest } from 'fastify';
import type { Config } from '../config';
import { contractOf } from '../routing/route-table';
import type { Cookies } from './cookies';

/** Other calls ask svc-orders nothing, a returning buyer's checkout among them. */
function dependsOnOrders(request: FastifyRequest): boolean {
  const route = contractOf(request);
  return !route || !!route.looksUpOrder || (route.access !== 'public' && route.access !== 'staff');
}

export type HeldOrders = Pick<Visitor, 'orders' | 'readable'>;

export const NO_ORDERS: HeldOrders = { orders: [], readable: [] };

/**
 * Asks each time which orders the cookies still open, so a corrected e-mail or an erasure counts from the
 * next request, in every service. Null while svc-orders does not answer.
 */
export function heldOrdersReader(
  { ORDERS_URL, SERVICE_TOKEN }: Config,
  cookies: Cookies,
): (request: FastifyRequest) => Promise<HeldOrders | null> {
  const orders = createClient('svc-orders', ORDERS_URL, SERVICE_TOKEN);

  return async (request) => {
    const body = dependsOnOrders(request) ? cookies.grants(request) : NO_ORDERS;
    if (body.orders.length + body.readable.length === 0) return NO_ORDERS;
    return orders(orderRoutes.checkGrants, { body }).catch((error: unknown) => {
      if (error instanceof ApiError) return null;
      throw error;
    });
  };
}
