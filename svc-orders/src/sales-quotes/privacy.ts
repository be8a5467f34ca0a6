import { cuiOf } from '@rigshop/contracts/order-rules';
import { withNamesMasked } from '@rigshop/contracts/orders';
import { MAX_CUSTOMER_ORDERS, type FoundCustomer } from '@rigshop/contracts/privacy';
import { salesQuoteNumber } from '@rigshop/contracts/sales-quote-rules';
import { values, type Sql } from '@rigshop/service-kit/database';
import { WITHDRAW } from '@rigshop/service-kit/withdrawn-events';
import { randomUUID } from 'node:crypto';
import { In } from 'typeorm';
import { lockQuote, saveQuote } from './store';
import { SalesQuotes, type SalesQuote } from './tables';
import { newToken } from './transitions';

function readQuotes(sql: Sql, ids: number[]): Promise<SalesQuote[]> {
  return sql.find(SalesQuotes, { where: { id: In(ids) }, order: { id: 'ASC' } });
}

/** Those with one of these e-mails or phones, and those that became one of these orders. */
export async function findQuotesOf(
  sql: Sql,
  { emails, phoneKeys, orderIds }: Record<'emails' | 'phoneKeys' | 'orderIds', string[]>,
): Promise<FoundCustomer['salesQuotes']> {
  const ids = await values<number>(
    sql,
    `SELECT id FROM sales_quote_listings WHERE (email <> '' AND email = ANY ($1)) OR phone_keys && $2
     UNION SELECT id FROM sales_quotes WHERE order_id = ANY ($3) LIMIT $4`,
    [emails, phoneKeys, orderIds, MAX_CUSTOMER_ORDERS],
  );
  return (await readQuotes(sql, ids)).map(({ id, customer, createdAt }) => ({
    ...customer,
    cui: cuiOf(customer) ?? '',
    id,
    number: salesQuoteNumber(id),
    createdAt: createdAt.toISOString(),
  }));
}

/** Without the keys that open them. */
export async function exportQuotes(sql: Sql, ids: number[]): Promise<object[]> {
  return (await readQuotes(sql, ids)).map((quote) => {
    const { createdAt, state, customer, shippingAddress, pricing, priceReason, note, validUntil, orderId } =
      quote;
    const number = salesQuoteNumber(quote.id);
    return {
      number,
      createdAt,
      state,
      customer,
      shippingAddress,
      pricing,
      priceReason,
      note,
      validUntil,
      orderId,
    };
  });
}

/** Its number and its amounts stay. One that was still open is withdrawn, and its link opens nothing. */
function withoutPerson(quote: SalesQuote): SalesQuote {
  const { customer, pricing, state } = quote;
  const lines = pricing.lines.map((line) => withNamesMasked(line, customer));
  const nobody = { fullName: '', email: '', phone: '', notes: '', company: null, billingAddress: null };
  return {
    ...quote,
    state: state === 'accepted' ? state : 'withdrawn',
    customer: { ...nobody, language: customer.language, erased: true },
    shippingAddress: null,
    pricing: { ...pricing, lines },
    priceReason: '',
    note: '',
    token: newToken(),
    pdfKey: randomUUID(),
    wasMailed: false,
    site: null,
    idempotencyKey: null,
    requestHash: '',
  };
}

export async function eraseQuotes(sql: Sql, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const quotes = [];
  for (const id of ids.toSorted((a, b) => a - b)) quotes.push(await lockQuote(sql, id));
  // Readers ignore a type that they do not know.
  await sql.query(
    `UPDATE outbox SET envelope = envelope || '{"type": "sales_quote.erased", "data": {}}', ${WITHDRAW}
     WHERE envelope ->> 'type' = 'sales_quote.changed' AND envelope #>> '{data,id}' = ANY ($1)`,
    [ids.map(String)],
  );
  for (const quote of quotes) await saveQuote(sql, withoutPerson(quote));
}
