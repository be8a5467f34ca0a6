export const ROMANIA = 'RO';

/** ISO 3166-1, and Kosovo's customary code. Intl names regions, but cannot say which of them are countries. */
const COUNTRY_CODES = `
  AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS BT BV
  BW BY BZ CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE EG EH ER ES
  ET FI FJ FK FM FO FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY HK HM HN HR HT HU ID IE
  IL IM IN IO IQ IR IS IT JE JM JO JP KE KG KH KI KM KN KP KR KW KY KZ LA LB LC LI LK LR LS LT LU LV LY
  MA MC MD ME MF MG MH MK ML MM MN MO MP MQ MR MS MT MU MV MW MX MY MZ NA NC NE NF NG NI NL NO NP NR NU
  NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW PY QA RE RO RS RU RW SA SB SC SD SE SG SH SI SJ SK SL SM
  SN SO SR SS ST SV SX SY SZ TC TD TF TG TH TJ TK TL TM TN TO TR TT TV TW TZ UA UG UM US UY UZ VA VC VE
  VG VI VN VU WF WS XK YE YT ZA ZM ZW`
  .trim()
  .split(/\s+/);

const REGIONS = { type: 'region' } as const;

export function countryName(code: string, language: string): string {
  return new Intl.DisplayNames(language, REGIONS).of(code) ?? code;
}

/** Codes and names, Romania first and then by the language's alphabet. */
export function countriesIn(language: string): [code: string, name: string][] {
  const [names, alphabet] = [new Intl.DisplayNames(language, REGIONS), new Intl.Collator(language)];
  const named = (code: string): [string, string] => [code, names.of(code) ?? code];
  const others = COUNTRY_CODES.filter((code) => code !== ROMANIA).map(named);
  return [named(ROMANIA), ...others.toSorted(([, a], [, b]) => alphabet.compare(a, b))];
}

export function isCountry(code: string): boolean {
  return COUNTRY_CODES.includes(code);
}

/** An address that names no country is in Romania. */
export function isAbroad(address: { country?: string } | null | undefined): boolean {
  return (address?.country ?? ROMANIA) !== ROMANIA;
}
