import { readAddress } from '@rigshop/romania/address';
import { readCounty } from '@rigshop/romania/counties';
import pMap from 'p-map';
import { z } from 'zod';
import type { Locker, Town } from '../courier';
import { AT_ONCE, id, readEach, text } from '../http';
import type { SamedayClient } from './client';

const LOCKER = '0';

const isSet = z
  .unknown()
  .optional()
  .transform((flag) => Number(flag) === 1);
const county = z.object({ id, name: text });
const city = z.object({ id, name: text, postalCode: text });
const location = z.object({
  oohId: id,
  oohType: id,
  name: text,
  county: text,
  city: text,
  address: text,
  postalCode: text,
  supportedPayment: isSet,
  clientVisible: isSet,
});

/** Sameday's id of each county, by its code. */
export type CountyIds = Map<string, string>;

export async function listCounties(client: SamedayClient): Promise<CountyIds> {
  const ids: CountyIds = new Map();
  for (const each of await client.list('/geolocation/county', county)) {
    const code = readCounty(each.name);
    if (code) ids.set(code, each.id);
  }
  return ids;
}

export async function listTowns(client: SamedayClient, counties: CountyIds): Promise<Town[]> {
  async function townsOf([countyCode, countyId]: [string, string]): Promise<Town[]> {
    const cities = readEach(city, await client.list('/geolocation/city', z.unknown(), { county: countyId }));
    return cities.map(({ postalCode, ...named }) => ({ ...named, countyCode, postcode: postalCode || null }));
  }
  return (await pMap(counties, townsOf, AT_ONCE)).flat();
}

/** Ramburs at an easybox is paid by card, so one with no terminal takes none. Sameday has lockers abroad too. */
export async function listLockers(client: SamedayClient): Promise<Locker[]> {
  const listed = await client.list('/client/ooh-locations', z.unknown(), { countryCode: 'RO' });
  return readEach(location, listed)
    .filter((each) => each.oohType === LOCKER && each.clientVisible && readCounty(each.county))
    .map((each) => ({
      id: each.oohId,
      name: each.name,
      address: readAddress(each.address, each.city, each.county),
      postcode: each.postalCode || null,
      takesRamburs: each.supportedPayment,
    }));
}
