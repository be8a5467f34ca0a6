/** An emoji, or a letter of a script such as Persian, with the marks that give it its shape; or else a mark with none. */
const SHAPED_OR_INVISIBLE =
  /((?:\p{ExtPict}|\p{EMod}|[^\p{sc=Latin}\p{sc=Common}\p{sc=Inherited}\p{DI}\u2800])\ufe0f?(?:\u200c|\u200d)?)|[\p{DI}\u2800\ufff9-\ufffb]/gu;

/** Drops what a paste brings along unseen: zero-width spaces, soft hyphens, fillers, and marks that turn the text around. */
export function visible(text: string): string {
  return text.replace(SHAPED_OR_INVISIBLE, '$1');
}

/** Lower case, no diacritics, single spaces: the form in which typed text is compared. */
export function fold(text: string): string {
  return visible(text).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** The folded runs of letters and digits in a text. */
export function words(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A code as it is compared: people type it with or without its spaces, dashes and capitals. */
export function codeKey(code: string | null | undefined): string {
  return words(code ?? '').join('');
}
