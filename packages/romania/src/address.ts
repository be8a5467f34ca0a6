import { BUCHAREST, COUNTIES, readCounty, readSector } from './counties';
import { countryName, isAbroad } from './countries';
import { compact } from './identifiers';
import { fold, visible } from './text';

export interface Address {
  street: string;
  city: string;
  /** The official name when it could be read, otherwise as typed. Abroad it is a region, or blank. */
  county: string;
  /** Null when the county could not be read, and abroad. */
  countyCode: string | null;
  sector: number | null;
  /** ISO 3166-1 alpha-2. Absent in Romania. */
  country?: string;
  postcode?: string;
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

/** As a form or a request has it. */
type Typed = Record<'address' | 'city' | 'county', string> & Pick<Address, 'country' | 'postcode'>;

/** Abroad nothing is read as a county: `CT` is Catania there, and not Constanța. */
export function readTypedAddress({ address: street, city, county, country, postcode }: Typed): Address {
  if (isAbroad({ country }))
    return { street, city, county, countyCode: null, sector: null, country, ...(postcode && { postcode }) };
  return { ...readAddress(street, city, county), ...(postcode && { postcode: compact(postcode) }) };
}

/** It may be left out. Only a Romanian one is checked. */
export function isPostcode(address: Pick<Address, 'country' | 'postcode'>): boolean {
  return isAbroad(address) || /^(\d{6})?$/.test(compact(address.postcode ?? ''));
}

/** Of an address in Romania: the one in its own field, or else one that was typed into its city or its street. */
export function postcodeOf({ postcode, city, street }: Address): string | null {
  return postcode ?? /(?<!\d)\d{6}(?!\d)/.exec(`${city} ${street}`)?.[0] ?? null;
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

export function hasNeededSector(typed: Typed): boolean {
  return !lacksSector(readTypedAddress(typed));
}

/** `language` names the country, which is left out in Romania. */
export function formatAddress(address: Address, language = 'ro'): string {
  const { street, city, county, countyCode, sector, country, postcode = '' } = address;
  const cityRepeatsCounty = countyCode === BUCHAREST && readCounty(city) === BUCHAREST;
  const sectorName = sector && !sectorOfStreet(street) ? `Sector ${sector}` : '';
  const parts = [street, cityRepeatsCounty ? sectorName : city, county, postcode];
  return [...parts, country ? countryName(country, language) : ''].map(visible).filter(Boolean).join(', ');
}
