import type { Settings } from '@rigshop/contracts/catalog';
import { onlineMethod, type OnlineMethod } from '@rigshop/contracts/orders';
import { ONLINE_METHODS, providerOf } from '@rigshop/contracts/payment-providers';
import { toEuroCents, type Bani } from '@rigshop/money';
import { dayOf, daysBetween } from '@rigshop/romania/calendar';
import type { Dependencies } from '../dependencies';
import type { Sum } from '../providers/provider';

/** The National Bank's longest break is over the New Year. */
const MAX_RATE_AGE_DAYS = 7;

type Rate = Settings['payments'];

function isCurrent({ euroRateSource, euroRateDate }: Rate, now: Date): boolean {
  return (
    euroRateSource === 'fixed' ||
    (euroRateDate !== null && daysBetween(euroRateDate, dayOf(now)) <= MAX_RATE_AGE_DAYS)
  );
}

/** Null when the method has no keys, or would need a euro rate that is out of date. */
export function currencyOf(
  { providers, now }: Dependencies,
  method: OnlineMethod,
  rate: Rate,
): Sum['currency'] | null {
  const currency = providers.get(ONLINE_METHODS[method].provider) ? providerOf(method).currency : null;
  return currency === 'EUR' && !isCurrent(rate, now()) ? null : currency;
}

export function availableMethods(dependencies: Dependencies, rate: Rate): OnlineMethod[] {
  return onlineMethod.options.filter((method) => currencyOf(dependencies, method, rate));
}

/** Null when the method cannot take this amount. */
export function chargeFor(
  dependencies: Dependencies,
  method: OnlineMethod,
  amount: Bani,
  rate: Rate,
): Sum | null {
  const currency = currencyOf(dependencies, method, rate);
  const minor = currency === 'EUR' ? toEuroCents(amount, rate.eurPerRon) : amount;
  return currency && minor > 0 ? { minor, currency } : null;
}
