import type { Charge } from '@rigshop/contracts/payments';
import { formatAmount, lei, toBani } from '@rigshop/money';

/** What a provider takes, in its own currency and to the cent. */
export function formatCharge({ amount, currency }: Charge): string {
  return currency === 'EUR' ? `${formatAmount(toBani(amount))}\u00a0€` : lei(amount);
}
