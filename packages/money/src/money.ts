/**
 * An integer number of bani. 100 bani make one leu. No other number passes for one, so a sum in RON or a count
 * cannot be stored or shown as bani by mistake. Zero is the same in every unit.
 */
export type Bani = 0 | (number & { readonly unit: 'bani' });

export const ONE_BAN = 1 as Bani;

export function toBani(ron: number): Bani {
  return Math.round(ron * 100) as Bani;
}

export function toRon(bani: Bani): number {
  return bani / 100;
}

/** A cost that is unknown stays so, and never becomes zero. */
export function toRonIfKnown(bani: Bani | null): number | null {
  return bani === null ? null : toRon(bani);
}

/** Of amounts it is an amount, and of counts a count. */
export function sum(amounts: readonly Bani[]): Bani;
export function sum(counts: readonly number[]): number;
export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export function plus(...amounts: Bani[]): Bani {
  return sum(amounts);
}

export function minus(amount: Bani, ...taken: Bani[]): Bani {
  return (amount - sum(taken)) as Bani;
}

export function times(price: Bani, quantity: number): Bani {
  return (price * quantity) as Bani;
}

export const least = Math.min as (...amounts: Bani[]) => Bani;
export const most = Math.max as (...amounts: Bani[]) => Bani;

/** The one rounding rule: halves go away from zero, so a negated amount rounds to the negated result. */
function divideRounded(dividend: bigint, divisor: bigint): Bani {
  const half = dividend < 0n ? -divisor : divisor;
  return Number((dividend * 2n + half) / (divisor * 2n)) as Bani;
}

/** Prices include VAT, so the net is derived and the VAT is the rest: the two always add up to the gross. */
export function splitVat(gross: Bani, ratePercent: number): { net: Bani; vat: Bani } {
  const net = divideRounded(BigInt(gross) * 10_000n, BigInt(10_000 + Math.round(ratePercent * 100)));
  return { net, vat: minus(gross, net) };
}

/** The part of an amount that falls to `part` of `whole`. The whole gives the amount back exactly. */
export function share(amount: Bani, part: number, whole: number): Bani;
export function share(cents: number, part: number, whole: number): number;
export function share(amount: number, part: number, whole: number): number {
  return whole === 0 ? 0 : divideRounded(BigInt(amount) * BigInt(part), BigInt(whole));
}

/** What `part` more adds to the `taken` before it. However a whole is taken, the steps add up to the amount. */
export function nextShare(amount: Bani, taken: number, part: number, whole: number): Bani {
  return minus(share(amount, taken + part, whole), share(amount, taken, whole));
}

/** Splits an amount in proportion to weights, to the ban. */
export function spread(amount: Bani, weights: readonly number[]): Bani[] {
  const whole = sum(weights);
  let taken = 0;
  return weights.map((weight) => {
    taken += weight;
    return nextShare(amount, taken - weight, weight, whole);
  });
}

export interface Taxed {
  total: Bani;
  vat: Bani;
}

/**
 * Takes an amount with VAT out of several, in proportion. Net and VAT are spread apart, so each part keeps its rate,
 * none gives more of either than it has, and the VAT of many small parts does not drift.
 */
export function spreadTaxed<Part extends Taxed>(amount: Bani, parts: readonly Part[]): Part[] {
  const vats = parts.map(({ total, vat }) => least(vat, total));
  const nets = parts.map(({ total, vat }) => most(minus(total, vat), 0));
  const vat = share(sum(vats), amount, sum([...vats, ...nets]));
  const [ofVat, ofNet] = [spread(vat, vats), spread(minus(amount, vat), nets)];
  return parts.map((part, at) => ({
    ...part,
    total: plus(ofNet[at] ?? 0, ofVat[at] ?? 0),
    vat: ofVat[at] ?? 0,
  }));
}

export function percentOf(amount: Bani, percent: number): Bani {
  return share(amount, Math.round(percent * 100), 10_000);
}

export interface Balance {
  /** Received, and not on its way back. */
  held: Bani;
  outstanding: Bani;
  /** Held and not owed. */
  surplus: Bani;
}

/** A refund lowers what is held by its amount, and what is owed by the lines that it names. */
export function balanceOf(
  price: Bani,
  received: Bani,
  refunds: readonly { amount: Bani; lines: readonly { total: Bani }[] }[],
): Balance {
  const held = minus(received, ...refunds.map(({ amount }) => amount));
  const owed = most(minus(price, sum(refunds.flatMap(({ lines }) => lines.map(({ total }) => total)))), 0);
  return { held, outstanding: most(minus(owed, held), 0), surplus: most(minus(held, owed), 0) };
}

/** The rate counts to six decimals. */
export function toEuroCents(bani: Bani, eurPerRon: number): number {
  return share(bani, Math.round(eurPerRon * 1_000_000), 1_000_000);
}

const twoDecimals = new Intl.NumberFormat('ro-RO', { minimumFractionDigits: 2, useGrouping: true });
const noDecimals = new Intl.NumberFormat('ro-RO', { maximumFractionDigits: 0, useGrouping: true });

/** `4.999,50`. The shop writes amounts the Romanian way in both languages. */
export function formatAmount(bani: Bani): string {
  return twoDecimals.format(toRon(bani));
}

/** `4.999 lei`, or `4.999,50 lei` when there are bani. */
export function formatLei(bani: Bani): string {
  return `${bani % 100 === 0 ? noDecimals.format(toRon(bani)) : formatAmount(bani)}\u00a0lei`;
}

/** The approximate figure shown beside a price, in whole euros. */
export function formatEuro(bani: Bani, eurPerRon: number): string {
  return `${noDecimals.format(toRon(bani) * eurPerRon)}\u00a0€`;
}

const PLAIN_AMOUNT = /^(?<lei>\d{1,9})(?:[.,](?<bani>\d{1,2}))?$/;
const GROUPED_AMOUNT =
  /^(?<lei>[1-9]\d{0,2}(?<mark>[., ])\d{3}(?:\k<mark>\d{3})?)(?:(?!\k<mark>)[.,](?<bani>\d{1,2}))?$/;

/**
 * Reads an amount as people type it: `1299,99`, `1.299,99`, `1,299.99`, `1 299 lei`.
 * Lei have two decimals, so a mark before three digits can only group thousands.
 */
export function parseLei(typed: string): Bani | null {
  const text = typed
    .replace(/\s+/g, ' ')
    .replace(/(lei|ron) ?$/i, '')
    .trim();
  const parts = (PLAIN_AMOUNT.exec(text) ?? GROUPED_AMOUNT.exec(text))?.groups;
  if (!parts?.lei) return null;
  return Number(parts.lei.replace(/\D/g, '') + (parts.bani ?? '').padEnd(2, '0')) as Bani;
}

/** An amount as the API gives it, in RON, written for a reader. */
export function lei(ron: number): string {
  return formatLei(toBani(ron));
}
