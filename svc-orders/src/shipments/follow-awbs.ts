import { isVoid } from '@rigshop/contracts/order-rules';
import { isDeepStrictEqual } from 'node:util';
import type { AwbRecord, Order } from '../lifecycle/order';
import { isUncollected, shipmentOf } from './awb-state';
import { refundedAndNotReturned, unitsWithheld } from './unsent';

/** What a courier is told of whom to bring a parcel to. */
function recipientOf({ details }: Order): unknown[] {
  return [details.fullName, details.company?.name, details.phone, details.shippingAddress, details.locker];
}

/** For each of the AWB's lines, the refunded units that did not stay on the shelf. */
function refundedOf(order: Order, { lines }: AwbRecord): number[] {
  return lines.map(({ line }) => refundedAndNotReturned(order, line) - unitsWithheld(order, line));
}

function isNeeded(order: Order, awb: AwbRecord): boolean {
  const state = shipmentOf(order, awb)?.state;
  return state === 'shipped' || state === 'delivered';
}

/** Its goods left some other way, or will not leave. */
function isOvertaken(before: Order, order: Order, awb: AwbRecord): boolean {
  if (awb.state === 'making') return isVoid(order) || order.shipments.length > before.shipments.length;
  return awb.state === 'made' && isUncollected(awb) && isNeeded(before, awb) && !isNeeded(order, awb);
}

/** No AWB stays open with nothing to carry, and none goes on unnoticed with what the order no longer says. */
export function followAwbs(before: Order, order: Order): AwbRecord[] {
  const isRedirected = !order.details.erased && !isDeepStrictEqual(recipientOf(before), recipientOf(order));
  return order.awbs.map((awb) => {
    if (awb.purpose !== 'delivery') return awb;
    if (isOvertaken(before, order, awb)) return { ...awb, state: 'cancelling' };
    const refunded = refundedOf(before, awb);
    const holdsRefunded =
      isUncollected(awb) && refundedOf(order, awb).some((units, at) => units > (refunded[at] ?? 0));
    return isRedirected || holdsRefunded ? { ...awb, isOutdated: true } : awb;
  });
}
