import type { OrderDetails } from '@rigshop/contracts/orders';

/**
 * What a link or a cookie holds of an order: its number and, after a colon, the `linkRevision` that it was
 * given under. None stands for 0. The browser that placed the order needed no mailbox, and has `placed` there.
 */
export type Grant = string;

const PLACED = 'placed';

export interface Granted {
  id: string;
  details: Pick<OrderDetails, 'linkRevision' | 'erased'>;
}

/** For whoever reads the order's mail, or knows its address. */
export function grantOf({ id, details: { linkRevision } }: Granted): Grant {
  return linkRevision ? `${id}:${linkRevision}` : id;
}

export function placerGrant(orderId: string): Grant {
  return `${orderId}:${PLACED}`;
}

export function orderIdOf(grant: Grant): string {
  return grant.split(':', 1)[0] ?? '';
}

function revisionOf(grant: Grant): number {
  const [, revision = 0] = grant.split(':');
  return revision === PLACED ? Infinity : Number(revision);
}

export function isInForce(grant: Grant, { details }: Granted): boolean {
  return !details.erased && revisionOf(grant) >= (details.linkRevision ?? 0);
}

/** Latest first, and one for each order. An old link that is opened again takes nothing away. */
export function withGrant(held: Grant[], given: Grant): Grant[] {
  const known = held.find((each) => orderIdOf(each) === orderIdOf(given));
  const lasting = known && revisionOf(known) > revisionOf(given) ? known : given;
  return [lasting, ...held.filter((each) => each !== known)];
}
