import type { Attributes } from '@rigshop/contracts/catalog';
import { tokens } from './tokens';

/** What shoppers type for a word that a product has. */
const SYNONYMS = new Map(
  Object.entries({
    geforce: 'nvidia',
    radeon: 'amd',
    white: 'alb albă albe',
    black: 'negru neagră negre',
    '1080': '1080p fhd',
    '1440': '1440p 2k qhd',
    '2160': '4k uhd',
  }),
);

/** The numbers that people search by, each with the units that they write after it. */
const UNITS: Record<string, string[]> = {
  capacityGb: ['gb'],
  memoryGb: ['gb'],
  videoMemoryGb: ['gb'],
  speedMts: ['mhz', 'mt/s'],
  powerW: ['w'],
  refreshHz: ['hz'],
  diagonalInches: ['inch', 'inci'],
  radiatorMm: ['mm aio lichid apă liquid water'],
};

const WHEN_TRUE: Record<string, string> = {
  wireless: 'wireless fără fir',
  modular: 'modulară',
  wifi: 'wi-fi',
};

export function synonymsOf(texts: string[]): string[] {
  return tokens(texts.join(' ')).flatMap((token) => SYNONYMS.get(token) ?? []);
}

/** A product's typed attributes as the words that would be typed to find them. */
export function attributeTexts(attributes: Attributes | null): string[] {
  const isNvme = attributes?.kind === 'drive' && attributes.driveInterface?.startsWith('PCIe');
  const texts = Object.entries<unknown>(attributes ?? {}).flatMap(([name, value]) => {
    if (typeof value === 'number') return (UNITS[name] ?? []).map((unit) => `${value} ${unit}`);
    if (value === true) return WHEN_TRUE[name] ?? [];
    return name === 'kind' ? [] : [value].flat().filter((each) => typeof each === 'string');
  });
  return isNvme ? [...texts, 'nvme'] : texts;
}
