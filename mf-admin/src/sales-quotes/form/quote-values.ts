import type { AdminSalesQuote, NewSalesQuote, TypedAddress } from '@rigshop/contracts/orders';
import { VALIDITY_DAYS } from '@rigshop/contracts/sales-quote-rules';
import { formatAmount, parseLei, toBani, toRonIfKnown } from '@rigshop/money';
import { addDays, type Day } from '@rigshop/romania/calendar';
import { NO_ADDRESS, toFormAddress } from '../../orders/address-fields';
import { NO_COMPANY } from '../../orders/company-fields';
import { needsReason, toStaffLines, type TypedLine } from '../../orders/lines/typed-lines';

export interface Typed extends Pick<
  NewSalesQuote,
  'fullName' | 'phone' | 'email' | 'language' | 'company' | 'deliveryMethod' | 'priceReason' | 'note' | 'send'
> {
  lines: TypedLine[];
  billingAddress: TypedAddress;
  hasAddress: boolean;
  shippingAddress: TypedAddress;
  /** Left empty, it is the shop's usual fee. */
  deliveryFee: string;
  validUntil: Day;
}

const written = (ron: number): string => formatAmount(toBani(ron));

export function emptyQuote(today: Day): Typed {
  return {
    lines: [],
    priceReason: '',
    company: NO_COMPANY,
    billingAddress: NO_ADDRESS,
    fullName: '',
    phone: '',
    email: '',
    language: 'ro',
    deliveryMethod: 'pickup',
    hasAddress: false,
    shippingAddress: NO_ADDRESS,
    deliveryFee: '',
    validUntil: addDays(today, VALIDITY_DAYS.usual),
    note: '',
    send: false,
  };
}

/** A revision keeps every price that was quoted, and its last day while that is ahead. A copy or a request has today's. */
export function startingFrom(quote: AdminSalesQuote, use: 'revise' | 'copy', today: Day): Typed {
  const { fullName, phone, email, language, deliveryMethod, priceReason, note, deliveryFee, validUntil } =
    quote;
  const keepsTerms = use === 'revise' && quote.version > 0;
  return {
    ...emptyQuote(today),
    fullName,
    phone,
    email,
    language,
    deliveryMethod,
    priceReason,
    note,
    lines: quote.items.map(({ productId, name, isWork, quantity, price, listPrice, isAgreed }) => ({
      productId,
      name,
      isWork,
      listPrice,
      quantity: String(quantity),
      price: isAgreed || (keepsTerms && price !== listPrice) ? written(price) : '',
    })),
    company: quote.company ?? NO_COMPANY,
    billingAddress: toFormAddress(quote.billingAddress),
    hasAddress: quote.shippingAddress !== null,
    shippingAddress: toFormAddress(quote.shippingAddress),
    deliveryFee: deliveryFee === null ? '' : written(deliveryFee),
    ...(keepsTerms && validUntil >= today && { validUntil }),
  };
}

export function feeOf({
  deliveryMethod,
  deliveryFee,
}: Pick<Typed, 'deliveryMethod' | 'deliveryFee'>): number | null {
  return deliveryMethod === 'delivery' ? toRonIfKnown(parseLei(deliveryFee)) : null;
}

export function toQuote(typed: Typed, expectedTotal: number | undefined): NewSalesQuote {
  const { lines, hasAddress, ...given } = typed;
  return {
    ...given,
    email: given.email.trim(),
    items: toStaffLines(lines),
    priceReason: lines.some(needsReason) ? given.priceReason : '',
    shippingAddress: given.deliveryMethod === 'delivery' && hasAddress ? given.shippingAddress : null,
    deliveryFee: feeOf(given),
    expectedTotal,
  };
}
