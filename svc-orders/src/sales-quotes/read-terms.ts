import type { StaffMember } from '@rigshop/contracts/gateway';
import type { NewSalesQuote, SalesQuotePreviewRequest } from '@rigshop/contracts/orders';
import { VALIDITY_DAYS } from '@rigshop/contracts/sales-quote-rules';
import { toBani, toRon } from '@rigshop/money';
import { readAddress, readTypedAddress } from '@rigshop/romania/address';
import { addDays, dayOf, type Day } from '@rigshop/romania/calendar';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import { readCustomer } from '../checkout/read-details';
import type { Dependencies } from '../dependencies';
import { withValidPayer } from '../lifecycle/billable';
import { priceQuote, type Quoter } from './price-quote';
import { findQuote } from './store';
import type { SalesQuote } from './tables';
import { isForCompany, type Terms } from './transitions';

function lastDayOf(given: Day | undefined, today: Day): Day {
  const latest = addDays(today, VALIDITY_DAYS.most);
  if (given === undefined) return addDays(today, VALIDITY_DAYS.usual);
  if (given < today || given > latest)
    throw invalid({ validUntil: `Expected a day from ${today} to ${latest}` });
  return given;
}

/** What the owner gave one company is not a clerk's to give another. A pickup's fee of nothing was no gift. */
function grantedBy(earlier: SalesQuote | null, cui: string): Quoter['granted'] {
  if (!earlier || earlier.state === 'requested' || !isForCompany(earlier, cui)) return undefined;
  const { pricing, hasOwnFee } = earlier;
  return { lines: pricing.lines, fee: hasOwnFee ? pricing.delivery.total : undefined };
}

export async function previewQuote(
  dependencies: Dependencies,
  { county, cui, revises, ...wanted }: SalesQuotePreviewRequest,
  staff: StaffMember,
): ReturnType<typeof priceQuote> {
  const earlier = revises ? await findQuote(dependencies.database.manager, { id: revises }) : null;
  const payer = { company: cui ? { cui } : null, billingAddress: null };
  const granted = grantedBy(earlier, cui ?? earlier?.customer.company?.cui ?? '');
  const { countyCode } = readAddress('', '', county);
  return priceQuote(dependencies, { ...wanted, payer, countyCode }, { staff, reason: null, granted });
}

/** Checks and prices what was typed. With no `staff` it is a buyer's request, and `earlier` is what it revises. */
export async function readTerms(
  dependencies: Dependencies,
  given: Omit<NewSalesQuote, 'send'>,
  staff: StaffMember | null,
  earlier: SalesQuote | null = null,
): Promise<Terms> {
  const { deliveryMethod, priceReason, note, expectedTotal } = given;
  const pricedOn = dayOf(dependencies.now());
  const validUntil = lastDayOf(given.validUntil, pricedOn);
  const isDelivered = deliveryMethod === 'delivery';
  const shippingAddress =
    isDelivered && given.shippingAddress ? readTypedAddress(given.shippingAddress) : null;
  const customer = withValidPayer(readCustomer(given, given.language));

  const { pricing } = await priceQuote(
    dependencies,
    { ...given, payer: customer, countyCode: shippingAddress?.countyCode ?? null },
    staff && { staff, reason: priceReason, granted: grantedBy(earlier, given.company.cui) },
  );
  if (expectedTotal !== undefined && toBani(expectedTotal) !== pricing.total)
    throw new ApiError(409, 'price_changed', `The total is now ${toRon(pricing.total).toFixed(2)} RON`);
  const hasOwnFee = isDelivered && typeof given.deliveryFee === 'number';
  return {
    customer,
    deliveryMethod,
    shippingAddress,
    pricing,
    hasOwnFee,
    priceReason,
    note,
    pricedOn,
    validUntil,
  };
}
