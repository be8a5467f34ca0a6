import type { CourierName } from '@rigshop/contracts/couriers';
import { postcodeOf, type Address } from '@rigshop/romania/address';
import { BUCHAREST, readCounty, readSector } from '@rigshop/romania/counties';
import type { Sql } from '@rigshop/service-kit/database';
import type { Town } from '../couriers/courier';
import { Lockers, Towns, type LockerRow } from './tables';
import { readTown, townKey } from './town-key';

export function findLocker(sql: Sql, id: string): Promise<LockerRow | null> {
  return sql.findOneBy(Lockers, { id });
}

function only(towns: Town[]): Town | null {
  return towns.length === 1 ? (towns[0] ?? null) : null;
}

/** What a name says of its town's whereabouts, beyond its county and a commune that is called the same. */
function communesOf(typed: string, countyCode: string | null): string[] {
  const { name, within } = readTown(typed);
  return within.filter((place) => place !== name && readCounty(place) !== countyCode);
}

/** Of the towns that share an address's key, the one that it means. Null when it could mean several. */
export function pickTown(towns: Town[], address: Address): Town | null {
  const { city, countyCode, sector } = address;
  if (countyCode === BUCHAREST) {
    const inSector = (wanted: number | null): Town | undefined =>
      towns.find(({ name }) => readSector(name) === wanted);
    return inSector(sector) ?? inSector(null) ?? null;
  }
  const postcode = postcodeOf(address) ?? undefined;
  const { within } = readTown(city);
  const isPlain = (name: string): boolean => communesOf(name, countyCode).length === 0;
  return (
    only(towns) ??
    only(towns.filter(({ name }) => readTown(name).within.some((place) => within.includes(place)))) ??
    only(towns.filter((town) => town.postcode === postcode)) ??
    only(towns.filter(({ name }) => isPlain(name) && isPlain(city)))
  );
}

/** An address's town in a courier's own list. */
export async function findTown(sql: Sql, courier: CourierName, address: Address): Promise<Town | null> {
  const key = townKey(address);
  if (key === null) return null;
  const towns = await sql.find(Towns, {
    select: { id: true, countyCode: true, name: true, postcode: true },
    where: { courier, key },
    order: { id: 'ASC' },
  });
  return pickTown(towns, address);
}
