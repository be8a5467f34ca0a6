import type { Statement } from '@rigshop/contracts/payments';
import { fold, words } from '@rigshop/romania/text';
import { numbersIn } from './matching/clues';
import { bankOf } from './reading/account-statement';
import type { Credit } from './reading/credit';

/** A spreadsheet keeps this many digits of a number. */
const EXACT_DIGITS = 15;
/** A shorter text or reference may be inside another by chance. */
const TELLING_LENGTH = 8;
const MAX_WORDS = 60;

export type Sourced = Credit & Pick<Statement, 'format' | 'bank'>;

/** All that survives a spreadsheet: no case, spacing, accents or leading zeros, and no `1.23E+17`. */
export interface Fingerprint extends Pick<
  Sourced,
  'day' | 'amount' | 'batch' | 'account' | 'format' | 'bank'
> {
  text: string;
  words: string[];
  reference: string;
  numbers: string[];
}

export function fingerprintOf(credit: Sourced): Fingerprint {
  const { day, amount, batch, account, format, payer, details, reference } = credit;
  const plain = (text: string): string => fold(text).replace(/[^\p{L}\p{N}?]/gu, '');
  const isMangled = /^\d([.,]\d+)?e\+?\d+$/i.test(reference);
  return {
    day,
    amount,
    batch,
    account,
    format,
    bank: account ? bankOf(account) : credit.bank,
    text: plain(payer + details),
    words: [...new Set(words(`${payer} ${details}`))].slice(0, MAX_WORDS),
    reference: isMangled ? '' : plain(reference).replace(/^0+/, ''),
    numbers: numbersIn(details).slice(0, MAX_WORDS),
  };
}

/** An encoding that lacks a letter leaves a question mark in its place, and so does an erasure. */
function readsAlike(one: string, other: string): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++)
    if (one[at] !== other[at] && one[at] !== '?' && other[at] !== '?') return false;
  return true;
}

function mayBeOneReference(one: string, other: string): boolean {
  const rounded = (digits: string): string => digits.slice(0, EXACT_DIGITS).padEnd(digits.length, '0');
  if (readsAlike(one, other) || one === '' || other === '') return true;
  return /^\d+$/.test(one + other) && (rounded(one) === other || rounded(other) === one);
}

export function isOneAccount(one: Fingerprint, other: Fingerprint): boolean {
  return !!one.account && one.account === other.account;
}

export function mayBeOneAccount(one: Fingerprint, other: Fingerprint): boolean {
  return !one.account || !other.account || one.account === other.account;
}

/** Each format words a credit its own way, so between two of them less than equal words must do. */
export function isRetold(one: Fingerprint, other: Fingerprint): boolean {
  const isOtherBank = one.bank !== other.bank && one.bank !== 'other' && other.bank !== 'other';
  return one.format !== other.format && mayBeOneAccount(one, other) && !isOtherBank;
}

export function hasTellingReference({ reference }: Fingerprint): boolean {
  return reference.length >= TELLING_LENGTH;
}

type Test = (one: Fingerprint, other: Fingerprint) => boolean;

function retold(test: Test): Test {
  return (one, other) => isRetold(one, other) && (test(one, other) || test(other, one));
}

/** What makes two credits of one day and amount the same, surest first. */
export const SIGNS_OF_ONE: Test[] = [
  (one, other) => readsAlike(one.text, other.text) && mayBeOneReference(one.reference, other.reference),
  (one, other) => isOneAccount(one, other) && hasTellingReference(one) && one.reference === other.reference,
  retold((one, other) => hasTellingReference(one) && (other.reference + other.text).includes(one.reference)),
  retold(
    (one, other) => one.text.length >= TELLING_LENGTH && one.words.every((word) => other.text.includes(word)),
  ),
  retold((one, other) => one.numbers.length > 0 && isWithin(one, other)),
  // Two statements of one account tell of the same money, unless they name different orders.
  retold((one, other) => isOneAccount(one, other) && isWithin(one, other)),
];

function isWithin(one: Fingerprint, other: Fingerprint): boolean {
  return one.numbers.every((number) => other.numbers.includes(number));
}
