import type { OrderItem } from '@rigshop/contracts/orders';
import { tabStore } from '@rigshop/ui/tab-store';
import type { BuyerForm } from '../forms/buyer';
import type { BookingForm } from './booking-form';

export const savedBooking = tabStore<{
  /** Who books. It is kept from one booking to the next. */
  buyer: Omit<BookingForm, 'notes' | 'pcPrice' | 'licenseKey' | 'slot'>;
  /** What was typed about one service. A licence key is never stored. */
  draft: { serviceId: number; notes: string; pcPrice: string; slot: string };
  /** The product order whose cart held services. */
  orderId: string;
  /** Its confirmation has yet to move on to the booking, which it does once. */
  movesOn: boolean;
}>('booking');

export function handOver(orderId: string, buyer: BuyerForm): void {
  savedBooking.change({ orderId, movesOn: true, buyer: { ...buyer, withBilling: true } });
}

export function unbookedServices(items: OrderItem[]): { id: number; name: string }[] {
  return items.flatMap(({ serviceId, serviceOrderId, name }) =>
    serviceId !== null && serviceOrderId === null ? [{ id: serviceId, name }] : [],
  );
}
