import type { StaffMember } from '@rigshop/contracts/gateway';
import type { NewSalesQuote } from '@rigshop/contracts/orders';
import { salesQuoteNumber } from '@rigshop/contracts/sales-quote-rules';
import { toRon } from '@rigshop/money';
import { dayOf, type Day } from '@rigshop/romania/calendar';
import type { Sql } from '@rigshop/service-kit/database';
import { fingerprint } from '@rigshop/service-kit/idempotency';
import { audit } from '@rigshop/service-kit/outbox';
import type { Dependencies } from '../dependencies';
import { ownPricesOf } from '../pricing/record-own-prices';
import { readTerms } from './read-terms';
import { findQuote, findRepeated, lockQuote, nextQuoteId, saveQuote } from './store';
import type { SalesQuote } from './tables';
import { newQuote, revised, sent } from './transitions';

type Action = 'create' | 'revise' | 'send' | 'withdraw';

async function record(sql: Sql, quote: SalesQuote, action: Action, staff: StaffMember): Promise<SalesQuote> {
  const { id, version, pricing, mailings } = quote;
  const isPriced = action === 'create' || action === 'revise';
  const details = {
    version,
    mailings,
    ...(isPriced && { total: toRon(pricing.total), prices: ownPricesOf(pricing.lines) }),
  };
  await audit(sql, staff, `sales_quote.${action}`, salesQuoteNumber(id), details);
  return saveQuote(sql, quote);
}

function sentIfAsked(quote: SalesQuote, { send }: NewSalesQuote): SalesQuote {
  return send ? sent(quote, { ...quote, byMail: true }, quote.pricedOn) : quote;
}

export async function createQuote(
  dependencies: Dependencies,
  given: NewSalesQuote,
  idempotencyKey: string | null,
  staff: StaffMember,
): Promise<SalesQuote> {
  const { database, now } = dependencies;
  const origin = { idempotencyKey, requestHash: fingerprint(given), site: null, createdAt: now() };
  // A repeat finds its quote even if prices have changed since.
  const earlier = await findRepeated(database.manager, origin);
  if (earlier) return earlier;
  const quote = sentIfAsked(newQuote(await readTerms(dependencies, given, staff), 'draft', origin), given);
  return database.transaction(async (sql) => {
    const id = await nextQuoteId(sql);
    return (await findRepeated(sql, origin)) ?? record(sql, { ...quote, id }, 'create', staff);
  });
}

/** Applies one of the transitions under the quote's lock. One that changes nothing records nothing. */
export function changeQuote(
  { database, now }: Dependencies,
  { id, action, staff }: { id: number; action: Action; staff: StaffMember },
  decide: (quote: SalesQuote, today: Day) => SalesQuote,
): Promise<SalesQuote> {
  return database.transaction(async (sql) => {
    const before = await lockQuote(sql, id);
    const after = decide(before, dayOf(now()));
    return after === before ? before : record(sql, after, action, staff);
  });
}

export async function reviseQuote(
  dependencies: Dependencies,
  id: number,
  given: NewSalesQuote & { version: number },
  staff: StaffMember,
): Promise<SalesQuote> {
  const earlier = await findQuote(dependencies.database.manager, { id });
  const terms = await readTerms(dependencies, given, staff, earlier);
  return changeQuote(dependencies, { id, action: 'revise', staff }, (quote) =>
    sentIfAsked(revised(quote, given.version, terms), given),
  );
}
