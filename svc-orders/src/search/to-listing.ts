import { isVoid } from '@rigshop/contracts/standing';
import { nationalNumber, phoneKeys, phonesIn } from '@rigshop/romania/phones';
import type { ListingRow } from '../db/listing';
import type { OrderRow } from '../db/schema';
import { deadlineOf, tasksOf } from '../desk/tasks';
import { serialKeysOf } from '../lifecycle/order-row';
import { balance, flagsOf, statusOf } from '../lifecycle/standing';
import { searchTextOf } from './search-terms';

export function toListing(order: OrderRow): ListingRow {
  const { id, kind, createdAt, details, dispatch, job } = order;
  const { fullName, email, phone, company, paymentMethod, deliveryMethod } = details;
  const slot = isVoid(order) ? null : job?.slot;
  return {
    id,
    kind,
    createdAt,
    paymentMethod,
    deliveryMethod,
    outstanding: balance(order).outstanding,
    status: job?.state ?? statusOf(order),
    searchText: searchTextOf(
      [fullName, company?.name, job?.intake?.device],
      [
        id,
        email,
        ...phonesIn(phone).map(nationalNumber),
        company?.cui,
        dispatch.trackingNumber,
        ...serialKeysOf(order),
      ],
    ),
    flags: flagsOf(order),
    tasks: tasksOf(order),
    deadline: deadlineOf(order),
    slotStart: slot ? new Date(slot.start) : null,
    email: email || null,
    phoneKeys: phoneKeys(phone),
  };
}
