import { visible } from './text';

const CUI_WEIGHTS = [7, 5, 3, 2, 1, 7, 5, 3, 2];

/** Upper case without spaces, the form in which a CUI or an IBAN is stored. */
export function compact(identifier: string): string {
  return visible(identifier).replace(/\s/g, '').toUpperCase();
}

/** A fiscal code, with or without the `RO` of a VAT payer, whose check digit is right. */
export function isCui(typed: string): boolean {
  const digits = /^(?:RO)?([1-9]\d{1,9})$/.exec(compact(typed))?.[1]?.padStart(10, '0');
  if (!digits) return false;
  const weighted = CUI_WEIGHTS.reduce((total, weight, index) => total + weight * Number(digits[index]), 0);
  return ((weighted * 10) % 11) % 10 === Number(digits[9]);
}

/** Without the `RO` of a VAT payer. */
export function cuiDigits(cui: string): string {
  return compact(cui).replace(/^RO/, '');
}

export function isRomanianIban(typed: string): boolean {
  const iban = compact(typed);
  if (!/^RO\d{2}[A-Z]{4}[A-Z0-9]{16}$/.test(iban)) return false;
  const digits = (iban.slice(4) + iban.slice(0, 4)).replace(/[A-Z]/g, (letter) => `${parseInt(letter, 36)}`);
  return BigInt(digits) % 97n === 1n;
}

/** In groups of four, as banks print it. */
export function formatIban(iban: string): string {
  return compact(iban).replace(/(.{4})(?=.)/g, '$1 ');
}
