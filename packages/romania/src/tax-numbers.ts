import { isAbroad, isCountry } from './countries';
import { compact, isCui } from './identifiers';

/** The company's billing address. Null while it has given none. */
type Seat = { country?: string } | null | undefined;

/** Greece and Northern Ireland begin their VAT numbers with letters other than their country's. */
const COUNTRY_BY_PREFIX: Record<string, string> = { EL: 'GR', XI: 'GB' };

/** The country that a VAT number such as `DE123456789` names. */
export function vatCountryOf(number: string): string | null {
  const prefix = /^[A-Z]{2}(?=.*\d)/.exec(compact(number))?.[0] ?? '';
  return COUNTRY_BY_PREFIX[prefix] ?? (isCountry(prefix) ? prefix : null);
}

/** One foreign number in ten passes a CUI's check, so from abroad only `RO` makes it Romanian. */
export function isRomanianTaxNumber(number: string, seat: Seat): boolean {
  return isCui(number) && (!isAbroad(seat) || compact(number).startsWith('RO'));
}

/** A company in Romania has a CUI. Abroad, each country has its own shapes, so only a Romanian one is checked. */
export function isTaxNumber(number: string, seat: Seat): boolean {
  const typed = compact(number);
  if (/^RO\d+$/.test(typed)) return isCui(typed);
  const isForeign = seat ? isAbroad(seat) : isAbroad({ country: vatCountryOf(typed) ?? undefined });
  return isForeign ? /^(?=.*\d)[\p{L}\d][\p{L}\d./&+*-]{3,29}$/u.test(typed) : isCui(typed);
}
