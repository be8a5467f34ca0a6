import type { Coupon, OrderDetails, StaffNote } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import type { Bani } from '@rigshop/money';
import type { Schema } from '@rigshop/service-kit/database';
import { column, nullable, table, type RowOf } from '@rigshop/service-kit/table';
import { Lockers, Towns } from '../places/tables';
import { SalesQuoteListings, SalesQuotes } from '../sales-quotes/tables';
import { awbs } from './migrations/awbs';
import { checkoutTurns } from './migrations/checkout-turns';
import { connections } from './migrations/connections';
import { courierLogins } from './migrations/courier-logins';
import { courierPayouts } from './migrations/courier-payouts';
import { customers } from './migrations/customers';
import { destinations } from './migrations/destinations';
import { holdGoodsForRefunds } from './migrations/hold-goods-for-refunds';
import { Initial1798156800000 } from './migrations/initial';
import { lineTaxes } from './migrations/line-taxes';
import { orderTables } from './migrations/order-tables';
import { edits } from './migrations/edits';
import { ownPrices } from './migrations/own-prices';
import { owedWork } from './migrations/owed-work';
import { places } from './migrations/places';
import { repricing } from './migrations/repricing';
import { salesQuotes } from './migrations/sales-quotes';
import { advances } from './migrations/advances';
import { awaitedGoods } from './migrations/awaited-goods';
import { unitPlaces } from './migrations/unit-places';
import { severalPhones } from './migrations/several-phones';

/** An order before it is placed, or the number that it leaves taken if it never is. */
export const Checkouts = table('checkouts', {
  /** The order's number. It is never used again, because a cookie or a hold may still name it. */
  id: column.text({ primary: true }),
  stage: column.text<'draft' | 'placing' | 'placed' | 'reholding' | 'abandoned'>(),
  idempotencyKey: nullable(column.text()),
  requestHash: column.text(),
  /** Of the items that a draft was given. */
  itemsHash: nullable(column.text()),
  holdSequence: column.int(),
  /** What a draft knows while it waits for its items. */
  draft: nullable(column.jsonb<OrderDetails>()),
  /** The site that it is being placed from. A site places one at a time, so each sees what the last one took. */
  turn: nullable(column.text()),
  /** When a draft or an unfinished placing is given up. */
  dueAt: nullable(column.time()),
  createdAt: column.time(),
});
export type CheckoutRow = RowOf<typeof Checkouts>;

/** What only staff see of an order lies apart from its row, so no event or reply to a customer can carry it. */
const forStaff = { id: column.uuid({ primary: true }), orderId: column.text(), at: column.time() };

export const OrderNotes = table('order_notes', { ...forStaff, text: column.text(), author: column.text() });

export const JobPhotos = table('job_photos', {
  ...forStaff,
  content: column.bytes(),
  width: column.int(),
  height: column.int(),
});

export const Coupons = table('coupons', {
  code: column.text({ primary: true }),
  kind: column.text<Coupon['kind']>(),
  /** Of a percent, or of a leu. */
  hundredths: column.bigint(),
  minimum: column.bigint<Bani>(),
  startsOn: nullable(column.text()),
  endsOn: nullable(column.text()),
  usageLimit: nullable(column.int()),
  used: column.int(),
  active: column.boolean(),
  createdAt: column.time(),
});
export type CouponRow = RowOf<typeof Coupons>;

export const ContactMessages = table('contact_messages', {
  id: column.uuid({ primary: true }),
  name: column.text(),
  email: column.text(),
  subject: column.text(),
  message: column.text(),
  language: column.text<Language>(),
  done: column.boolean(),
  replies: column.jsonb<StaffNote[]>(),
  searchText: column.text(),
  idempotencyKey: column.text(),
  requestHash: column.text(),
  receivedAt: column.time(),
});
export type ContactMessageRow = RowOf<typeof ContactMessages>;

export const schema: Schema = {
  entities: [
    Checkouts,
    OrderNotes,
    JobPhotos,
    Coupons,
    ContactMessages,
    Lockers,
    Towns,
    SalesQuotes,
    SalesQuoteListings,
  ],
  migrations: [
    Initial1798156800000,
    checkoutTurns,
    holdGoodsForRefunds,
    severalPhones,
    owedWork,
    orderTables,
    courierLogins,
    courierPayouts,
    connections,
    places,
    awbs,
    destinations,
    lineTaxes,
    repricing,
    awaitedGoods,
    unitPlaces,
    ownPrices,
    edits,
    advances,
    customers,
    salesQuotes,
  ],
};
