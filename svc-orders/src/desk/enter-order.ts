import type { StaffMember } from '@rigshop/contracts/gateway';
import { goesByCourier } from '@rigshop/contracts/order-rules';
import type { OrderDetails, StaffOrder } from '@rigshop/contracts/orders';
import { readTypedAddress } from '@rigshop/romania/address';
import type { Sql } from '@rigshop/service-kit/database';
import { audit } from '@rigshop/service-kit/outbox';
import { placeOrder, type Purchase } from '../checkout/place-order';
import { readCustomer, refuseIncompleteLocker } from '../checkout/read-details';
import type { Sender } from '../checkout/sender';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { withValidPayer } from '../lifecycle/billable';
import { changeOrder } from '../lifecycle/change-order';
import type { Decision, Order } from '../lifecycle/order';
import { nextSteps } from '../lifecycle/transitions';
import { recordOwnPrices } from '../pricing/record-own-prices';
import { cartOf, priceStaffLines } from '../pricing/staff-lines';
import { writeHistory } from './history';

function detailsOf(given: StaffOrder): OrderDetails {
  const { language, deliveryMethod, paymentMethod } = given;
  if (deliveryMethod === 'locker') refuseIncompleteLocker(given);
  const address =
    goesByCourier(given) && given.shippingAddress ? readTypedAddress(given.shippingAddress) : null;
  return withValidPayer({
    ...readCustomer(given, language, address),
    deliveryMethod,
    paymentMethod,
    shippingAddress: deliveryMethod === 'delivery' ? address : null,
  });
}

/** Staff have just spoken to the buyer, which is all that confirming ramburs means. */
export const confirmRamburs: Decision = (order) =>
  nextSteps(order).includes('confirmed')
    ? { event: 'confirmed', fields: { fulfilmentState: 'confirmed' } }
    : null;

/** A phone or counter order is priced, and holds its stock, like any other. */
export async function enterOrder(
  dependencies: Dependencies,
  given: StaffOrder,
  sender: Sender,
  staff: StaffMember,
): Promise<Order> {
  const { items, priceReason: reason } = given;
  async function alongside(sql: Sql, { id, lines }: Order): Promise<void> {
    await audit(sql, staff, 'order.enter', id);
    await writeHistory(sql, id, [{ what: 'placed', detail: '' }], staff);
    await recordOwnPrices(sql, id, lines, reason, staff);
    await changeOrder(sql, id, confirmRamburs, staff);
  }
  const purchase: Purchase = {
    ...given,
    details: detailsOf(given),
    lines: cartOf(items),
    priceLines: (held, settings) => priceStaffLines(items, held, { staff, settings, reason }),
    alongside,
  };
  const { id } = await placeOrder(dependencies, { ...sender, body: given }, purchase);
  return readOrder(dependencies.database.manager, id);
}
