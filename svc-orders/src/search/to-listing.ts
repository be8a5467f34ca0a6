import type { JobState, OrderFlag, OrderStatus, OrderTask } from '@rigshop/contracts/orders';
import { isVoid } from '@rigshop/contracts/order-rules';
import type { Bani } from '@rigshop/money';
import type { Day } from '@rigshop/romania/calendar';
import { nationalNumber, phoneKeys, phonesIn } from '@rigshop/romania/phones';
import { deadlineOf, tasksOf } from '../desk/tasks';
import { flagsOf } from '../lifecycle/flags';
import type { Order } from '../lifecycle/order';
import { balance, hasGoodsInShop, statusOf } from '../lifecycle/status';
import { townKey } from '../places/town-key';
import { serialKeysOf } from '../units/serial-keys';
import { searchTextOf } from './search-terms';

/**
 * What lists filter by, derived from an order or a job on every write. It is a narrow table of its own, so that
 * a search of any words under any filters reads a tenth of the pages that the orders take up.
 */
export interface Listing extends Pick<Order, 'id' | 'kind' | 'createdAt'> {
  outstanding: Bani;
  status: OrderStatus | JobState;
  paymentMethod: string;
  deliveryMethod: string;
  /** Folded words, with a space before and after each. */
  searchText: string;
  serialKeys: string[];
  flags: OrderFlag[];
  tasks: OrderTask[];
  /** The nearest legal deadline of a return or a claim that is open. */
  deadline: Day | null;
  slotStart: string | null;
  destination: string | null;
  /** These two tell a customer's orders. */
  email: string | null;
  phoneKeys: string[];
}

/** The locker's id or the town's key, while goods wait to be sent there. An address that cannot be read has its own flag. */
export function destinationOf(order: Order): string | null {
  const { locker, shippingAddress: address } = order.details;
  if (!hasGoodsInShop(order) || !address?.countyCode || address.city === '') return null;
  return locker?.id ?? townKey(address) ?? '';
}

export function toListing(order: Order): Listing {
  const { id, kind, createdAt, details, shipments, job } = order;
  const serialKeys = serialKeysOf(order);
  const { fullName, email, phone, company, paymentMethod, deliveryMethod } = details;
  const slot = isVoid(order) ? null : job?.slot;
  return {
    id,
    kind,
    createdAt,
    paymentMethod,
    deliveryMethod: deliveryMethod ?? 'pickup',
    outstanding: balance(order).outstanding,
    status: job?.state ?? statusOf(order),
    searchText: searchTextOf(
      [fullName, company?.name, job?.intake?.device],
      [
        id,
        email,
        ...phonesIn(phone).map(nationalNumber),
        company?.cui,
        ...shipments.map(({ trackingNumber }) => trackingNumber),
        ...order.awbs.map(({ number }) => number),
        ...serialKeys,
      ],
    ),
    serialKeys,
    flags: flagsOf(order),
    tasks: tasksOf(order),
    deadline: deadlineOf(order),
    slotStart: slot?.start ?? null,
    destination: destinationOf(order),
    email: email || null,
    phoneKeys: phoneKeys(phone),
  };
}
