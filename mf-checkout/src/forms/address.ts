import type { TypedAddress } from '@rigshop/contracts/orders';
import { BUCHAREST, COUNTIES } from '@rigshop/romania/counties';
import { isAbroad, ROMANIA } from '@rigshop/romania/countries';

export type FormAddress = TypedAddress & { sector: string };

export const EMPTY_ADDRESS: FormAddress = {
  address: '',
  city: '',
  county: '',
  sector: '',
  country: ROMANIA,
  postcode: '',
};

/** In Bucharest the sector takes the place of the city, as an invoice needs it. */
export function asksForSector(address: Pick<FormAddress, 'county' | 'country'>): boolean {
  return address.county === COUNTIES[BUCHAREST] && !isAbroad(address);
}

export function toTypedAddress(form: FormAddress): TypedAddress {
  const { address, city, county, sector, country, postcode } = form;
  return {
    address,
    city: asksForSector(form) ? sector : city,
    county,
    ...(isAbroad(form) && { country }),
    ...(postcode && { postcode }),
  };
}

export function toFormAddress(typed: TypedAddress): FormAddress {
  return { ...EMPTY_ADDRESS, ...typed, ...(asksForSector(typed) && { city: '', sector: typed.city }) };
}
