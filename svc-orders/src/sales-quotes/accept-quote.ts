import type { PricedLine } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { isAgreed } from '@rigshop/contracts/order-rules';
import type { AcceptedSalesQuote, OrderDetails, SalesQuoteAcceptance } from '@rigshop/contracts/orders';
import { isOnline } from '@rigshop/contracts/payment-providers';
import { salesQuoteNumber } from '@rigshop/contracts/sales-quote-rules';
import { readTypedAddress } from '@rigshop/romania/address';
import { dayOf } from '@rigshop/romania/calendar';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { sha256 } from '@rigshop/service-kit/seal';
import { placeOrder, type Purchase } from '../checkout/place-order';
import type { Sender } from '../checkout/sender';
import type { Dependencies } from '../dependencies';
import { confirmRamburs } from '../desk/enter-order';
import { writeHistory } from '../desk/history';
import { changeOrder } from '../lifecycle/change-order';
import type { Order } from '../lifecycle/order';
import { cartOfQuote } from './price-quote';
import { lockQuote, saveQuote } from './store';
import type { SalesQuote } from './tables';
import { refuseUnlessAcceptable } from './transitions';

const ORIGIN = { ro: 'Conform ofertei', en: 'As in quote' };

/** The fee was set for the quote's own address, so the buyer cannot give another. */
function addressOf(quote: SalesQuote, given: SalesQuoteAcceptance): OrderDetails['shippingAddress'] {
  const isAsked = quote.deliveryMethod === 'delivery' && !quote.shippingAddress;
  if (isAsked && given.shippingAddress) return readTypedAddress(given.shippingAddress);
  if (isAsked) throw invalid({ shippingAddress: 'A delivery needs an address' });
  if (given.shippingAddress) throw invalid({ shippingAddress: 'The quote says where its goods go' });
  return quote.shippingAddress;
}

function detailsOf(quote: SalesQuote, given: SalesQuoteAcceptance): OrderDetails {
  const { id, customer, deliveryMethod, note } = quote;
  const origin = `${ORIGIN[customer.language]} ${salesQuoteNumber(id)}.`;
  return {
    ...customer,
    notes: [origin, note, given.notes].filter(Boolean).join('\n'),
    deliveryMethod,
    paymentMethod: given.paymentMethod,
    shippingAddress: addressOf(quote, given),
  };
}

/** What was promised comes from the quote, and how a product is taxed from today's catalogue. */
function quotedLines({ pricing }: SalesQuote, held: PricedLine[]): PricedLine[] {
  return pricing.lines.map((line) => {
    const today = held.find(({ type, id }) => type === line.type && id === line.id);
    return { ...line, greenStamp: today?.greenStamp, listedGoods: today?.listedGoods };
  });
}

/** A company goes by the net amounts, and a new rate changes those even where the total stays. */
function refuseOtherAmounts({ pricing }: SalesQuote, order: Order): void {
  const amountsOf = ({ lines, delivery }: Pick<Order, 'lines' | 'delivery'>): string =>
    [...lines, delivery].map(({ total, vat }) => `${total} ${vat}`).join();
  if (amountsOf(order) !== amountsOf(pricing)) throw new ApiError(409, 'sales_quote_vat_changed');
}

async function recordOrigin(
  sql: Sql,
  quote: SalesQuote,
  { id }: Order,
  staff: StaffMember | null,
): Promise<void> {
  const number = salesQuoteNumber(quote.id);
  await writeHistory(sql, id, [{ what: 'placed', detail: number }], staff);
  if (quote.pricing.lines.some(isAgreed))
    await writeHistory(sql, id, [{ what: 'price_agreed', detail: quote.priceReason }], null);
  if (!staff) return;
  await audit(sql, staff, 'sales_quote.accept', number, { version: quote.version, orderId: id });
  await changeOrder(sql, id, confirmRamburs, staff);
}

/** Places the order and marks the quote in one transaction, so a revision or a withdrawal that races it wins whole or loses. */
export async function acceptQuote(
  dependencies: Dependencies,
  quote: SalesQuote,
  given: SalesQuoteAcceptance,
  sender: Sender,
  staff: StaffMember | null,
): Promise<AcceptedSalesQuote> {
  const { id, token, version, pricing } = quote;
  const { now } = dependencies;
  if (quote.orderId) return { orderId: quote.orderId, wasAccepted: true };
  refuseUnlessAcceptable(quote, given.version, dayOf(now()));
  if (staff && quote.customer.email === '' && isOnline(given.paymentMethod))
    throw new ApiError(409, 'no_email', 'The link for paying online is sent by e-mail');

  let wasAccepted = true;
  const purchase: Purchase = {
    details: detailsOf(quote, given),
    lines: cartOfQuote(pricing),
    priceLines: (held) => quotedLines(quote, held),
    deliveryFee: pricing.delivery.total,
    expectedWaitDays: given.expectedWaitDays,
    async alongside(sql, order) {
      const current = await lockQuote(sql, id);
      refuseUnlessAcceptable(current, version, dayOf(now()));
      refuseOtherAmounts(current, order);
      await saveQuote(sql, { ...current, state: 'accepted', orderId: order.id });
      await recordOrigin(sql, current, order, staff);
      wasAccepted = false;
    },
  };
  // All who accept one version share a key, so the second waits for the first's order and holds no stock of its own.
  // There is no `client`: the caps are for strangers, and staff made this quote.
  const request = { ...sender, key: sha256(`${token} ${version}`), body: { id, version }, client: null };
  const order = await placeOrder(dependencies, request, purchase);
  return { orderId: order.id, wasAccepted };
}
