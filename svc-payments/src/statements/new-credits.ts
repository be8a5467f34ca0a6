import { fold } from '@rigshop/romania/text';
import { groupBy } from '@rigshop/service-kit/group-by';
import type { Credit } from './reading/read-statement';

/** A spreadsheet keeps this many digits of a number. */
const EXACT_DIGITS = 15;
/** Beyond this many of one day and amount, only equal words make two credits one. The rest are lookalikes. */
const MAX_COMPARED = 200;

interface Fingerprint {
  text: string;
  reference: string;
}

/** All that survives a spreadsheet: no case, spacing, accents or leading zeros, and no `1.23E+17`. */
function fingerprintOf({ payer, details, reference }: Credit): Fingerprint {
  const plain = (text: string): string => fold(text).replace(/[^\p{L}\p{N}?]/gu, '');
  const isMangled = /^\d([.,]\d+)?e\+?\d+$/i.test(reference);
  return { text: plain(payer + details), reference: isMangled ? '' : plain(reference).replace(/^0+/, '') };
}

/** An encoding that lacks a letter leaves a question mark in its place, and so does an erasure. */
function readsAlike(one: string, other: string): boolean {
  return (
    one.length === other.length &&
    one.split('').every((letter, at) => letter === other[at] || letter === '?' || other[at] === '?')
  );
}

function mayBeOneReference(one: string, other: string): boolean {
  const rounded = (digits: string): string => digits.slice(0, EXACT_DIGITS).padEnd(digits.length, '0');
  if (readsAlike(one, other) || one === '' || other === '') return true;
  return /^\d+$/.test(one + other) && (rounded(one) === other || rounded(other) === one);
}

/** Each known credit answers for one of the file's at most, so two equal transfers stay two. */
function pairWithKnown(read: Credit[], known: Credit[]): { unpaired: Credit[]; knownLeft: number } {
  const keyOf = ({ text, reference }: Fingerprint): string => `${text} ${reference}`;
  const equal = groupBy(known.map(fingerprintOf), keyOf);
  const unequal = read.filter((credit) => !equal.get(keyOf(fingerprintOf(credit)))?.pop());
  const left = [...equal.values()].flat();
  if (left.length > MAX_COMPARED) return { unpaired: unequal, knownLeft: left.length };

  const unpaired = unequal.filter((credit) => {
    const { text, reference } = fingerprintOf(credit);
    const at = left.findIndex(
      (each) => readsAlike(each.text, text) && mayBeOneReference(each.reference, reference),
    );
    return at < 0 || left.splice(at, 1).length === 0;
  });
  return { unpaired, knownLeft: left.length };
}

/**
 * The credits of a file that no earlier one brought, in the file's order. One is a lookalike when its day has
 * a known credit of its amount that this file does not account for: the two may be one, in other words.
 */
export function newCredits(read: Credit[], known: Credit[]): (Credit & { isLookalike: boolean })[] {
  const keyOf = ({ day, amount }: Credit): string => `${day} ${amount}`;
  const knownBy = groupBy(known, keyOf);
  const isLookalike = new Map<Credit, boolean>();
  for (const [key, group] of groupBy(read, keyOf)) {
    const { unpaired, knownLeft } = pairWithKnown(group, knownBy.get(key) ?? []);
    for (const credit of unpaired) isLookalike.set(credit, knownLeft > 0);
  }
  return read
    .filter((credit) => isLookalike.has(credit))
    .map((credit) => ({ ...credit, isLookalike: isLookalike.get(credit) ?? false }));
}
