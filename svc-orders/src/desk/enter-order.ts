import type { StaffMember } from '@rigshop/contracts/gateway';
import type { OrderDetails, StaffOrder } from '@rigshop/contracts/orders';
import type { Sql } from '@rigshop/service-kit/database';
import { audit } from '@rigshop/service-kit/outbox';
import { placeOrder } from '../checkout/place-order';
import type { Sender } from '../checkout/sender';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { changeOrder } from '../lifecycle/change-order';
import { toAddress } from '../lifecycle/correcting';
import type { Decision, Order } from '../lifecycle/order';
import { nextSteps } from '../lifecycle/transitions';
import { writeHistory } from './history';

function detailsOf(given: StaffOrder): OrderDetails {
  const { fullName, email, phone, language, deliveryMethod, paymentMethod, notes } = given;
  const shippingAddress =
    deliveryMethod === 'delivery' && given.shippingAddress ? toAddress(given.shippingAddress) : null;
  const billingAddress = given.billingAddress ? toAddress(given.billingAddress) : shippingAddress;
  const company = given.company ?? null;
  return {
    fullName,
    email,
    phone,
    language,
    company,
    deliveryMethod,
    paymentMethod,
    shippingAddress,
    billingAddress,
    notes,
  };
}

/** Staff have just spoken to the buyer, which is all that confirming ramburs means. */
const confirmRamburs: Decision = (order) =>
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
  async function alongside(sql: Sql, { id }: Order): Promise<void> {
    await audit(sql, staff, { action: 'order.enter', subject: id, details: {} });
    await writeHistory(sql, id, [{ what: 'placed', detail: '' }], staff);
    await changeOrder(sql, id, confirmRamburs, staff);
  }
  const { id } = await placeOrder(
    dependencies,
    { ...sender, body: given },
    {
      details: detailsOf(given),
      lines: given.items.map(({ productId, quantity }) => ({ id: productId, type: 'product', quantity })),
      couponCode: given.couponCode,
      expectedTotal: given.expectedTotal,
      alongside,
    },
  );
  return readOrder(dependencies.database.manager, id);
}
