import { paddedGtin } from '@rigshop/contracts/gtin';
import { fold } from '@rigshop/romania/text';

const MIN_TYPO_LENGTH = 4;
const MAX_TOKEN_LENGTH = 40;

/** Folded runs of letters or of digits, so `RTX5070` and `rtx 5070` are the same two tokens. */
export function tokens(text: string): string[] {
  return (fold(text).match(/\p{L}+|\p{N}+/gu) ?? []).map((token) =>
    Array.from(token).slice(0, MAX_TOKEN_LENGTH).join(''),
  );
}

/** No token begins so, so only the whole barcode finds a product, and `4070` finds none that begins with it. */
export function gtinTerm(gtin: string): string {
  return `#${paddedGtin(gtin)}`;
}

/** A maker's code is typed with or without its dashes and spaces, which part it into other tokens. */
export function codeTerm(code: string): string {
  return `=${tokens(code).join('').slice(0, 100).toWellFormed()}`;
}

export function isWord(token: string): boolean {
  return /^\p{L}/u.test(token);
}

/** Each token joined to the next, for `placavideo`, `ryzen5` and `2tb`. Two numbers would make a third, so they stay apart. */
export function joinedPairs(run: string[]): string[] {
  return run.slice(1).flatMap((token, index) => {
    const before = run[index] ?? '';
    return isWord(before) || isWord(token) ? [before + token] : [];
  });
}

/**
 * A word and each way to drop one of its letters. Two words that are one typo apart always share one of these.
 * Numbers have none, because 5080 is no misspelling of 5070.
 */
export function typoKeys(token: string): string[] {
  const letters = Array.from(token);
  if (!isWord(token) || letters.length < MIN_TYPO_LENGTH - 1) return [];
  const shortened =
    letters.length < MIN_TYPO_LENGTH ? [] : letters.map((_letter, at) => letters.toSpliced(at, 1).join(''));
  return [...new Set([token, ...shortened])].map((key) => `~${key}`);
}
