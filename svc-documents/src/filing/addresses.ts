import type { Settings } from '@rigshop/contracts/catalog';
import type { XmlBlocker } from '@rigshop/contracts/documents';
import { lacksSector, readAddress, type Address } from '@rigshop/romania/address';
import { BUCHAREST } from '@rigshop/romania/counties';
import { isAbroad } from '@rigshop/romania/countries';
import { fold } from '@rigshop/romania/text';
import type { InvoiceContent } from '../invoices/invoice-content';

export interface FilingAddresses {
  seller: Address;
  buyer: Address;
  blockers: XmlBlocker[];
}

/** The company's details and the order's billing address as they are today. */
export interface Corrected {
  company: Settings['company'];
  billingAddress: Address | null;
}

const NO_ADDRESS = readAddress('', '', '');

function missingParts(address: Address): ('street' | 'city' | 'county' | 'sector')[] {
  const { street, city, countyCode } = address;
  const isMissing = {
    street: fold(street) === '',
    city: countyCode !== BUCHAREST && fold(city) === '',
    county: countyCode === null && !isAbroad(address),
    sector: lacksSector(address),
  };
  return (['street', 'city', 'county', 'sector'] as const).filter((part) => isMissing[part]);
}

export function isFileable(address: Address | null): boolean {
  return missingParts(address ?? NO_ADDRESS).length === 0;
}

function seatOf({ address, city, county }: Settings['company']): Address {
  return readAddress(address, city, county);
}

/**
 * e-Factura needs a county, and in Bucharest a sector. A frozen address that lacks one could never be
 * filed, nor could its storno, so only then does the corrected address stand in for it.
 */
export function filingAddresses(content: InvoiceContent, corrected: Corrected): FilingAddresses {
  const fileable = (frozen: Address, current: Address): Address => (isFileable(frozen) ? frozen : current);
  const seller = fileable(seatOf(content.seller), seatOf(corrected.company));
  const buyer = fileable(content.buyer.address ?? NO_ADDRESS, corrected.billingAddress ?? NO_ADDRESS);
  const blockers = [
    ...missingParts(seller).map((part) => `seller_${part}` as const),
    ...missingParts(buyer).map((part) => `buyer_${part}` as const),
  ];
  return { seller, buyer, blockers };
}
