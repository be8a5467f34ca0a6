import type { Settings } from '@rigshop/contracts/catalog';
import { namesPayer } from '@rigshop/contracts/names';
import type { OrderDetails, OrderSnapshot } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { readAddress, readAddressLine, type Address } from '@rigshop/romania/address';
import { isAbroad } from '@rigshop/romania/countries';

/** Who a document is from. */
export interface Issuer {
  language: Language;
  shop: Pick<Settings['shop'], 'name' | 'email' | 'phone' | 'address'>;
  /** An uploaded image stays for good, so its path freezes it. */
  logoUrl: string;
  seller: Settings['company'];
}

/** The same, with the buyer it is for and the order it is about. */
export interface Letterhead extends Issuer {
  /** For a company from abroad, `cui` may be a foreign tax number. */
  buyer: { name: string; cui: string; registerNumber: string; address: Address | null };
  /** On the invoice of a buyer who is billed abroad. That it is in Romania is why they pay Romanian VAT. */
  deliveredTo?: Address;
  order: { id: string; createdAt: string };
}

export function issuerOf({ shop, company }: Settings, language: Language): Issuer {
  return {
    language,
    shop: { name: shop.name, email: shop.email, phone: shop.phone, address: shop.address },
    logoUrl: shop.documentLogoUrl || shop.logoUrl,
    seller: company,
  };
}

export function canBeBilled({ details }: OrderSnapshot): boolean {
  return details.billingAddress !== null && namesPayer(details);
}

export function billedParty({
  company,
  fullName,
  billingAddress,
}: Pick<OrderDetails, 'company' | 'fullName' | 'billingAddress'>): Letterhead['buyer'] {
  return {
    name: company?.name ?? fullName,
    cui: company?.cui ?? '',
    registerNumber: company?.registerNumber ?? '',
    address: billingAddress,
  };
}

export function letterhead(
  { id, createdAt, details }: Pick<OrderSnapshot, 'id' | 'createdAt' | 'details'>,
  settings: Settings,
): Letterhead {
  return {
    ...issuerOf(settings, details.language),
    buyer: billedParty(details),
    order: { id, createdAt },
  };
}

/** What goes by no courier is handed over in the store. */
export function placeOfDelivery(
  { details }: OrderSnapshot,
  { shop, company }: Settings,
): Pick<Letterhead, 'deliveredTo'> {
  if (!isAbroad(details.billingAddress)) return {};
  const store = readAddressLine(shop.address);
  const seat = readAddress(company.address, company.city, company.county);
  return { deliveredTo: details.shippingAddress ?? (store.countyCode ? store : seat) };
}

/** A new live shop has no company details yet. An issued invoice cannot be edited, so none goes out without them. */
export function sellerIsKnown({ company }: Settings): boolean {
  return company.name !== '' && company.cui !== '' && company.address !== '';
}
