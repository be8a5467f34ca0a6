import type { TypedAddress } from '@rigshop/contracts/orders';
import { BUCHAREST, COUNTIES } from '@rigshop/romania/counties';

export type FormAddress = TypedAddress & { sector: string };

export const EMPTY_ADDRESS: FormAddress = { address: '', city: '', county: '', sector: '' };

/** In Bucharest the sector takes the place of the city, as an invoice needs it. */
export function asksForSector(county: string): boolean {
  return county === COUNTIES[BUCHAREST];
}

export function toTypedAddress({ address, city, county, sector }: FormAddress): TypedAddress {
  return { address, city: asksForSector(county) ? sector : city, county };
}
