import type { SalesQuoteRequest } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { ApiError } from '@rigshop/service-kit/errors';
import { fingerprint } from '@rigshop/service-kit/idempotency';
import { siteOf, type Sender } from '../checkout/sender';
import type { Dependencies } from '../dependencies';
import { readTerms } from './read-terms';
import { findRepeated, nextQuoteId, saveQuote } from './store';
import { SalesQuotes, type SalesQuote } from './tables';
import { newQuote } from './transitions';

const MAX_WAITING = 5;

/** It has the catalogue's prices, for staff to start from. Nothing is mailed to its address until they send it. */
export async function requestQuote(
  dependencies: Dependencies,
  given: SalesQuoteRequest,
  { key, client }: Sender,
  language: Language,
): Promise<SalesQuote> {
  const { database, now } = dependencies;
  const site = client && siteOf(client);
  const origin = { idempotencyKey: key, requestHash: fingerprint(given), site, createdAt: now() };
  const earlier = await findRepeated(database.manager, origin);
  if (earlier) return earlier;

  const items = given.cartItems.map(({ id, quantity }) => ({ productId: id, quantity }));
  const terms = await readTerms(dependencies, { ...given, items, language, priceReason: '', note: '' }, null);
  const customer = { ...terms.customer, notes: given.message };
  return database.transaction(async (sql) => {
    const id = await nextQuoteId(sql);
    const repeated = await findRepeated(sql, origin);
    if (repeated) return repeated;
    if (site && (await sql.countBy(SalesQuotes, { site })) >= MAX_WAITING)
      throw new ApiError(409, 'too_many_quote_requests');
    return saveQuote(sql, { ...newQuote({ ...terms, customer }, 'requested', origin), id });
  });
}
