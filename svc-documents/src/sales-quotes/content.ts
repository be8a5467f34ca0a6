import type { Settings } from '@rigshop/contracts/catalog';
import type { SalesQuoteSnapshot } from '@rigshop/contracts/orders';
import { salesQuoteNumber } from '@rigshop/contracts/sales-quote-rules';
import { minus } from '@rigshop/money';
import type { InvoiceLine } from '../invoices/invoice-lines';
import { issuerOf, type Issuer } from '../letterhead';
import { texts } from './texts';

export interface QuotedLine extends InvoiceLine {
  sku: string | null;
  warrantyMonths: number;
}

/** It has no link, since a PDF is passed around, and whoever has the link can order. */
export interface SalesQuoteContent
  extends
    Issuer,
    Pick<
      SalesQuoteSnapshot,
      'version' | 'customer' | 'deliveryMethod' | 'shippingAddress' | 'note' | 'pricedOn' | 'validUntil'
    > {
  kind: 'sales_quote';
  issuedAt: string;
  number: string;
  bank: Settings['bank'];
  lines: QuotedLine[];
}

/** The quote's own amounts. Nothing is calculated a second time. */
export function quotedLines({ pricing: { lines, delivery } }: SalesQuoteSnapshot): QuotedLine[] {
  const goods = lines.map(
    ({ line, name, sku, warrantyMonths, quantity, total, vat, vatRate, reverseCharge }) => ({
      line,
      name,
      sku,
      warrantyMonths,
      quantity,
      total,
      vat,
      vatRate,
      reverseCharge,
    }),
  );
  const fee = {
    line: 'delivery',
    name: texts.both('delivery'),
    sku: null,
    warrantyMonths: 0,
    quantity: 1,
  } as const;
  return [...goods, ...(delivery.total > 0 ? [{ ...fee, ...delivery }] : [])].map((line) => ({
    ...line,
    net: minus(line.total, line.vat),
  }));
}

export function salesQuoteContent(
  quote: SalesQuoteSnapshot,
  settings: Settings,
): Omit<SalesQuoteContent, 'issuedAt'> {
  const { version, customer, deliveryMethod, shippingAddress, note, pricedOn, validUntil } = quote;
  return {
    ...issuerOf(settings, customer.language),
    kind: 'sales_quote',
    number: salesQuoteNumber(quote.id),
    version,
    customer,
    deliveryMethod,
    shippingAddress,
    note,
    pricedOn,
    validUntil,
    bank: settings.bank,
    lines: quotedLines(quote),
  };
}
