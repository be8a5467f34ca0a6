import { grantOf, type Granted } from '@rigshop/service-kit/grants';
import { orderLinkSeal } from '@rigshop/service-kit/identity';
import type { Config } from './config';

/** Whoever opens the link is granted the order, until its e-mail is corrected or its customer erased. */
export function orderLinker({
  PUBLIC_URL,
  LINK_SECRET,
}: Pick<Config, 'PUBLIC_URL' | 'LINK_SECRET'>): (order: Granted) => string {
  const links = orderLinkSeal(LINK_SECRET);
  return (order) => `${PUBLIC_URL}/api/order-links/${order.id}?token=${links.seal(grantOf(order))}`;
}
