import type { Settings } from '@rigshop/contracts/catalog';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import type { Address } from '@rigshop/romania/address';

/** Who a document is from, who it is for, and which order it is about. */
export interface Letterhead {
  language: Language;
  shop: Pick<Settings['shop'], 'name' | 'email' | 'phone' | 'address'>;
  /** An uploaded image stays for good, so its path freezes it. */
  logoUrl: string;
  seller: Settings['company'];
  buyer: { name: string; cui: string; registerNumber: string; address: Address | null };
  order: { id: string; createdAt: string };
}

export function letterhead(
  { id, createdAt, details }: Pick<OrderSnapshot, 'id' | 'createdAt' | 'details'>,
  { shop, company }: Settings,
): Letterhead {
  return {
    language: details.language,
    shop: { name: shop.name, email: shop.email, phone: shop.phone, address: shop.address },
    logoUrl: shop.documentLogoUrl || shop.logoUrl,
    seller: company,
    buyer: {
      name: details.company?.name ?? details.fullName,
      cui: details.company?.cui ?? '',
      registerNumber: details.company?.registerNumber ?? '',
      address: details.billingAddress,
    },
    order: { id, createdAt },
  };
}

/** A new live shop has no company details yet. An issued invoice cannot be edited, so none goes out without them. */
export function sellerIsKnown({ company }: Settings): boolean {
  return company.name !== '' && company.cui !== '' && company.address !== '';
}
