import { BUCHAREST, COUNTIES, readCounty, readSector } from './counties';
import { fold, visible } from './text';

export interface Address {
  street: string;
  city: string;
  /** The official name when it could be read, otherwise as typed. */
  county: string;
  /** Null when the county could not be read. */
  countyCode: string | null;
  sector: number | null;
}

export function readAddress(street: string, city: string, county: string): Address {
  // As a city, a lone `B` is more likely the staircase.
  const cityIsBucharest = city.trim().length > 1 && readCounty(city) === BUCHAREST;
  // The city speaks only for a blank county: whatever was typed there may mean Ilfov, and is never dropped.
  const countyCode = county === '' && cityIsBucharest ? BUCHAREST : readCounty(county);
  const sector =
    countyCode === BUCHAREST ? (readSector(city) ?? readSector(county) ?? sectorOfStreet(street)) : null;
  return { street, city, county: COUNTIES[countyCode ?? ''] ?? county, countyCode, sector };
}

/** `Bl. S3` is a block of flats, so within a street only the spelled-out word counts. */
function sectorOfStreet(street: string): number | null {
  return readSector(/\bsect\w*\.? ?\d+/i.exec(street)?.[0] ?? '');
}

/** Reads `street, city, county` from the end, because the street may hold commas of its own. */
export function readAddressLine(line: string): Address {
  const parts = line
    .split(/[,;\n]/)
    .map((part) => part.trim())
    .filter((part) => part !== '' && fold(part) !== 'romania');
  const postcode = parts.length > 1 && /^\d{6}$/.test(parts.at(-1) ?? '') ? parts.splice(-1) : [];
  const lastIsCounty = parts.length > 2 || (parts.length === 2 && readCounty(parts[1] ?? '') !== null);
  const county = lastIsCounty ? (parts.pop() ?? '') : '';
  const city = parts.length > 1 ? (parts.pop() ?? '') : county;
  return readAddress([...parts, ...postcode].join(', '), city, county);
}

export function lacksSector({ countyCode, sector }: Address): boolean {
  return countyCode === BUCHAREST && sector === null;
}

/** Of an address as it is typed into a form. */
export function hasNeededSector({
  address,
  city,
  county,
}: Record<'address' | 'city' | 'county', string>): boolean {
  return !lacksSector(readAddress(address, city, county));
}

export function formatAddress({ street, city, county, countyCode, sector }: Address): string {
  const cityRepeatsCounty = countyCode === BUCHAREST && readCounty(city) === BUCHAREST;
  const sectorName = sector && !sectorOfStreet(street) ? `Sector ${sector}` : '';
  return [street, cityRepeatsCounty ? sectorName : city, county].map(visible).filter(Boolean).join(', ');
}
