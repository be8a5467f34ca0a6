import { isRealName } from '@rigshop/contracts/names';
import { visible } from '@rigshop/romania/text';

// Whoever orders can give any address, so what they typed must be of no use for luring that address's owner.

const MAX_NAME_WORDS = 5;

/** Breaks up whatever a mail program would make a link of. `Str.Morii` only gains the space that it lacked. */
export function unlinked(typed: string): string {
  return visible(typed)
    .replace(/:\/\//g, ': ')
    .replace(/[.\u3002\uff0e\uff61](?=\p{L}[\p{L}-])/gu, '. ');
}

/** Null for a name that reads like a message, or that only stands in for one. */
export function nameToGreet(fullName: string): string | null {
  const name = visible(fullName);
  const isName = /^[\p{L}\p{M} .'’-]{2,60}$/u.test(name) && name.split(' ').length <= MAX_NAME_WORDS;
  return isName && isRealName(name) && unlinked(name) === name ? name : null;
}
