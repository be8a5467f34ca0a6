import { cuiOf } from '@rigshop/contracts/order-rules';
import { salesQuoteEvents } from '@rigshop/contracts/orders';
import { salesQuoteNumber } from '@rigshop/contracts/sales-quote-rules';
import { cuiDigits } from '@rigshop/romania/identifiers';
import { nationalNumber, phoneKeys, phonesIn } from '@rigshop/romania/phones';
import { takeTurn, type Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { keyReused } from '@rigshop/service-kit/idempotency';
import { publish } from '@rigshop/service-kit/outbox';
import type { RowOf } from '@rigshop/service-kit/table';
import { searchTextOf } from '../search/search-terms';
import { SalesQuoteListings, SalesQuotes, type SalesQuote } from './tables';

function toListing({
  id,
  state,
  validUntil,
  customer,
  orderId,
}: SalesQuote): RowOf<typeof SalesQuoteListings> {
  const { fullName, email, phone, company } = customer;
  const cui = cuiOf(customer);
  // A CUI is found with or without its RO, however it was typed.
  const codes = [salesQuoteNumber(id), cui ? `RO${cuiDigits(cui)}` : company?.cui, email, orderId];
  return {
    id,
    state,
    validUntil,
    searchText: searchTextOf([company?.name, fullName], [...codes, ...phonesIn(phone).map(nationalNumber)]),
    email,
    phoneKeys: phoneKeys(phone),
  };
}

/** Writes the next revision, with its listing and its event. The caller holds the quote's lock. */
export async function saveQuote(sql: Sql, changed: SalesQuote): Promise<SalesQuote> {
  const quote = { ...changed, revision: changed.revision + 1 };
  await sql.upsert(SalesQuotes, quote, ['id']);
  await sql.upsert(SalesQuoteListings, toListing(quote), ['id']);
  await publish(sql, salesQuoteEvents.changed, salesQuoteEvents.changed.data.parse(quote));
  return quote;
}

export async function findQuote(sql: Sql, by: { id: number } | { token: string }): Promise<SalesQuote> {
  const quote = await sql.findOneBy(SalesQuotes, by);
  if (!quote) throw notFound('Sales quote');
  return quote;
}

export async function lockQuote(sql: Sql, id: number): Promise<SalesQuote> {
  const quote = await sql.findOne(SalesQuotes, { where: { id }, lock: { mode: 'pessimistic_write' } });
  if (!quote) throw notFound('Sales quote');
  return quote;
}

/** The quote that an earlier call with the same key made. */
export async function findRepeated(
  sql: Sql,
  { idempotencyKey, requestHash }: Pick<SalesQuote, 'idempotencyKey' | 'requestHash'>,
): Promise<SalesQuote | null> {
  const earlier = idempotencyKey === null ? null : await sql.findOneBy(SalesQuotes, { idempotencyKey });
  if (earlier && earlier.requestHash !== requestHash) throw keyReused();
  return earlier;
}

/** New quotes take turns from here until they commit, so their numbers have no gaps. */
export async function nextQuoteId(sql: Sql): Promise<number> {
  await takeTurn(sql, 'sales quote numbers');
  return ((await sql.maximum(SalesQuotes, 'id')) ?? 0) + 1;
}
