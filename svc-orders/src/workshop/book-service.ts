import { serviceRoutes, type PricedLine } from '@rigshop/contracts/catalog';
import type { NewServiceOrder, OrderDetails } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { toBani } from '@rigshop/money';
import { readAddress } from '@rigshop/romania/address';
import type { Client } from '@rigshop/service-kit/client';
import { holdIdOf, openCheckout } from '../checkout/open-checkout';
import { commitOrder, orAbandon } from '../checkout/place-order';
import { priceOrder } from '../checkout/price-order';
import { Orders, type OrderRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { changeOrder, type Decision } from '../lifecycle/change-order';
import { readOrder } from '../lifecycle/find-orders';
import { newOrder } from '../lifecycle/order-row';
import type { Cipher } from './cipher';

export interface Booking {
  given: NewServiceOrder;
  key: string | null;
  language: Language;
}

async function priceService(catalog: Client, id: number): Promise<PricedLine> {
  const read = (lang: Language): ReturnType<typeof catalog<typeof serviceRoutes.read>> =>
    catalog(serviceRoutes.read, { params: { id }, query: { lang } });
  const [ro, en] = await Promise.all([read('ro'), read('en')]);
  const name = { ro: ro.name, en: en.name };
  return {
    id,
    type: 'service',
    name,
    imageUrl: ro.imageUrl,
    unitPrice: toBani(ro.price),
    quantity: 1,
    warrantyMonths: 0,
  };
}

function detailsOf({ given, language }: Booking): OrderDetails {
  const { fullName, email, phone, billingAddress: billing } = given;
  return {
    fullName,
    email,
    phone,
    language: given.language ?? language,
    company: given.company ?? null,
    deliveryMethod: 'pickup',
    paymentMethod: 'cash',
    shippingAddress: null,
    billingAddress: billing ? readAddress(billing.address, billing.city, billing.county) : null,
    notes: given.notes ?? '',
  };
}

function noteBooking(serviceId: number, serviceOrderId: string): Decision {
  return ({ pricing, bookings }) =>
    pricing.lines.some(({ type, id }) => type === 'service' && id === serviceId)
      ? { event: 'updated', fields: { bookings: { ...bookings, [serviceId]: serviceOrderId } } }
      : null;
}

/** A service order takes its number from the same checkouts as a product order, so the two never clash. */
export async function bookService(
  dependencies: Dependencies,
  cipher: Cipher,
  booking: Booking,
): Promise<OrderRow> {
  const { database, catalog, settings, now } = dependencies;
  const { licenseKey, ...given } = booking.given;
  // The request's hash is kept for ever, so the licence key stays out of it.
  const { id, isRepeat } = await openCheckout(dependencies, { key: booking.key, body: given }, null);
  if (isRepeat) return readOrder(database.manager, id);

  const placing = { id, holdSequence: 1 };
  return orAbandon(dependencies, placing, async () => {
    const details = detailsOf(booking);
    const buyer = {
      deliveryMethod: details.deliveryMethod,
      countyCode: null,
      isCompany: details.company !== null,
    };
    const pricing = priceOrder([await priceService(catalog, given.serviceId)], buyer, await settings());
    const job = {
      pcPrice: given.pcPrice === undefined ? null : toBani(given.pcPrice),
      licenseKey: licenseKey ? cipher.encrypt(licenseKey) : null,
    };
    const order = newOrder({ id, holdId: holdIdOf(placing), details, pricing, job, createdAt: now() }, null);
    await database.transaction(async (sql) => {
      await commitOrder(sql, placing, order);
      const { productOrderId: cartOrder } = given;
      if (cartOrder && (await sql.existsBy(Orders, { id: cartOrder, kind: 'product' })))
        await changeOrder(sql, cartOrder, noteBooking(given.serviceId, id), null);
    });
    return order;
  });
}
