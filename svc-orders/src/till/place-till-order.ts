import { NAMELESS_BUYER } from '@rigshop/contracts/names';
import type { LineSerials, OrderDetails, OrderLine, TillBasket, TillOrder } from '@rigshop/contracts/orders';
import { toBani } from '@rigshop/money';
import { codeKey } from '@rigshop/romania/text';
import type { Sql } from '@rigshop/service-kit/database';
import { audit } from '@rigshop/service-kit/outbox';
import { serialRefusal } from '@rigshop/service-kit/serial-refusals';
import { placeOrder, type Purchase } from '../checkout/place-order';
import { readCustomer } from '../checkout/read-details';
import type { Sender } from '../checkout/sender';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { writeHistory } from '../desk/history';
import { withValidPayer } from '../lifecycle/billable';
import { applyChange, changeOrder } from '../lifecycle/change-order';
import type { Decision, Order } from '../lifecycle/order';
import { newTerm } from '../lifecycle/term';
import { recordOwnPrices } from '../pricing/record-own-prices';
import { cartOf, priceStaffLines } from '../pricing/staff-lines';
import { checkSerials } from '../units/check-serials';
import { editUnits, withSerials } from '../units/record-serials';
import { refuseCashAboveCeiling } from './cash-ceiling';
import { handedOver, handOverIfPaid } from './hand-over';

function detailsOf({ invoice }: TillBasket): OrderDetails {
  const fullName = invoice?.fullName ?? invoice?.company?.name ?? NAMELESS_BUYER;
  const customer = readCustomer({ email: '', phone: '', ...invoice, fullName }, 'ro');
  const atCounter = {
    deliveryMethod: 'pickup',
    paymentMethod: 'cash',
    shippingAddress: null,
    atTill: true,
  } as const;
  return withValidPayer({ ...customer, ...atCounter }, 'invoice.');
}

function refuseRepeatedSerial({ items }: TillBasket): void {
  const seen = new Set<string>();
  for (const serial of items.flatMap(({ serials }) => serials)) {
    if (seen.has(codeKey(serial))) throw serialRefusal('serial_repeated', { serial });
    seen.add(codeKey(serial));
  }
}

/** Items of one product at one price have become one line. */
function serialsByLine({ items }: TillBasket, lines: OrderLine[]): LineSerials {
  return lines.flatMap(({ line, type, id, unitPrice, listPrice = unitPrice }) => {
    const own = items.filter(
      ({ productId, price }) =>
        productId === id && (price === undefined ? listPrice : toBani(price)) === unitPrice,
    );
    return type === 'product' ? { line, serials: own.flatMap(({ serials }) => serials) } : [];
  });
}

/** It never expires: if its money is not recorded, the drawer may still have it, so it waits for staff. */
function withScannedUnits(basket: TillBasket, now: Date): Decision {
  return ({ lines }) => ({
    event: 'updated',
    fields: { lines: editUnits(lines, serialsByLine(basket, lines), withSerials), term: newTerm(null, now) },
  });
}

/** All that could refuse the handover is tried here, so nothing can once the money is recorded. */
export async function placeTillOrder(
  dependencies: Dependencies,
  given: TillOrder,
  sender: Sender,
): Promise<Order> {
  const { database, catalog, settings, now } = dependencies;
  const { key, staff, basket } = given;
  const { items, priceReason: reason } = basket;
  refuseRepeatedSerial(basket);

  async function alongside(sql: Sql, placed: Order): Promise<void> {
    const { id } = placed;
    await refuseCashAboveCeiling(sql, placed, given, await settings());
    await audit(sql, staff, 'order.sell', id);
    await writeHistory(sql, id, [{ what: 'placed', detail: '' }], staff);
    await recordOwnPrices(sql, id, placed.lines, reason, staff);
    const scanned = await changeOrder(sql, id, withScannedUnits(basket, now()), null);
    await checkSerials(sql, catalog, placed, applyChange(scanned, handedOver(scanned, now())));
    if (placed.total === 0) await changeOrder(sql, id, handOverIfPaid(now()), null);
  }
  const purchase: Purchase = {
    details: detailsOf(basket),
    lines: cartOf(items),
    priceLines: (held, current) => priceStaffLines(items, held, { staff, settings: current, reason }),
    expectedTotal: basket.expectedTotal,
    onlyFromShelf: true,
    alongside,
  };
  // The cash is part of the request, since the ceiling was judged by it.
  const { id } = await placeOrder(dependencies, { ...sender, key, body: [basket, given.cash] }, purchase);
  return readOrder(database.manager, id);
}
