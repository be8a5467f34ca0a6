import { gatewayRoutes } from '@rigshop/contracts/gateway';
import { orderIdOf } from '@rigshop/service-kit/grants';
import { orderLinkSeal } from '@rigshop/service-kit/identity';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Config } from '../config';
import type { Cookies } from './cookies';

export function orderLinkApi(server: Server, cookies: Cookies, { LINK_SECRET }: Config): void {
  const links = orderLinkSeal(LINK_SECRET);

  // A bad or ended link opens nothing, and leads to the same page, which then says that the order was not found.
  serve(server, gatewayRoutes.openOrderLink, ({ params: { orderId }, query, request, reply }) => {
    const grant = links.open(query.token);
    if (grant && orderIdOf(grant) === orderId) cookies.grant('orders', request, reply, grant);
    void reply.header('location', `/order-confirmation/${encodeURIComponent(orderId)}`);
  });
}
