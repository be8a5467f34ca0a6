import type { CheckedLine, PricedLine } from '@rigshop/contracts/catalog';
import { isAgreed } from '@rigshop/contracts/order-rules';
import type {
  AdminSalesQuote,
  BuyersSalesQuote,
  ListedSalesQuote,
  SalesQuotePrices,
} from '@rigshop/contracts/orders';
import { salesQuoteNumber, salesQuotePath } from '@rigshop/contracts/sales-quote-rules';
import type { Language } from '@rigshop/contracts/wire';
import { minus, plus, toRon, type Bani } from '@rigshop/money';
import { formatAddress } from '@rigshop/romania/address';
import type { Day } from '@rigshop/romania/calendar';
import { waitDaysOf } from '../backorders/awaited';
import { inParts } from '../lifecycle/views';
import type { SalesQuote } from './tables';
import { stateOf } from './transitions';

export interface Reading {
  language: Language;
  today: Day;
  /** What the catalog says of its products today. */
  stock: CheckedLine[];
}

function netAndVat({ total, vat }: { total: Bani; vat: Bani }): SalesQuotePrices['delivery'] {
  return { net: toRon(minus(total, vat)), vat: toRon(vat), total: toRon(total) };
}

export function toPrices(
  { lines, delivery, total, cardOnlyAtCounter }: SalesQuote['pricing'],
  { language, stock }: Omit<Reading, 'today'>,
): SalesQuotePrices {
  const short = stock.filter(({ obtainable, quantity }) => obtainable < quantity).map(({ id }) => id);
  return {
    lines: lines.map((line) => ({
      productId: line.type === 'product' ? line.id : null,
      name: line.name[language],
      imageUrl: line.imageUrl,
      quantity: line.quantity,
      price: toRon(line.unitPrice),
      ...netAndVat(line),
      reverseCharge: !!line.reverseCharge,
      isShort: line.type === 'product' && short.includes(line.id),
    })),
    delivery: netAndVat(delivery),
    ...netAndVat({ total, vat: plus(delivery.vat, ...lines.map(({ vat }) => vat)) }),
    vatRate: delivery.vatRate,
    aboveCashCeiling: cardOnlyAtCounter,
    waitDays: waitDaysOf(stock),
  };
}

export function toListed(quote: SalesQuote, today: Day): ListedSalesQuote {
  const { id, version, customer, pricing, validUntil, createdAt, orderId } = quote;
  return {
    id,
    number: salesQuoteNumber(id),
    version,
    state: stateOf(quote, today),
    company: customer.company,
    fullName: customer.fullName,
    total: toRon(pricing.total),
    validUntil,
    createdAt: createdAt.toISOString(),
    orderId,
  };
}

function toTerms(quote: SalesQuote, reading: Reading): NonNullable<BuyersSalesQuote['terms']> {
  const { customer, shippingAddress, deliveryMethod, note, validUntil } = quote;
  const { company, fullName, billingAddress } = customer;
  const hasEnded = quote.state === 'accepted' || quote.state === 'withdrawn';
  return {
    company,
    fullName,
    validUntil,
    prices: toPrices(quote.pricing, hasEnded ? { ...reading, stock: [] } : reading),
    deliveryMethod,
    deliverTo: shippingAddress && formatAddress(shippingAddress, reading.language),
    billTo: billingAddress && formatAddress(billingAddress, reading.language),
    note,
    pdfKey: quote.version > 0 && !customer.erased ? quote.pdfKey : null,
  };
}

export function toBuyersQuote(quote: SalesQuote, reading: Reading): BuyersSalesQuote {
  const isShown = quote.state === 'sent' || quote.state === 'accepted';
  return { ...toListed(quote, reading.today), terms: isShown ? toTerms(quote, reading) : null };
}

function toItem(line: PricedLine, { language, stock }: Reading): AdminSalesQuote['items'][number] {
  const { type, id, name, quantity, unitPrice, listPrice = unitPrice } = line;
  const today = stock.find((each) => each.onSale && each.id === id)?.unitPrice ?? listPrice;
  return {
    productId: type === 'product' ? id : null,
    name: name[language],
    quantity,
    price: toRon(unitPrice),
    isAgreed: isAgreed(line),
    listPrice: type === 'product' ? toRon(today) : null,
    isWork: !!line.isWork,
  };
}

export function toAdminQuote(quote: SalesQuote, reading: Reading): AdminSalesQuote {
  const { customer, pricing, priceReason, mailings, token } = quote;
  const { email, phone, language } = customer;
  const listed = toListed(quote, reading.today);
  return {
    ...listed,
    ...toTerms(quote, reading),
    email,
    phone,
    language,
    billingAddress: inParts(customer.billingAddress),
    shippingAddress: inParts(quote.shippingAddress),
    items: pricing.lines.map((line) => toItem(line, reading)),
    deliveryFee: quote.hasOwnFee ? toRon(pricing.delivery.total) : null,
    priceReason,
    message: customer.notes,
    mailings,
    link: listed.state === 'sent' ? salesQuotePath(token, language) : null,
  };
}
