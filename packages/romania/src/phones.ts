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

const SUBSCRIBER_DIGITS = 9;

/** The numbers in a field, which may hold several, or an extension: `0744 123 987 / 0722.111.222 int. 4` has two. */
export function phonesIn(field: string): string[] {
  const phones = [''];
  for (const [, before = '', digits = ''] of field.matchAll(/(\D*)(\d+)/g)) {
    const last = phones.pop() ?? '';
    const isWhole = isRomanianPhone(last.replace(/^40/, '+40'));
    const mayEnd = last.replace('+', '').length >= SUBSCRIBER_DIGITS;
    const fresh = `${before.includes('+') ? '+' : ''}${digits}`;
    if (last === '') phones.push(fresh);
    else if (isWhole || (mayEnd && /[^\s.()-]| - /.test(before))) phones.push(last, fresh);
    else phones.push(last + digits);
  }
  const whole = phones.filter((phone) => phone.replace('+', '').length >= SUBSCRIBER_DIGITS);
  return whole.length > 0 ? whole : phones.filter(Boolean);
}

/** The first Romanian mobile number in a field, as it is dialled within Romania. */
export function mobileIn(field: string): string | undefined {
  return phonesIn(field)
    .map((phone) => nationalNumber(phone.replace(/^40/, '+40')))
    .find((phone) => /^07\d{8}$/.test(phone));
}

/** For each number in a field, what all of its spellings have in common. */
export function phoneKeys(field: string): string[] {
  return [...new Set(phonesIn(field).map((phone) => phone.replace('+', '').slice(-SUBSCRIBER_DIGITS)))];
}
