import type { SalesQuoteState } from '@rigshop/contracts/orders';
import type { Day } from '@rigshop/romania/calendar';
import { cuiDigits } from '@rigshop/romania/identifiers';
import { ApiError } from '@rigshop/service-kit/errors';
import { randomBytes, randomUUID } from 'node:crypto';
import type { SalesQuote } from './tables';

/** What a revision replaces. */
export type Terms = Pick<
  SalesQuote,
  | 'customer'
  | 'deliveryMethod'
  | 'shippingAddress'
  | 'pricing'
  | 'hasOwnFee'
  | 'priceReason'
  | 'note'
  | 'pricedOn'
  | 'validUntil'
>;

const REFUSALS = {
  requested: 'sales_quote_unsent',
  draft: 'sales_quote_unsent',
  expired: 'sales_quote_expired',
  accepted: 'sales_quote_accepted',
  withdrawn: 'sales_quote_withdrawn',
} as const;

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

export function stateOf({ state, validUntil }: SalesQuote, today: Day): SalesQuoteState {
  return state === 'sent' && today > validUntil ? 'expired' : state;
}

function refuseEnded({ state }: SalesQuote): void {
  if (state === 'accepted' || state === 'withdrawn') throw new ApiError(409, REFUSALS[state]);
}

function refuseOtherVersion(quote: SalesQuote, version: number): void {
  if (quote.version !== version) throw new ApiError(409, 'sales_quote_changed');
}

/** Numbered 0 until it is stored. */
export function newQuote(
  terms: Terms,
  state: 'requested' | 'draft',
  origin: Pick<SalesQuote, 'site' | 'idempotencyKey' | 'requestHash' | 'createdAt'>,
): SalesQuote {
  return {
    ...terms,
    ...origin,
    id: 0,
    revision: 0,
    version: state === 'requested' ? 0 : 1,
    state,
    token: newToken(),
    pdfKey: randomUUID(),
    mailings: 0,
    wasMailed: false,
    orderId: null,
  };
}

export function isForCompany({ customer: { company } }: Terms, cui: string): boolean {
  return !!company && cuiDigits(company.cui) === cuiDigits(cui);
}

/** The buyer keeps their link, which shows nothing until the new version is sent. Another buyer gets another link. */
export function revised(quote: SalesQuote, version: number, terms: Terms): SalesQuote {
  refuseEnded(quote);
  refuseOtherVersion(quote, version);
  const { email, company } = terms.customer;
  const isSameBuyer = email === quote.customer.email && isForCompany(quote, company?.cui ?? '');
  return {
    ...quote,
    ...terms,
    ...(!isSameBuyer && { token: newToken(), wasMailed: false }),
    customer: { ...terms.customer, notes: quote.customer.notes },
    state: 'draft',
    version: version + 1,
    pdfKey: randomUUID(),
    mailings: 0,
    site: null,
  };
}

interface Sending {
  version: number;
  byMail: boolean;
  mailings: number;
}

/** A repeat gives the quote back as it is. */
export function sent(quote: SalesQuote, { version, byMail, mailings }: Sending, today: Day): SalesQuote {
  refuseEnded(quote);
  refuseOtherVersion(quote, version);
  if (quote.state === 'requested')
    throw new ApiError(409, 'sales_quote_unsent', 'Price a request first, by revising it');
  if (today > quote.validUntil) throw new ApiError(409, 'sales_quote_expired');
  if (!byMail) return quote.state === 'sent' ? quote : { ...quote, state: 'sent' };
  if (quote.customer.email === '') throw new ApiError(409, 'no_email', 'The quote has no e-mail address');
  if (mailings !== quote.mailings) return quote;
  return { ...quote, state: 'sent', mailings: mailings + 1, wasMailed: true };
}

export function withdrawn(quote: SalesQuote): SalesQuote {
  if (quote.state === 'withdrawn') return quote;
  refuseEnded(quote);
  return { ...quote, state: 'withdrawn', site: null };
}

/** Only the version that the buyer was sent, and that whoever accepts has read. */
export function refuseUnlessAcceptable(quote: SalesQuote, version: number, today: Day): void {
  const state = stateOf(quote, today);
  if (state !== 'sent') throw new ApiError(409, REFUSALS[state]);
  refuseOtherVersion(quote, version);
}
