/** Lower case, no diacritics, single spaces: the form in which typed text is compared. */
export function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** The folded runs of letters and digits in a text. */
export function words(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

const plurals = new Intl.PluralRules('ro');

/** `14 zile`, but `30 de zile`: from twenty up, a Romanian noun takes `de`. */
export function counted(count: number, one: string, many: string): string {
  const form = plurals.select(count);
  return `${count} ${form === 'one' ? one : form === 'few' ? many : `de ${many}`}`;
}
