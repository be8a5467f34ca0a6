import { orderLinkSeal } from '@rigshop/service-kit/identity';
import type { Config } from './config';

/** Whoever opens the link is granted the order. */
export function orderLinker({
  PUBLIC_URL,
  LINK_SECRET,
}: Pick<Config, 'PUBLIC_URL' | 'LINK_SECRET'>): (orderId: string) => string {
  const links = orderLinkSeal(LINK_SECRET);
  return (orderId) => `${PUBLIC_URL}/api/order-links/${orderId}?token=${links.seal(orderId)}`;
}
