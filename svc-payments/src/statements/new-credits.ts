import { sum } from '@rigshop/money';
import { daysBetween } from '@rigshop/romania/calendar';
import {
  fingerprintOf,
  hasTellingReference,
  isOneAccount,
  isRetold,
  mayBeOneAccount,
  SIGNS_OF_ONE,
  type Fingerprint,
  type Sourced,
} from './same-credit';

/** For one file. Past it, only equal words make two credits one, and the rest are lookalikes. */
const MAX_COMPARISONS = 500_000;
/** One format may date a credit by its value, and another by its booking. */
export const MAX_DAYS_APART = 5;

type Print = Fingerprint & { credit: Sourced };

interface Index {
  groups: Map<string, Print[]>;
  /** Those with the same key as this one. */
  like: (print: Print) => Print[];
  add: (print: Print) => void;
}

function indexBy(keyOf: (print: Print) => string, prints: Print[]): Index {
  const groups = new Map<string, Print[]>();
  const like = (print: Print): Print[] => groups.get(keyOf(print)) ?? [];
  function add(print: Print): void {
    const group = like(print);
    groups.set(keyOf(print), group);
    group.push(print);
  }
  prints.forEach(add);
  return { groups, like, add };
}

const byDay = ({ day, amount }: Print): string => `${day} ${amount}`;
const byWords = (print: Print): string => `${byDay(print)} ${print.text} ${print.reference}`;
const byReference = ({ amount, reference, day }: Print): string => `${amount} ${reference || day}`;
const byBooking = ({ day, amount, batch }: Print): string => `${day} ${batch ?? amount} ${!batch}`;

/** Each known credit answers for one of a run's at most, so two equal transfers stay two. */
function pairRun(
  run: Print[],
  known: Record<'words' | 'reference' | 'day', Index>,
  budget: { left: number },
): Map<Print, Print> {
  const pairs = new Map<Print, Print>();
  const taken = new Set<Print>();
  function pairBy(index: Index, isOne?: (one: Print, other: Print) => boolean): void {
    const left = new Map<Print[], Print[]>();
    for (const print of run.filter((each) => !pairs.has(each))) {
      const group = index.like(print);
      if (isOne && (budget.left -= group.length) < 0) return;
      const free =
        left.get(group) ?? group.filter((each) => !taken.has(each) && mayBeOneAccount(print, each));
      left.set(group, free);
      const at = free.findLastIndex((each) => isOne?.(print, each) ?? true);
      for (const match of at < 0 ? [] : free.splice(at, 1)) {
        pairs.set(print, match);
        taken.add(match);
      }
    }
  }
  const isDatedOtherwise = (one: Print, other: Print): boolean =>
    hasTellingReference(one) &&
    isRetold(one, other) &&
    Math.abs(daysBetween(one.day, other.day)) <= MAX_DAYS_APART;

  pairBy(known.words);
  pairBy(known.reference, (one, other) => one.day === other.day && isDatedOtherwise(one, other));
  for (const isOne of SIGNS_OF_ONE) pairBy(known.day, isOne);
  pairBy(known.reference, isDatedOtherwise);
  return pairs;
}

/** One format may give a batch's sum, and another its transfers. Of one account, they are the same money. */
function inKnownBatches(
  unpaired: Print[],
  booked: Index,
  taken: Set<Print>,
): Map<Print, 'known' | 'lookalike'> {
  const found = new Map<Print, 'known' | 'lookalike'>();
  const sides = indexBy(byBooking, unpaired);
  for (const prints of sides.groups.values()) {
    const [first] = prints as [Print];
    const { amount: own, batch } = first;
    const otherSide = { ...first, amount: batch ?? own, batch: batch ? null : own };
    const others = booked.like(otherSide).filter((each) => !taken.has(each) && isRetold(first, each));
    let covered: number = sum(others.map(({ amount }) => amount));
    const verdict = others.every((each) => isOneAccount(first, each)) ? 'known' : 'lookalike';
    for (const print of prints) if ((covered -= print.amount) >= 0) found.set(print, verdict);
  }
  return found;
}

export interface Sorted<Known> {
  /** In the file's order. */
  added: (Sourced & { isLookalike: boolean })[];
  /** Earlier credits that this file has too, each with what the file says of it. */
  repeated: Map<Known, Sourced>;
}

/**
 * Tells the credits that no earlier file or run brought. One is a lookalike when its day has a known credit of its
 * amount that its own run does not account for: the two may be one, in other words.
 */
export function sortCredits<Known extends Sourced>(runs: Sourced[][], earlier: Known[]): Sorted<Known> {
  const printOf = (credit: Sourced): Print => ({ ...fingerprintOf(credit), credit });
  const prints = earlier.map(printOf);
  const stored = new Map(prints.map((print, at) => [print, earlier[at]]));
  const known = {
    words: indexBy(byWords, prints),
    reference: indexBy(byReference, prints),
    day: indexBy(byDay, prints),
    booking: indexBy(byBooking, prints),
  };
  const sorted: Sorted<Known> = { added: [], repeated: new Map() };
  const budget = { left: MAX_COMPARISONS };
  for (const run of runs.map((credits) => credits.map(printOf))) {
    const pairs = pairRun(run, known, budget);
    const taken = new Set(pairs.values());
    const unpaired = run.filter((print) => !pairs.has(print));
    const batched = inKnownBatches(unpaired, known.booking, taken);
    const added = unpaired.filter((print) => batched.get(print) !== 'known');
    const doubted = new Set(
      [...indexBy(byDay, added).groups.values()].flatMap((group) => {
        const [first] = group as [Print];
        return known.day.like(first).some((each) => !taken.has(each) && mayBeOneAccount(first, each))
          ? group
          : [];
      }),
    );
    for (const [print, match] of pairs) {
      const credit = stored.get(match);
      if (credit) sorted.repeated.set(credit, print.credit);
    }
    for (const print of added) {
      sorted.added.push({ ...print.credit, isLookalike: doubted.has(print) || batched.has(print) });
      for (const index of Object.values(known)) index.add(print);
    }
  }
  return sorted;
}
