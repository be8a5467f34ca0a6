import { hasNeededSector, isPostcode } from '@rigshop/romania/address';
import { isAbroad, isCountry } from '@rigshop/romania/countries';
import { compact } from '@rigshop/romania/identifiers';
import { z } from 'zod';
import { line, unlessBlank } from '../wire';

export const SECTOR_NEEDED = 'In Bucharest an invoice needs the sector, such as Sector 3';
export const NO_DELIVERY_ABROAD = 'We deliver only within Romania. The billing address may be abroad';

const country = line(60)
  .toUpperCase()
  .refine(isCountry, 'Expected a two-letter ISO 3166 code, such as RO or IT')
  .describe('ISO 3166-1 alpha-2. `RO` unless given');

/** What any address may add. */
export const countryAndPostcode = {
  country: unlessBlank(country.optional()),
  postcode: unlessBlank(line(20).optional()),
};

export const fitsItsCountry = z.refine<{ country?: string; postcode?: string }>(isPostcode, {
  path: ['postcode'],
  message: 'A Romanian postcode has six digits. For an address abroad, give its country',
});

export const typedAddress = z
  .object({
    address: line(150).min(2),
    city: line(50).min(2),
    county: line(50).default('').describe('Needed in Romania. Abroad, the region or state, if any'),
    ...countryAndPostcode,
  })
  .check(fitsItsCountry)
  .refine((address) => address.county !== '' || isAbroad(address), {
    path: ['county'],
    message: 'An address in Romania needs its county',
  });
export type TypedAddress = z.infer<typeof typedAddress>;

export const deliveryAddress = typedAddress.refine((address) => !isAbroad(address), {
  path: ['country'],
  message: NO_DELIVERY_ABROAD,
});

/** Checkout takes an address however it is typed. One that is typed for an invoice must be fit for e-Factura. */
export const invoiceAddress = typedAddress.refine(hasNeededSector, {
  path: ['city'],
  message: SECTOR_NEEDED,
});

/** Whether its number is right depends on the billing address, so the order judges that. */
export const typedCompany = z.object({
  name: line(200).min(2),
  cui: line(30)
    .overwrite(compact)
    .describe('A valid CUI or, for a company billed abroad, its tax or VAT number'),
  registerNumber: line(30).default(''),
});
