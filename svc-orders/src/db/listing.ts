import type { JobState, OrderFlag, OrderStatus, OrderTask } from '@rigshop/contracts/orders';
import type { Bani } from '@rigshop/money';
import type { Day } from '@rigshop/romania/calendar';
import { EntitySchema } from 'typeorm';

/**
 * What lists filter by, derived from the order on every write. It is a narrow table of its own, so that
 * a search of any words under any filters reads a tenth of the pages that the orders take up.
 */
export interface ListingRow {
  id: string;
  createdAt: Date;
  outstanding: Bani;
  kind: 'product' | 'service';
  status: OrderStatus | JobState;
  paymentMethod: string;
  deliveryMethod: string;
  /** Folded words, with a space before and after each. */
  searchText: string;
  flags: OrderFlag[];
  tasks: OrderTask[];
  /** The nearest legal deadline of a return or a claim that is open. */
  deadline: Day | null;
  slotStart: Date | null;
  /** These two tell a customer's orders. */
  email: string | null;
  phoneKeys: string[];
}

export const Listings = new EntitySchema<ListingRow>({
  name: 'order_listings',
  columns: {
    id: { type: 'text', primary: true },
    createdAt: { type: 'timestamptz', name: 'created_at' },
    outstanding: { type: 'bigint' },
    kind: { type: 'text' },
    status: { type: 'text' },
    paymentMethod: { type: 'text', name: 'payment_method' },
    deliveryMethod: { type: 'text', name: 'delivery_method' },
    searchText: { type: 'text', name: 'search_text' },
    flags: { type: 'text', array: true },
    tasks: { type: 'text', array: true },
    deadline: { type: 'text', nullable: true },
    slotStart: { type: 'timestamptz', name: 'slot_start', nullable: true },
    email: { type: 'text', nullable: true },
    phoneKeys: { type: 'text', name: 'phone_keys', array: true },
  },
});
