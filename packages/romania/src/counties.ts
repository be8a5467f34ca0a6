import { words } from './text';

export const BUCHAREST = 'B';

/** ISO 3166-2:RO codes without their `RO-` prefix, in Romanian alphabetical order of the name. */
// Kept as a table, which Prettier would make 42 lines.
// prettier-ignore
export const COUNTIES: Readonly<Record<string, string>> = {
  AB: 'Alba', AR: 'Arad', AG: 'Argeș', BC: 'Bacău', BH: 'Bihor', BN: 'Bistrița-Năsăud', BT: 'Botoșani',
  BV: 'Brașov', BR: 'Brăila', B: 'București', BZ: 'Buzău', CS: 'Caraș-Severin', CL: 'Călărași', CJ: 'Cluj',
  CT: 'Constanța', CV: 'Covasna', DB: 'Dâmbovița', DJ: 'Dolj', GL: 'Galați', GR: 'Giurgiu', GJ: 'Gorj',
  HR: 'Harghita', HD: 'Hunedoara', IL: 'Ialomița', IS: 'Iași', IF: 'Ilfov', MM: 'Maramureș',
  MH: 'Mehedinți', MS: 'Mureș', NT: 'Neamț', OT: 'Olt', PH: 'Prahova', SM: 'Satu Mare', SJ: 'Sălaj',
  SB: 'Sibiu', SV: 'Suceava', TR: 'Teleorman', TM: 'Timiș', TL: 'Tulcea', VS: 'Vaslui', VL: 'Vâlcea',
  VN: 'Vrancea',
};

const FILLER = new Set(['jud', 'judet', 'judetul', 'county', 'mun', 'municipiul', 'ro', 'romania']);
const SECTOR = /\b(?:sectorul|sector|sect|sec|s) ?([1-6])\b/;
const OTHER_SPELLINGS = { bucharest: 'B', buc: 'B', bucarest: 'B', dimbovita: 'DB', vilcea: 'VL' };

const CODE_BY_SPELLING = new Map<string, string>([
  ...Object.entries(OTHER_SPELLINGS),
  ...Object.entries(COUNTIES).flatMap(([code, name]): [string, string][] => [
    [code.toLowerCase(), code],
    [words(name).join(''), code],
  ]),
]);

/** The Bucharest sector that a text names: `Sector 3`, `sectorul 3`, `S3`. */
export function readSector(typed: string): number | null {
  const digit = SECTOR.exec(words(typed).join(' '))?.[1];
  return digit ? Number(digit) : null;
}

/** The code of the county that a text names and nothing else, or null. A sector alone names Bucharest. */
export function readCounty(typed: string): string | null {
  const meaningful = words(typed).filter((word) => !FILLER.has(word) && !/^\d{6}$/.test(word));
  const name = meaningful.join(' ').replace(SECTOR, '').replaceAll(' ', '');
  if (name === '') return readSector(typed) ? BUCHAREST : null;
  return CODE_BY_SPELLING.get(name) ?? null;
}
