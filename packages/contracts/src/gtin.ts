// Apart from the schemas, so that a front end can read this without loading zod.

export function withoutSeparators(typed: string): string {
  return typed.replace(/[\s\p{Pd}\p{DI}]/gu, '');
}

/** Zeros in front change no code: a scanner may read a UPC's 12 digits as an EAN's 13. Compare codes in this form. */
export function paddedGtin(gtin: string): string {
  return gtin.padStart(14, '0');
}

/** What keeps these characters from being a barcode's number. A row of zeros only stands in for one. */
export function gtinFault(digits: string): 'length' | 'checkDigit' | null {
  if (!/^(\d{8}|\d{12,14})$/.test(digits)) return 'length';
  const weighted = Array.from(paddedGtin(digits), Number).reduce(
    (total, digit, at) => total + digit * (at % 2 === 0 ? 3 : 1),
    0,
  );
  return weighted > 0 && weighted % 10 === 0 ? null : 'checkDigit';
}
