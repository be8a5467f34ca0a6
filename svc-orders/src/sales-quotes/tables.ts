import type { SalesQuoteSnapshot as Snapshot } from '@rigshop/contracts/orders';
import type { Address } from '@rigshop/romania/address';
import type { Day } from '@rigshop/romania/calendar';
import { column, nullable, table, type RowOf } from '@rigshop/service-kit/table';

export const SalesQuotes = table('sales_quotes', {
  id: column.int({ primary: true }),
  revision: column.int(),
  version: column.int(),
  /** `expired` is never stored: it is a sent quote after its last day. */
  state: column.text<Snapshot['state']>(),
  /** The secret of the buyer's link. */
  token: column.text(),
  pdfKey: column.uuid(),
  customer: column.jsonb<Snapshot['customer']>(),
  deliveryMethod: column.text<Snapshot['deliveryMethod']>(),
  shippingAddress: nullable(column.jsonb<Address>()),
  pricing: column.jsonb<Snapshot['pricing']>(),
  hasOwnFee: column.boolean(),
  priceReason: column.text(),
  note: column.text(),
  pricedOn: column.text<Day>(),
  validUntil: column.text<Day>(),
  mailings: column.int(),
  wasMailed: column.boolean(),
  orderId: nullable(column.text()),
  /** The network that asked for it, while the request waits. */
  site: nullable(column.text()),
  idempotencyKey: nullable(column.text()),
  requestHash: column.text(),
  createdAt: column.time(),
});
export type SalesQuote = RowOf<typeof SalesQuotes>;

/** What the list filters by, derived on every write. It is narrow, so that a search reads few pages. */
export const SalesQuoteListings = table('sales_quote_listings', {
  id: column.int({ primary: true }),
  state: column.text<Snapshot['state']>(),
  validUntil: column.text<Day>(),
  searchText: column.text(),
  email: column.text(),
  phoneKeys: column.texts(),
});
