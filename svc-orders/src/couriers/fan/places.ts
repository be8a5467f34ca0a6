import { readAddress } from '@rigshop/romania/address';
import { readCounty } from '@rigshop/romania/counties';
import pMap from 'p-map';
import { z } from 'zod';
import type { Locker, Town } from '../courier';
import { AT_ONCE, id, readEach, text } from '../http';
import type { FanClient } from './client';

const named = z.object({ id, name: text });
const digits = id.catch('');
const pickupPoint = named.extend({
  address: z.object({ county: text, locality: text, street: text, streetNo: digits, zipCode: digits }),
});

export async function listTowns(client: FanClient): Promise<Town[]> {
  async function townsOf({ name: county }: z.infer<typeof named>): Promise<Town[]> {
    const countyCode = readCounty(county);
    if (!countyCode) return [];
    const localities = readEach(named, await client.list('/reports/localities', z.unknown(), { county }));
    return localities.map((locality) => ({ ...locality, countyCode, postcode: null }));
  }
  return (await pMap(await client.list('/reports/counties', named), townsOf, AT_ONCE)).flat();
}

export async function listLockers(client: FanClient): Promise<Locker[]> {
  const points = await client.list('/reports/pickup-points', z.unknown(), { type: 'fanbox' });
  return readEach(pickupPoint, points).map(
    ({ address: { street, streetNo, locality, county, zipCode }, ...point }) => ({
      ...point,
      address: readAddress(`${street} ${streetNo}`.trim(), locality, county),
      postcode: zipCode || null,
      takesRamburs: true,
    }),
  );
}
