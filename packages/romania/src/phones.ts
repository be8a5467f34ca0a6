/** The digits of a number as it is dialled within Romania: `+40 799 123 456` is `0799123456`. */
export function nationalNumber(typed: string): string {
  return typed
    .replace(/[^\d+]/g, '')
    .replace(/^(\+|00)400?/, '0')
    .replaceAll('+', '');
}

export function isRomanianPhone(typed: string): boolean {
  return /^0[237]\d{8}$/.test(nationalNumber(typed));
}

/** With its country code and no plus, as WhatsApp's links want it. */
export function internationalNumber(typed: string): string {
  return nationalNumber(typed)
    .replace(/^0(?!0)/, '40')
    .replace(/^00/, '');
}
