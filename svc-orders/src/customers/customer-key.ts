import { isRealName } from '@rigshop/contracts/names';
import type { CustomerDetails } from '@rigshop/contracts/orders';
import { ROMANIA } from '@rigshop/romania/countries';
import { phoneKeys } from '@rigshop/romania/phones';
import { vatCountryOf } from '@rigshop/romania/tax-numbers';
import { codeKey } from '@rigshop/romania/text';

export type Buyer = Pick<CustomerDetails, 'fullName' | 'email' | 'phone' | 'company'> & {
  billingAddress: { country?: string } | null;
};

export const COMPANY = 'company:';

/** A tax number with its country's letters, whether or not they were typed. */
export function toTaxId(typed: string, country = ROMANIA): string {
  const [number, named] = [codeKey(typed).toUpperCase(), vatCountryOf(typed)];
  return named ? named + number.slice(2) : country + number;
}

export function taxIdOf({ company, billingAddress }: Buyer): string | null {
  return company && codeKey(company.cui) ? toTaxId(company.cui, billingAddress?.country) : null;
}

/** What all orders of one customer share. Null for a nameless counter sale, and for someone who cannot be told from others. */
export function customerKeyOf(buyer: Buyer): string | null {
  const taxId = taxIdOf(buyer);
  if (taxId) return COMPANY + taxId;
  // An order by the API may have an e-mail and no name at all.
  if (buyer.fullName !== '' && !isRealName(buyer.fullName)) return null;
  if (buyer.email) return `email:${buyer.email.toLowerCase()}`;
  const [phone] = phoneKeys(buyer.phone);
  return phone ? `phone:${phone}` : null;
}

export function nameOf({ company, fullName, email, phone }: Buyer): string {
  return company?.name || fullName || email || phone;
}
